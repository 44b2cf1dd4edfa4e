// How much of a forest is at a place, and how it has been tended: wild woods, then strokes, then mask and strength.
import { activeRegions, asPainting } from '../../../shared/brushes/compoundMask';
import { dabsOf } from '../../../shared/brushes/stroke';
import { boundsOfGrid } from '../../../shared/landscape/focusWindow';
import type { Forest } from '../../../shared/landscape/forest';
import { boundsAround, overlap, type Bounds, type Field, type Grid } from '../../../shared/landscape/grid';
import { valueAt } from '../../../shared/landscape/sampling';
import { mix } from '../../../shared/math/scalar';
import { BIOMES } from '../../../shared/species/biomes';
import { seedKey, sowingsOf, type Seed } from '../../../shared/brushes/tending';
import { outlineOf, type Outline } from '../masks/region';
import { boundsOfStroke, WindowMask, type Sampler } from '../masks/windowMask';
import { Coats, EDGE_METRES, OWN_BIOME, type OverWild, type Trace } from './coats';
import { CELL_METRES } from './plots';
import { Regions } from './regions';
import { isBarren } from './site';
import { isTall } from './storeys';
import { wildWoods } from './wildWoods';

/** A region's hard edge is drawn as finely as a brush of this radius, in metres. */
const FINEST_OUTLINE = 8;
/** Where seeds mix, or a fire has taken only a part, they come in clumps of about this width. */
const CLUMP_METRES = 6;

/** What the artist and the wild woods have made of one place. */
export interface Treatment {
  /** The chance that a plant is kept, before the mask, and the mask times the layer's strength. */
  readonly planted: number;
  readonly allowed: number;
  /** From 0 at the edge of a wood to 1 within it. */
  readonly shelter: number;
  /** Counts in `Paintwork.seeds`, or is `OWN_BIOME`. */
  readonly seed: number;
  readonly anyway: boolean;
  /** In doublings. */
  readonly density: number;
  readonly age: number;
  readonly wetter: number;
  /** Where there has been a fire, the doublings of the time since. */
  readonly regrowth: number | null;
}

/** Null where nothing is planted. */
export type Treatments = (x: number, y: number) => Treatment | null;

const touching = <T extends { bounds: Bounds }>(things: readonly T[], area: Bounds): T[] =>
  things.filter(({ bounds }) => overlap(bounds, area));

/** Samples at the middles of every `step`th cell of the map, far enough around an area for edges and neighbours. */
function paintGrid({ west, east, south, north }: Bounds, step: number): Grid {
  const cell = step * CELL_METRES;
  const margin = Math.floor(EDGE_METRES / cell) + 2;
  const [left, top] = [Math.floor(west / cell) - margin, Math.ceil(north / cell) + margin];
  return {
    columns: Math.ceil(east / cell) + margin - left + 1,
    rows: top - Math.floor(south / cell) + margin + 1,
    cell,
    west: left * cell + CELL_METRES / 2,
    north: top * cell + CELL_METRES / 2,
  };
}

function wildTreatments(wild: Sampler, allowedAt: Sampler): Treatments {
  return (x, y) => {
    const planted = wild(x, y);
    if (planted === 0) return null;
    const allowed = allowedAt(x, y);
    return {
      planted,
      allowed,
      shelter: planted,
      seed: OWN_BIOME,
      anyway: false,
      density: 0,
      age: 0,
      wetter: 0,
      regrowth: null,
    };
  };
}

function paintedTreatments(
  coats: Coats,
  wild: Sampler,
  allowedAt: Sampler,
  names: readonly string[],
  key: number,
): Treatments {
  const { grid, sown, extras } = coats;
  const read = (field: Field | undefined, x: number, y: number): number =>
    field ? valueAt(grid, field, x, y) : 0;
  const over = ([open, woods]: OverWild, x: number, y: number, share: number): number =>
    mix(read(open, x, y), read(woods, x, y), share);
  const clumps = new Regions();
  const luckAt = (x: number, y: number, use: number): number =>
    (clumps.at(x, y, CLUMP_METRES, key + use) >>> 0) / 2 ** 32;
  const happens = (chance: number, x: number, y: number, use: number): boolean =>
    chance > 0 && luckAt(x, y, use) < chance;
  // By name, which neither the window nor a stroke elsewhere can change.
  const seeds = [...sown].toSorted(([a], [b]) => (names[a] < names[b] ? -1 : 1));
  const seedAt = (x: number, y: number, planted: number): number => {
    let left = seeds.length > 0 ? planted * luckAt(x, y, 6) : 0;
    for (const [seed, field] of seeds) if ((left -= read(field, x, y)) < 0) return seed;
    return OWN_BIOME;
  };
  return (x, y) => {
    const woods = wild(x, y);
    const planted = over(coats.planted, x, y, woods);
    if (planted === 0) return null;
    return {
      planted,
      allowed: allowedAt(x, y),
      shelter: over(coats.shelter, x, y, woods),
      seed: seedAt(x, y, planted),
      anyway: happens(read(extras.anyway, x, y) / planted, x, y, 6),
      density: read(extras.density, x, y),
      age: read(extras.age, x, y),
      wetter: read(extras.moisture, x, y),
      regrowth: happens(read(extras.burnt, x, y), x, y, 7) ? read(extras.regrowth, x, y) : null,
    };
  };
}

function holdsWood(seed: Seed, { species, tending }: Forest): boolean {
  const sampled = (name: string): string[] =>
    tending.patches.flatMap((patch) =>
      patch.name === name ? patch.groups.map((group) => group.species) : [],
    );
  const ids: readonly string[] =
    'biome' in seed ? BIOMES[seed.biome].canopy : 'species' in seed ? [seed.species] : sampled(seed.patch);
  return species.some((each) => ids.includes(each.id) && isTall(each));
}

/** A forest's strokes and mask, ready to be rasterised over any window at any resolution. */
export class Paintwork {
  /** The sowings, in the order of their plots, and then the sampled patches. */
  readonly seeds: readonly Seed[];
  /** For each seed, whether it holds trees or shrubs. */
  readonly woody: readonly boolean[];
  private readonly strokes: (Trace & { bounds: Bounds })[];
  private readonly mask: WindowMask;
  private readonly outlines: Outline[];

  constructor(private readonly forest: Forest) {
    const { mask, tending, site } = forest;
    this.seeds = [...sowingsOf(tending), ...tending.patches.map(({ name }) => ({ patch: name }))];
    this.woody = this.seeds.map((seed) => holdsWood(seed, forest));
    const indices = new Map(this.seeds.map((seed, index) => [seedKey(seed), index]));
    this.strokes = tending.strokes.flatMap((stroke) => {
      const seed = stroke.sows ? indices.get(seedKey(stroke.sows)) : OWN_BIOME;
      if (seed === undefined) return [];
      const isWoody = seed === OWN_BIOME || this.woody[seed];
      return { stroke, dabs: dabsOf(stroke), bounds: boundsOfStroke(stroke), seed, isWoody };
    });
    this.mask = new WindowMask(mask, site);
    this.outlines = mask ? activeRegions(mask).map(outlineOf) : [];
  }

  /** The radius of the smallest brush that touches an area, or of one as fine as the mask is there, or infinity. */
  finestBrush(area: Bounds): number {
    const { grid, maskLimits } = this.forest.site;
    const radii = [
      ...touching(this.strokes, area).map(({ stroke }) => stroke.radius),
      ...this.mask.strokes.touching(area).map(({ radius }) => radius),
      ...touching(this.outlines, area).map(({ region }) => Math.max(FINEST_OUTLINE, region.feather)),
    ];
    return radii.reduce((finest, radius) => Math.min(finest, radius), maskLimits ? 2 * grid.cell : Infinity);
  }

  /** Whether nothing can grow in an area, as far as can be told without drawing anything. */
  isPlainlyBare(area: Bounds, spacing: number): boolean {
    const { site, mask, wildShare } = this.forest;
    const window = boundsOfGrid(this.gridFor(area, spacing));
    if (mask && asPainting(mask)?.base === 0 && this.mask.strokes.touching(window).length === 0) return true;
    return touching(this.strokes, window).length === 0 && (wildShare === 0 || isBarren(site, area));
  }

  /** The mask times the layer's strength. */
  allowedAt(x: number, y: number): number {
    return this.mask.over(this.gridFor(boundsAround(x, y, 0), CELL_METRES))(x, y) * this.forest.strength;
  }

  /** Treatments within an area and a cell around it. Strokes are drawn about as finely as `spacing`, in metres. */
  over(area: Bounds, spacing: number): Treatments {
    const { forest } = this;
    const grid = this.gridFor(area, spacing);
    const strokes = touching(this.strokes, boundsOfGrid(grid));
    const masked = this.mask.over(grid);
    const allowedAt: Sampler = (x, y) => masked(x, y) * forest.strength;
    return strokes.length === 0
      ? wildTreatments(wildWoods(forest), allowedAt)
      : paintedTreatments(
          new Coats(grid, strokes),
          wildWoods(forest),
          allowedAt,
          this.seeds.map(seedKey),
          forest.key,
        );
  }

  private gridFor(area: Bounds, spacing: number): Grid {
    return paintGrid(area, Math.max(1, Math.floor(spacing / CELL_METRES)));
  }
}
