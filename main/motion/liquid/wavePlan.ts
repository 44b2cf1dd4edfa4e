// A breaking wave's box follows from its line: it lies along that, and reaches out to sea and in to the shore.
import { fromPlot, intoPlot, type Plot } from '../../../shared/buildings/settlement';
import { traceCurve } from '../../../shared/curves/spline';
import { DRY } from '../../../shared/landscape/landscape';
import { clamp, mix, RADIANS_PER_DEGREE, rangeOf, smoothstep } from '../../../shared/math/scalar';
import { GRAVITY } from '../../../shared/motion/ocean';
import type { Vec2 } from '../../../shared/motion/wind';
import { RIM } from '../../solvers/liquid/tank';
import type { Brief, Plan } from './plans';
import { Frame, NothingThere, Site } from './site';

/** For a draft. */
const PARTICLES = 30_000;
/** In heights of the wave: the depth that is simulated, its usual width, and the room above the sea and beyond the line. */
const WAVE = { depth: 1.25, width: 3.2, headroom: 1.9, runOut: 8 };
/** In its widths: how far it runs before the line. */
const RUN_IN = 3.2;
const WAVE_ROWS = 26;

export function planWave({ params, landscape, weightAt, budget }: Brief): Plan {
  const line = params.curves.find(({ kind }) => kind === 'breaker');
  if (!line)
    throw new NothingThere('Its box is empty. Draw the line along the shore where the wave should break.');
  const points = traceCurve(line, traceCurve(line, Infinity).at(-1)!.distance / 64 || 1);
  const [from, to] = [points[0], points.at(-1)!];
  const { waveHeight: height } = params;
  const [width, stretch] = [
    Math.max(params.waveWidth || WAVE.width * height, height),
    Math.hypot(to.x - from.x, to.y - from.y),
  ];
  if (stretch < height)
    throw new NothingThere('Its line is shorter than the wave is high. Draw a longer one, with two ends.');
  const chord = {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    width,
    depth: stretch,
    rotation: Math.atan2(from.x - to.x, to.y - from.y),
  };
  const site = new Site(landscape, chord, 2 * stretch + 10 * width);
  const rise =
    site.groundAt(...fromPlot(chord, 3 * width, 0)) - site.groundAt(...fromPlot(chord, -3 * width, 0));
  const shoreward = { ...chord, rotation: chord.rotation + (rise < 0 ? Math.PI : 0) };
  const offsets = points.map(({ x, y }) => intoPlot(shoreward, x, y)).sort((a, b) => a[1] - b[1]);
  const [nearest, farthest] = rangeOf(offsets.map(([along]) => along));
  const [back, front] = [nearest - RUN_IN * width, farthest + WAVE.runOut * height];
  const [x, y] = fromPlot(shoreward, (back + front) / 2, 0);
  const plot = { ...shoreward, x, y, width: front - back };
  const level = site.standingAt(...fromPlot(shoreward, back, 0));
  if (level === DRY || site.standingAt(points[points.length >> 1].x, points[points.length >> 1].y) === DRY)
    throw new NothingThere(
      'Its box is empty: there is no sea or lake at its line. Draw it in the water, off the shore.',
    );

  const rows = Math.round(WAVE_ROWS * Math.cbrt(budget));
  const [lowest] = site.rangeOver(plot, (east, north) => site.groundAt(east, north));
  const depth = Math.min(WAVE.depth * height, level - lowest);
  const wetShare = Math.max(0.3, fullnessOf(site, plot, level, depth));
  const cell = Math.max(
    height / 24,
    Math.sqrt((wetShare * depth * plot.width * rows) / (budget * PARTICLES)),
  );
  const frame = new Frame(plot, level - depth, level + WAVE.headroom * height, cell, stretch / (rows * cell));
  const speed = (params.waveSpeed || Math.sqrt(GRAVITY * (depth + height))) / cell;
  const shares = new Float32Array(frame.cells.ny).map((_, row) => (row + 0.5) / frame.cells.ny);
  const lineAt = (share: number): Vec2 => {
    const aside = (share - 0.5) * frame.box.depth;
    const next = clamp(offsets.findLastIndex(([, each]) => each <= aside) + 1, 1, offsets.length - 1);
    const [before, after] = [offsets[next - 1], offsets[next]];
    return fromPlot(
      shoreward,
      mix(before[0], after[0], clamp((aside - before[1]) / (after[1] - before[1] || 1))),
      aside,
    );
  };
  const lag = (Math.tan(params.obliqueDeg * RADIANS_PER_DEGREE) * stretch) / (speed * cell);
  const breaks = shares.map((share) => frame.placeOf(...lineAt(share), 0)[0]);
  const method = {
    purpose: 'wave',
    tank: frame.tankOn(site, false),
    level: frame.heightOf(level),
    depth: depth / cell,
    width: width / cell,
    speed,
    curl: params.curl,
    period: Math.max(params.period, rangeOf(breaks)[1] / speed),
    breaks,
    heights: shares.map(
      (share) =>
        (height / cell) *
        weightAt(...lineAt(share)) *
        smoothstep(0, 0.2, Math.min(share, 1 - share) - RIM / (2 * rows)),
    ),
    delays: shares.map((share) => Math.abs(lag) * (lag > 0 ? share : 1 - share)),
  } as const;
  return { frame, method };
}

/** The mean depth along the middle of a plot, as a share of the greatest that counts. */
function fullnessOf(site: Site, plot: Plot, level: number, deepest: number): number {
  const shares = Array.from({ length: 32 }, (_, i) =>
    clamp((level - site.groundAt(...fromPlot(plot, (i / 31 - 0.5) * plot.width, 0))) / deepest),
  );
  return shares.reduce((sum, share) => sum + share) / shares.length;
}
