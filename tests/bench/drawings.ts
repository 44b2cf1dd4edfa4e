// What an artist might have drawn on a 10 km world.
import { SCULPT_BRUSHES, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { random, randomSequence, signedRandom } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';
import { drawnFeature, type Feature, type FeatureKind } from '../../shared/world/kinds/sketch';

export const WIDTH = 10_000;
const KINDS: FeatureKind[] = ['ridge', 'valley', 'ridge', 'peak', 'cliff', 'ridge', 'plateau'];

export function strokeOf(brush: Brush, radius: number, points: Stroke['points']): Stroke {
  const source: Stroke['source'] = [0.5 * points[0][1], 0.5 * points[0][0]];
  return { brush, radius, strength: 0.5, points, height: 400, step: 40, source };
}

/** Every brush in turn, 2% to 10% of the world wide, along a bending path of one to four times its width. */
export function typicalStrokes(count: number) {
  const next = randomSequence(7);
  return Array.from({ length: count }, (_, index) => {
    const radius = WIDTH * mix(0.01, 0.05, next());
    let [x, y, heading] = [
      WIDTH * mix(-0.4, 0.4, next()),
      WIDTH * mix(-0.4, 0.4, next()),
      2 * Math.PI * next(),
    ];
    const points = Array.from({ length: Math.round(mix(9, 33, next())) }, (): Stroke['points'][number] => {
      heading += 0.4 * (next() - 0.5);
      return [(x += (radius / 4) * Math.cos(heading)), (y += (radius / 4) * Math.sin(heading)), 1];
    });
    return strokeOf(SCULPT_BRUSHES[index % SCULPT_BRUSHES.length], radius, points);
  });
}

/** One coast about the world, and arcs of eight points that are a sixth to a third of its side long. */
function featureOf(index: number): Feature {
  const kind = index === 0 ? 'coastline' : KINDS[index % KINDS.length];
  const closed = kind === 'coastline' || kind === 'plateau';
  const [x, y] = [1, 2].map((axis) => (index === 0 ? 0 : 0.4 * WIDTH * signedRandom(index, axis, 0)));
  const radius = WIDTH * (index === 0 ? 0.45 : (closed ? 0.04 : 0.1) * (1 + random(index, 3, 0)));
  const points = Array.from({ length: kind === 'peak' ? 1 : 8 }, (_, i) => {
    const angle = index + i * (closed ? Math.PI / 4 : 0.24);
    const along = (part: (angle: number) => number) =>
      radius * (part(angle) - (closed ? 0 : part(index + 0.8)));
    return { x: x + along(Math.cos), y: y + along(Math.sin), z: null };
  });
  return drawnFeature(kind, { points, closed }, { size: [WIDTH, WIDTH], groundAt: () => 0, seaLevel: 0 });
}

export const fiftyCurves = () => Array.from({ length: 50 }, (_, index) => featureOf(index));
