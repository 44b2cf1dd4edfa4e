// Where a curve and its points stand in the viewport, and what the pointer is on.
import type { Curve } from '../../../shared/curves/curve';
import { heightsAlong, nearestOnSegment, traceCurve } from '../../../shared/curves/spline';
import { groundAt } from '../../../shared/landscape/sampling';
import { add, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Shown } from '../../store/displayedGround';
import { GRAB_PIXELS, pixelOf, pixelsBetween, type Pixel } from '../projection';
import type { CurveHome } from './homes';
import type { CurveList, Picked } from './selection';

const SAMPLES_ACROSS_WORLD = 300;
const LINE_PIXELS = 6;

export interface Outline {
  readonly line: readonly Vec3[];
  /** The place of each of the line's vertices among the curve's points. */
  readonly knots: readonly number[];
  readonly handles: readonly Vec3[];
}

export function outlineOf(home: CurveHome, curve: Curve, shown: Shown): Outline {
  const samples = traceCurve(curve, Math.max(...shown.size) / SAMPLES_ACROSS_WORLD);
  const heights = home.heights === 'own' ? heightsAlong(curve, samples) : null;
  const line = samples.map(({ x, y }, i): Vec3 => [x, y, heights?.[i] ?? groundAt(shown, x, y)]);
  const knots = samples.map(({ knot }) => knot);
  const handles = curve.points.map(({ x, y, z }, index): Vec3 => [x, y, z ?? line[knots.indexOf(index)][2]]);
  return { line, knots, handles };
}

export interface Hit extends Picked {
  readonly at: Vec3;
  /** The point that comes before it along the curve. */
  readonly span: number;
}

type Near = Hit & { readonly gap: number };

function lineHits({ line, knots }: Outline, curve: number, pixel: Pixel): Near[] {
  const pixels = line.map(pixelOf);
  return pixels.flatMap((from, i) => {
    const to = pixels[i + 1];
    if (!from || !to) return [];
    const { share, gap } = nearestOnSegment(from, to, pixel);
    if (gap > LINE_PIXELS) return [];
    const at = add(line[i], scale(subtract(line[i + 1], line[i]), share));
    return [{ curve, point: null, at, span: Math.floor(knots[i]), gap }];
  });
}

/** The nearest point within reach of the pointer, or else the nearest line. */
export function hitIn({ layer, home }: CurveList, shown: Shown, pixel: Pixel): Hit | null {
  const outlines = home.curvesOf(layer).map((curve) => outlineOf(home, curve, shown));
  const handles = outlines
    .flatMap((outline, curve) =>
      outline.handles.map((at, point): Near => ({
        curve,
        point,
        at,
        span: point,
        gap: pixelsBetween(at, pixel),
      })),
    )
    .filter(({ gap }) => gap <= GRAB_PIXELS);
  const near =
    handles.length > 0 ? handles : outlines.flatMap((outline, curve) => lineHits(outline, curve, pixel));
  return near.toSorted((a, b) => a.gap - b.gap).at(0) ?? null;
}
