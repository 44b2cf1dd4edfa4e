// What grows at a place: which plot it is copied from and how thickly, given the site and how it has been tended.
import type { Forest, Snapshot } from '../../../shared/landscape/forest';
import type { Bounds } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { BURNT_TREE } from '../../../shared/brushes/tending';
import { OWN_BIOME } from './coats';
import { patchPlot, type PatchPlot } from './patches/patchPlot';
import { Paintwork, type Treatment } from './presence';
import { standAt, whyBare, type Local } from './stands';

/** Woods spread outwards, so at its very edge a wood has this share of the age that it has within. */
const EDGE_AGE = 0.18;
/** The years since a painted fire, until it is aged, and those after which the last burnt tree has fallen. */
const YEARS_SINCE_FIRE = 5;
const SNAG_YEARS = 40;
const SNAGS_LEFT_STANDING = 0.8;
/** The age that a stand is taken to have had when a Weathering layer's fire killed it. */
const WILDFIRE_STAND_YEARS = 65;
/** How thickly the ground has grown over at first, and after some years. */
const FIRST_REGROWTH = 0.3;
const REGROWN_YEARS = 20;
/** A sampled patch has no age. Its plants are scaled instead, within these limits. */
const PATCH_STATURES = [0.3, 1.3] as const;

export type Source = Snapshot | PatchPlot;

/** The plants that a place takes from one plot. */
export interface Cohort {
  readonly source: Source;
  /** The share of them that it has. Above 1, the plot is copied more than once. */
  readonly keep: number;
  /** Multiplies their heights. */
  readonly stature: number;
}

export interface Growth extends Cohort {
  /** Cliffs do not stop it. */
  readonly anyway: boolean;
  /** What stood here before a fire. */
  readonly dead: Cohort | null;
}

/** Null where there is nothing. */
export type Growths = (x: number, y: number) => Growth | null;

export const isSampled = (source: Source): source is PatchPlot => 'chances' in source;

export class Grower {
  readonly paintwork: Paintwork;
  /** The species of burnt trees, or -1. */
  readonly snag: number;
  private readonly firstPatch: number;
  private readonly patchPlots: PatchPlot[] = [];

  constructor(readonly forest: Forest) {
    this.paintwork = new Paintwork(forest);
    this.snag = forest.species.findIndex(({ id }) => id === BURNT_TREE);
    this.firstPatch = this.paintwork.seeds.length - forest.tending.patches.length;
  }

  /** Growth within an area and a cell around it, with strokes drawn every `spacing` metres. Null if there is none. */
  over(area: Bounds, spacing: number): Growths | null {
    if (this.paintwork.isPlainlyBare(area, spacing)) return null;
    const treatmentAt = this.paintwork.over(area, spacing);
    return (x, y) => {
      const treatment = treatmentAt(x, y);
      return treatment && treatment.allowed > 0 ? this.growthOf(treatment, x, y) : null;
    };
  }

  /** What the simulated plots are asked for. A sampled patch keeps to where the layer's own biome could live. */
  localOf({ seed, age, shelter, wetter, anyway }: Treatment): Local {
    const hasEdge = shelter < 1 && (seed === OWN_BIOME || this.paintwork.woody[seed]);
    const youth = hasEdge ? mix(EDGE_AGE, 1, smoothstep(0.1, 1, shelter)) : 1;
    const sowing = seed === OWN_BIOME || seed >= this.firstPatch ? undefined : seed;
    return { sowing, ageFactor: age === 0 ? youth : youth * 2 ** age, wetter, anyway };
  }

  growthOf(treatment: Treatment, x: number, y: number): Growth | null {
    const { planted, allowed, density, seed, anyway, regrowth } = treatment;
    const keep = planted * allowed * (density === 0 ? 1 : 2 ** density);
    const local = this.localOf(treatment);
    const isPatch = seed >= this.firstPatch;
    if (isPatch && whyBare(this.forest, x, y, local) === 'too cold') return null;
    const source = isPatch ? this.patchPlotOf(seed - this.firstPatch) : standAt(this.forest, x, y, local);
    const stature = isPatch ? clamp(Math.sqrt(local.ageFactor ?? 1), ...PATCH_STATURES) : 1;
    if (regrowth === null)
      return { source, keep, stature, anyway, dead: this.afterWildfire(x, y, local, keep) };

    const years = YEARS_SINCE_FIRE * 2 ** regrowth;
    const standing = this.snag < 0 ? 0 : SNAGS_LEFT_STANDING * clamp(1 - years / SNAG_YEARS);
    return {
      source: isPatch ? source : standAt(this.forest, x, y, { ...local, age: years }),
      keep: keep * mix(FIRST_REGROWTH, 1, smoothstep(YEARS_SINCE_FIRE, REGROWN_YEARS, years)),
      stature: isPatch ? stature * clamp(years / SNAG_YEARS) : 1,
      anyway,
      dead: { source, keep: keep * standing, stature },
    };
  }

  private afterWildfire(x: number, y: number, local: Local, keep: number): Cohort | null {
    const { grid, burnt } = this.forest.site;
    const standing = burnt && this.snag >= 0 ? SNAGS_LEFT_STANDING * valueAt(grid, burnt, x, y) : 0;
    if (standing === 0) return null;
    const source = standAt(this.forest, x, y, { ...local, age: WILDFIRE_STAND_YEARS });
    return { source, keep: keep * standing, stature: 1 };
  }

  private patchPlotOf(index: number): PatchPlot {
    const { tending, species, key } = this.forest;
    return (this.patchPlots[index] ??= patchPlot(tending.patches[index], species, key));
  }
}
