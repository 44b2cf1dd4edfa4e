// The processes of one rung, in order, at the reference scale.
import type { Field } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { fillTowards } from '../../kernels/built/erosionBounds';
import { addCrags, addNoise, roughen } from '../../kernels/built/erosionRock';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import type { Drainage } from './drainage';
import { confine, forEachOnEdge, lowerEdge, type Land } from './land';
import type { Recipe } from './schedule';
import { cutStreamBeds, laySediment } from './sediment';
import type { Ledger } from './sinks';
import { creep, incise } from './streamPower';
import { restoreBroadForm, uplift, upliftShares } from './uplift';

export interface Rung {
  readonly land: Land;
  readonly drainage: Drainage;
  readonly recipe: Recipe;
  readonly ledger: Ledger;
  /** One key for what all rungs must agree on, and one for this rung alone. */
  readonly key: number;
  readonly rungKey: number;
}

/** Low swells on fresh sediment gather its streams. Their width and height are in cells. */
const SWELL_CELLS = 5;
const SWELL_HEIGHT = 0.035;

/** Floods the land and fills its hollows. `share` of the fill counts as sediment. */
function fillHollows({ land, drainage, recipe, rungKey }: Rung, share = 0): void {
  drainage.flood(land.height, keyOf(rungKey, 'fill'));
  fillTowards(land.rows, {
    ...land,
    surface: drainage.surface,
    gain: land.sediment,
    filling: recipe.filling,
    share,
  });
}

function seedChannels({ land, recipe, rungKey }: Rung, before: Field): void {
  const gullying = Math.max(0, recipe.gullying);
  roughen(land.rows, { ...land, ...recipe, before, gullying, key: keyOf(rungKey, 'bumps') });
  // Bumps on the edge would never wear away.
  forEachOnEdge(land, (edge) => (land.height[edge] = before[edge]));
}

function wearDown({ land, drainage, recipe, rungKey }: Rung, inherited: Field): void {
  drainage.accumulate(recipe.focus);
  incise(land, drainage, recipe, keyOf(rungKey, 'flaws'));
  creep(land, recipe.creep);
  lowerEdge(land, inherited);
}

function carveValleys(rung: Rung, inherited: Field): void {
  const { land, recipe, key } = rung;
  const reach = recipe.upliftReach * land.cell;
  const shares = upliftShares(land, reach, keyOf(key, 'peaks'));
  for (let step = 0; step < recipe.steps; step++) {
    confine(land);
    fillHollows(rung);
    wearDown(rung, inherited);
    uplift(land, reach, shares, { power: rung.drainage.area, holding: recipe.holding });
    for (const { steps, progress } of recipe.audits) if (steps === step + 1) rung.ledger.audit(progress);
  }
}

function carveGullies(rung: Rung, inherited: Field): void {
  const { land, drainage, recipe, rungKey } = rung;
  for (let step = 0; step < recipe.steps; step++) {
    drainage.flood(land.height, keyOf(rungKey, 'fill'));
    wearDown(rung, inherited);
  }
  restoreBroadForm(land, inherited, recipe.upliftReach * land.cell);
  if (recipe.crags === 0) return;
  addCrags(land.rows, {
    ...land,
    before: copyIn(land.height),
    size: recipe.crags,
    key: keyOf(rungKey, 'crags'),
  });
}

export function carve(rung: Rung): void {
  inWorkspace(() => {
    const inherited = copyIn(rung.land.height);
    seedChannels(rung, inherited);
    if (rung.recipe.carves === 'valleys') carveValleys(rung, inherited);
    else carveGullies(rung, inherited);
  });
}

/** Lays floors, fans and scree where they are `welcome`, and gives their streams beds to follow. */
export function settle(rung: Rung, welcome: Field): void {
  const { land, drainage, recipe, rungKey } = rung;
  fillHollows(rung, 1);
  drainage.accumulate();
  laySediment(land, drainage, recipe.deposition, welcome);
  creep(land, 0);
  const size = SWELL_HEIGHT * land.cell * Math.min(1, recipe.deposition);
  addNoise(land.rows, {
    ...land,
    field: land.height,
    cells: SWELL_CELLS,
    size,
    key: keyOf(rungKey, 'swells'),
  });
  fillHollows(rung, 1);
  drainage.accumulate();
  cutStreamBeds(land, drainage, recipe.streamDepth);
}
