// From a Liquid layer and the land under it to what its solver needs. Each purpose sizes its own grid, by the quality.
import { gapToPlot, type Plot } from '../../../shared/buildings/settlement';
import { Polygon } from '../../../shared/curves/polygon';
import { DRY, type Landscape } from '../../../shared/landscape/landscape';
import { random } from '../../../shared/math/random';
import { RADIANS_PER_DEGREE, rangeOf } from '../../../shared/math/scalar';
import { CAPSULES } from '../../../shared/motion/driftwood';
import type { Thing } from '../../../shared/motion/liquid';
import { GRAVITY } from '../../../shared/motion/ocean';
import {
  LARGEST_BOX,
  SOURCES_FOR,
  type LiquidSource,
  type Purpose,
} from '../../../shared/world/kinds/liquid';
import type { ParamsOf } from '../../../shared/world/layer';
import type { Method } from '../../solvers/liquid/filming';
import { NO_WATER, type Fill, type Pour } from '../../solvers/liquid/tank';
import { cellFor, Frame, NothingThere, Site } from './site';
import { planWave } from './wavePlan';

type Params = ParamsOf<'liquid'>;

export interface Brief {
  readonly params: Params;
  readonly landscape: Landscape;
  /** Mask times strength. */
  readonly weightAt: (x: number, y: number) => number;
  /** How many times a draft's cells and particles it may have. */
  readonly budget: number;
}

export interface Plan {
  readonly frame: Frame;
  readonly method: Method;
  readonly things?: readonly Thing[];
}

/** For a draft. */
const CELLS = { water: 100_000, mud: 420_000, pool: 52_000 };
const MUD_PARTICLES = 12_000;
/** A pour of mud that has no end is given particles for this many seconds. */
const ENDLESS_MUD_SECONDS = 10;
const THICKNESSES = { mud: 0.35, honey: 1, slime: 0.6 };
const DENSITIES = { log: 0.55, boulder: 2.6 };
/** In cells. A thinner body would slip through the grid, and is taken to be this thick. */
const THINNEST_BODY = 0.9;

export const plotOf = ({ x, y, width, length, turnDeg }: Params): Plot => ({
  x,
  y,
  width,
  depth: length,
  rotation: turnDeg * RADIANS_PER_DEGREE,
});

interface Ground {
  readonly plot: Plot;
  readonly site: Site;
  readonly sources: readonly LiquidSource[];
  readonly lowest: number;
}

function groundFor({ params, landscape, weightAt }: Brief): Ground {
  const plot = plotOf(params);
  const site = new Site(landscape, plot, plot.width + plot.depth);
  const suits = ({ kind, points }: LiquidSource): boolean =>
    SOURCES_FOR[params.purpose].some((name) => name === kind) &&
    points.some(({ x, y }) => gapToPlot(plot, x, y) === 0 && weightAt(x, y) > 0);
  return {
    plot,
    site,
    sources: params.curves.filter(suits),
    lowest: site.rangeOver(plot, (x, y) => site.groundAt(x, y))[0],
  };
}

/** The heights that the box spans, given the highest that it should hold. */
function spanOf({ height, raise }: Params, { lowest }: Ground, wanted: number): [foot: number, top: number] {
  const top = height ? lowest + raise + height : Math.min(wanted, lowest + LARGEST_BOX);
  if (top <= lowest)
    throw new NothingThere('Its box is buried: all of it is under the ground. Raise it, or make it taller.');
  return [lowest, top];
}

function topOfFill(
  { site }: Ground,
  source: LiquidSource,
  isBlanket: boolean,
  weight: number,
): (x: number, y: number) => number {
  const [lowest] = rangeOf(
    [...new Polygon(source).lattice(24).places, ...source.points].map(({ x, y }) => site.groundAt(x, y)),
  );
  return (x, y) => (isBlanket ? site.groundAt(x, y) : lowest) + weight * source.depth;
}

/** Of pours and fills. */
function reachOf(ground: Ground, isMud: boolean): number {
  const tops = ground.sources.flatMap((source) =>
    source.points.map(({ x, y }) =>
      source.kind === 'fill'
        ? topOfFill(ground, source, isMud, 1.3)(x, y)
        : ground.site.surfaceAt(x, y) +
          source.lift +
          (source.speed * Math.max(0, Math.sin(source.riseDeg * RADIANS_PER_DEGREE))) ** 2 / (2 * GRAVITY) +
          Math.sqrt(source.rate / source.speed),
    ),
  );
  return Math.max(ground.lowest, ...tops);
}

function sourcesIn(
  frame: Frame,
  ground: Ground,
  { params, weightAt }: Brief,
): { pours: Pour[]; fills: Fill[] } {
  const isMud = params.purpose === 'mud';
  const [pours, fills]: [Pour[], Fill[]] = [[], []];
  for (const source of ground.sources) {
    const [{ x, y }] = source.points;
    const start = Math.max(0, params.headStart + source.start);
    if (source.kind === 'fill') {
      const polygon = new Polygon(source);
      const topAt = topOfFill(
        ground,
        source,
        isMud,
        Math.max(...source.points.map((point) => weightAt(point.x, point.y))),
      );
      fills.push({
        start,
        gaps: frame.map((east, north) => polygon.gapTo(east, north) / frame.cell),
        tops: frame.map((east, north) => frame.heightOf(topAt(east, north))),
      });
      continue;
    }
    const [rise, bearing] = [source.riseDeg * RADIANS_PER_DEGREE, source.bearingDeg * RADIANS_PER_DEGREE];
    const level = source.speed * Math.cos(rise);
    const place = frame.placeOf(x, y, ground.site.surfaceAt(x, y) + Math.max(source.lift, frame.cell));
    if (place[2] > frame.cells.nz - 1 || source.rate === 0) continue;
    pours.push({
      place,
      velocity: frame.vectorOf(
        level * Math.sin(bearing),
        level * Math.cos(bearing),
        source.speed * Math.sin(rise),
      ),
      rate: (source.rate * weightAt(x, y)) / frame.cell ** 3,
      start,
      end: start + (source.duration || (isMud ? ENDLESS_MUD_SECONDS + params.headStart : 1e9)),
    });
  }
  return { pours, fills };
}

const headroomOver = ({ width, depth }: Plot): number => 0.07 * Math.sqrt(width * depth);

function planWater(brief: Brief): Plan {
  const { params, weightAt, budget } = brief;
  const ground = groundFor(brief);
  const { plot, site } = ground;
  const [, highestWater] = site.rangeOver(plot, (x, y) => site.waterAt(x, y)?.level ?? DRY);
  const [foot, top] = spanOf(
    params,
    ground,
    Math.max(highestWater, reachOf(ground, false)) + headroomOver(plot),
  );
  const frame = new Frame(
    plot,
    foot,
    top,
    cellFor([plot.width, plot.depth, top - foot], budget * CELLS.water),
  );
  const tank = frame.tankOn(site, params.walls, weightAt(plot.x, plot.y));
  const sources = sourcesIn(frame, ground, brief);
  if (sources.pours.length + sources.fills.length === 0 && tank.level.every((level) => level === NO_WATER))
    throw new NothingThere(
      'Its box is empty. Place a pour or draw a fill in it, or move it over a river, a lake or the sea.',
    );
  return { frame, method: { purpose: 'water', tank, ...sources } };
}

function planMud(brief: Brief): Plan {
  const { params, budget } = brief;
  const ground = groundFor(brief);
  const { plot, site } = ground;
  const volume = ground.sources.reduce((sum, source) => {
    if (source.kind !== 'fill')
      return sum + source.rate * (source.duration || ENDLESS_MUD_SECONDS + params.headStart);
    const { places, spacing } = new Polygon(source).lattice(24);
    return sum + Math.min(places.length * spacing ** 2, plot.width * plot.depth) * source.depth;
  }, 0);
  const [foot, top] = spanOf(params, ground, reachOf(ground, true) + headroomOver(plot));
  const cell = Math.max(
    cellFor([plot.width, plot.depth, top - foot], budget * CELLS.mud),
    Math.cbrt(volume / (budget * MUD_PARTICLES)),
  );
  const frame = new Frame(plot, foot, top, cell);
  const sources = sourcesIn(frame, ground, brief);
  if (volume < cell ** 3 || sources.pours.length + sources.fills.length === 0)
    throw new NothingThere('Its box is empty. Place a pour or draw a fill in it.');
  const { elasticity, stickiness, substance, walls } = params;
  return {
    frame,
    method: {
      purpose: 'mud',
      tank: frame.tankOn(site, walls),
      ...sources,
      elasticity,
      stickiness,
      thickness: THICKNESSES[substance],
    },
  };
}

function planPool(brief: Brief): Plan {
  const { params, weightAt, budget } = brief;
  const ground = groundFor(brief);
  const { plot, site, lowest } = ground;
  const level = params.level
    ? lowest + params.level
    : site.rangeOver(plot, (x, y) => site.standingAt(x, y))[1];
  if (level <= lowest)
    throw new NothingThere('Its box is empty. Move it over a lake or the sea, or give it a pool depth.');
  const side = Math.sqrt(plot.width * plot.depth);
  const dropped = ground.sources.filter(({ points: [{ x, y }] }, i) => random(i, 0, 11) < weightAt(x, y));
  const things = dropped.map(({ kind, size }): Thing =>
    kind === 'log'
      ? { shape: 'log', size: size || 0.3 * side }
      : { shape: 'boulder', size: size || 0.11 * side },
  );
  const [foot, top] = spanOf(params, ground, level + 2.2 * headroomOver(plot));
  const frame = new Frame(
    plot,
    foot,
    top,
    cellFor([plot.width, plot.depth, top - foot], budget * CELLS.pool),
  );
  const drops = dropped.map(({ points: [{ x, y }], lift, bearingDeg, density, start }, i) => {
    const { shape, size } = things[i];
    const [reach, radius] = [CAPSULES[shape].reach, CAPSULES[shape].radius].map(
      (share) => (share * size) / frame.cell,
    );
    return {
      place: frame.placeOf(
        x,
        y,
        Math.max(Math.max(level, site.groundAt(x, y)) + lift, site.groundAt(x, y) + radius * frame.cell),
      ),
      heading: (90 - bearingDeg) * RADIANS_PER_DEGREE - plot.rotation,
      reach,
      radius: Math.max(THINNEST_BODY, radius),
      density: density || DENSITIES[shape],
      start: params.headStart + start,
    };
  });
  const method = {
    purpose: 'pool',
    tank: frame.tankOn(site, false),
    level: Math.min(frame.heightOf(level), frame.cells.nz - 3),
    current: params.current / frame.cell,
    drops,
  } as const;
  return { frame, things, method };
}

export const PLANS: Record<Purpose, (brief: Brief) => Plan> = {
  water: planWater,
  mud: planMud,
  pool: planPool,
  wave: planWave,
};
