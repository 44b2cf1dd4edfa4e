// What erosion does on each rung of the ladder. The figures are tuned for a reference world whose coarsest cells
// are 240 m wide; any other world is scaled to that size first. Lengths are in metres unless they say cells.
import { FANS, SCREE, type ConeKind } from './cones';

export const REFERENCE_CELL = 240;
/** The first level that has valley floors, in which lake basins can lie. */
export const BASIN_LEVEL = 2;

/** The artist's settings. All but the last two are multiples of what the schedule holds. */
export interface ErosionSettings {
  readonly maturity: number;
  readonly uplift: number;
  readonly gullies: number;
  readonly sediment: number;
  readonly strata: number;
  /** Rise over run. */
  readonly rockSlope: number;
  readonly basins: number;
}

interface Rung {
  readonly steps: number;
  /** K·Δt of the stream power law, for an area in cells. */
  readonly rate: number;
  /** In cells. Larger rivers cut no faster than this, as coarser rungs have already carved their valleys. */
  readonly largestArea: number;
  /** Bumps that seed new channels, in cells times the slope. */
  readonly jitter: number;
  /** How many cells the coarser rung is pushed about, which bends its straight valleys. */
  readonly warp: number;
  /** Height lost over distances longer than this is given back. */
  readonly upliftReach: number;
  readonly cones: readonly ConeKind[];
}

/** Carves valleys, with uplift towards the sketched ground after every step. */
export interface ValleyRung extends Rung {
  readonly carves: 'valleys';
  /** Soil creeps on lowland and sediment. Coarse cells are too wide for that to show. */
  readonly creeps?: boolean;
  /** The share of the lost height that one step gives back, and how unevenly: from 0 to 1. */
  readonly upliftRate: number;
  readonly peakiness: number;
}

/** Carves gullies, then returns once towards the coarser rung, so that the preview holds. */
export interface GullyRung extends Rung {
  readonly carves: 'gullies';
  /** How much harder the hard beds are. */
  readonly beds: number;
  /** Height of knobs on cliffs, in cells. */
  readonly crags?: number;
  /** Depth of the beds that streams cut in fresh sediment. */
  readonly streamDepth?: number;
  /** Flow keeps to the steepest ways down instead of fanning out. */
  readonly narrow?: boolean;
}

export type RungRecipe = ValleyRung | GullyRung;

const VALLEYS = {
  carves: 'valleys',
  rate: 0.093,
  largestArea: Infinity,
  upliftRate: 1,
  peakiness: 1,
  cones: [],
} as const;
const GULLIES = { carves: 'gullies', largestArea: 100, jitter: 0.5, upliftReach: 400 } as const;
const CLIFFS = { ...GULLIES, beds: 0.3, crags: 0.45, narrow: true, cones: [] } as const;

const SCHEDULE: readonly RungRecipe[] = [
  { ...VALLEYS, steps: 30, jitter: 1.2, warp: 0, upliftReach: 2500 },
  { ...VALLEYS, steps: 10, jitter: 0.8, warp: 2.6, upliftReach: 2000 },
  {
    ...VALLEYS,
    steps: 6,
    jitter: 0.5,
    warp: 2.4,
    upliftReach: 1500,
    largestArea: 1000,
    cones: [FANS],
    creeps: true,
  },
  { ...GULLIES, steps: 3, rate: 0.16, warp: 2.3, beds: 0.1, cones: [FANS, SCREE], streamDepth: 5 },
  { ...CLIFFS, steps: 2, rate: 0.155, warp: 1.6, jitter: 0.55 },
  { ...CLIFFS, steps: 1, rate: 0.23, warp: 1.4 },
];

/** Young ground gets fewer steps, and old ground stronger ones, so that age costs no time. */
function adjustValleys(recipe: ValleyRung, { maturity, uplift }: ErosionSettings): ValleyRung {
  const youth = Math.min(1, maturity);
  const steps = Math.ceil(recipe.steps * youth);
  return {
    ...recipe,
    steps,
    rate: (recipe.rate * recipe.steps * maturity) / steps,
    jitter: recipe.jitter * youth,
    warp: recipe.warp * Math.sqrt(youth),
    peakiness: youth,
    // Feedback compounds over the steps, so even a low rate gives most of the height back.
    upliftRate: uplift ** 3,
  };
}

function adjustGullies(recipe: GullyRung, { maturity, gullies, strata }: ErosionSettings): GullyRung {
  // Gullies form long before valleys do.
  const growth = Math.min(1, 2 * Math.sqrt(maturity));
  return {
    ...recipe,
    rate: recipe.rate * gullies * growth,
    jitter: recipe.jitter * Math.sqrt(gullies) * growth,
    warp: recipe.warp * growth * Math.min(1, 0.3 + gullies),
    beds: recipe.beds * strata,
    crags: (recipe.crags ?? 0) * strata,
  };
}

/** The recipe for a level. The last in the schedule serves all finer rungs too. */
export function recipeAt(level: number, settings: ErosionSettings): RungRecipe {
  const recipe = SCHEDULE[Math.min(level, SCHEDULE.length - 1)];
  const supply = settings.sediment * Math.min(1, Math.sqrt(settings.maturity));
  const cones = recipe.cones.map((kind) => ({ ...kind, thickness: kind.thickness * supply }));
  const adjusted =
    recipe.carves === 'valleys' ? adjustValleys(recipe, settings) : adjustGullies(recipe, settings);
  return { ...adjusted, cones };
}
