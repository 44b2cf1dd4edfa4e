// Carries natural ground on up the ladder, over a window. Each halving of the cells adds the gullies and crags that
// first fit, and then gives back whatever it changed of the broader form, so that it agrees with the rung below.
import { halved, spread } from '../../../shared/landscape/focusWindow';
import type { Field, Grid } from '../../../shared/landscape/grid';
import { keyOf } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { blur, blurInPlace } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import { upsample } from '../fields/upsample';
import { strewBoulders } from './boulders';
import { breakCrags } from './crags';
import { cutGullies } from './gullies';
import type { FineRung } from './rung';
import { smoothly } from './smoothly';

/** The window on the rung below. Depths are in metres, and the drainage area in square metres. */
export type Site = Readonly<
  Record<'height' | 'vigour' | 'deposit' | 'scree' | 'hardness' | 'drainageArea', Field>
>;

/** Bedrock shows between these slopes, which hard rock lowers and a deep deposit raises. */
const BARE_SLOPES = [0.72, 1.1] as const;
const HARDNESS_BARES = 0.3;
const DEPOSIT_HIDES = 0.3;
const DEEP_DEPOSIT = 4;
const DEEP_SCREE = 1.5;
/** A rung keeps only the forms that are narrower than about this many of its cells. */
const BROAD_CELLS = 4;
const AVERAGING_CELLS = 0.6;
/** Blocks are many cells wide, and before this would be larger than forms that the rung below has of its own. */
const FIRST_CRAG_HALVING = 2;

/** The drainage area, in fine cells, that the rung below brings to the window's border. */
function inflowOf(coarse: Grid, drainageArea: Field, halvings: number): Field {
  const { columns, rows, cell } = halved(coarse, halvings);
  const inflow = new Float32Array(columns * rows);
  for (const [i, area] of drainageArea.entries()) {
    const [column, row] = [i % coarse.columns, Math.floor(i / coarse.columns)];
    if (column > 0 && row > 0 && column < coarse.columns - 1 && row < coarse.rows - 1) continue;
    // The border itself sheds nothing, so the water starts one sample in.
    const within = (line: number, samples: number): number =>
      Math.min(samples - 2, Math.max(1, line << halvings));
    inflow[within(row, rows) * columns + within(column, columns)] += area / cell ** 2;
  }
  return inflow;
}

function setOut(coarse: Grid, site: Site, halvings: number, height: Field, key: number): FineRung {
  const grid = halved(coarse, halvings);
  const onRung = (field: Field): Field => spread(coarse, field, halvings);
  const slope = slopesOf(grid, blur(grid, height, 1.5 * grid.cell));
  const bedrock = onRung(
    site.hardness.map(
      (hardness, i) =>
        HARDNESS_BARES * (hardness - 0.5) - DEPOSIT_HIDES * smoothstep(0, DEEP_DEPOSIT, site.deposit[i]),
    ),
  );
  const talus = onRung(site.scree.map((depth) => smoothstep(0, DEEP_SCREE, depth)));
  for (let i = 0; i < slope.length; i++) {
    bedrock[i] = smoothstep(BARE_SLOPES[0], BARE_SLOPES[1], slope[i] + bedrock[i]);
    talus[i] = mix(talus[i], 0, bedrock[i]);
  }
  // Keyed by the cell's size, a rung's forms are the same whichever rung the window starts from.
  const rungKey = keyOf(key, `cell ${Math.round(Math.log2(grid.cell))}`);
  return { grid, height, slope, bedrock, talus, vigour: onRung(site.vigour), key: rungKey };
}

function restoreBroadForm({ grid, height }: FineRung, inherited: Field): void {
  for (let i = 0; i < height.length; i++) inherited[i] -= height[i];
  const lost = blurInPlace(grid, inherited, BROAD_CELLS * grid.cell);
  for (let i = 0; i < height.length; i++) height[i] += lost[i];
}

/** Takes out whatever change would show if the ground were averaged down to the rung below. */
function agreeWithRung(coarse: Grid, rung: Field, halvings: number, height: Field): void {
  const grid = halved(coarse, halvings);
  const smooth = smoothly({ coarse, halvings }, rung);
  for (let i = 0; i < height.length; i++) smooth[i] = height[i] - smooth[i];
  const change = blurInPlace(grid, smooth, AVERAGING_CELLS * coarse.cell);
  const averaged = rung.map(
    (_, i) => change[(Math.floor(i / coarse.columns) * grid.columns + (i % coarse.columns)) << halvings],
  );
  const excess = smoothly({ coarse, halvings }, averaged);
  for (let i = 0; i < height.length; i++) height[i] -= excess[i];
}

/** The ground after some halvings, and the share of each sample that is a boulder. */
export function weather(
  coarse: Grid,
  site: Site,
  halvings: number,
  key: number,
): { height: Field; stone: Field } {
  let { height } = site;
  for (let done = 1; ; done++) {
    height = upsample(halved(coarse, done), height);
    const rung = setOut(coarse, site, done, height, key);
    const inherited = height.slice();
    cutGullies(rung, inflowOf(coarse, site.drainageArea, done));
    if (done >= FIRST_CRAG_HALVING) breakCrags(rung);
    restoreBroadForm(rung, inherited);
    if (done < halvings) continue;
    agreeWithRung(coarse, site.height, halvings, height);
    return { height, stone: strewBoulders(rung, key) };
  }
}
