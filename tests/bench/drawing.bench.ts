// Sculpting and sketching as the artist feels them: by the clock, from the page's edit until the picture is back.
import { updateLayer } from '../../shared/world/stack';
import { parseWorld, type World } from '../../shared/world/world';
import { fiftyCurves, typicalStrokes, WIDTH } from './drawings';
import { inScratchFolder, median, type Bench } from './figure';
import { connect, spread } from './session';

type Report = Parameters<Bench>[0];

const STROKES = 2000;
const TRIALS = 13;

const hillsUnder = (layer: object, resolution: number) =>
  parseWorld({
    format: 1,
    size: [WIDTH, WIDTH],
    resolution,
    layers: [
      { id: 'hills', name: 'Hills', kind: 'noise' },
      { id: 'drawn', name: 'Drawn', ...layer },
    ],
  });

async function sculpting(report: Report, folder: string) {
  const strokes = typicalStrokes(STROKES + TRIALS);
  /** From cold to some strokes. Then one more of each brush in turn, and its undoing. */
  const after = async (count: number) => {
    const { time, stop } = await connect(folder);
    const world = hillsUnder({ kind: 'sculpt', params: { strokes: strokes.slice(0, count) } }, 1025);
    const cold = (await time(world)).finished;
    const [drawn, undone]: number[][] = [[], []];
    for (const stroke of strokes.slice(STROKES)) {
      const stroked = updateLayer(
        world,
        'drawn',
        ({ params }) => void (params as { strokes: unknown[] }).strokes.push(stroke),
      );
      drawn.push((await time(stroked)).finished);
      undone.push((await time(world)).finished);
    }
    await stop();
    return { cold, drawn, undone };
  };
  const [first, last] = [await after(0), await after(STROKES - 1)];
  report({ name: '1,999 strokes of all brushes from cold, at 1025', value: last.cold, limit: 5000 });
  report(spread('The first stroke on a layer', first.drawn));
  report(spread('The 2,000th', last.drawn));
  report({
    name: 'The 2,000th against the first',
    value: median(last.drawn) / median(first.drawn),
    unit: '×',
    limit: 2,
  });
  report({ ...spread('Undoing the 2,000th', last.undone), limit: 100 });
}

async function sketching(report: Report, folder: string, resolution: number) {
  const { time, stop } = await connect(folder);
  const world = hillsUnder({ kind: 'sketch', params: { curves: fiftyCurves() } }, resolution);
  const draggedBy = (metres: number): World =>
    updateLayer(world, 'drawn', (layer) => {
      if (layer.kind === 'sketch') layer.params.curves[2].points[3].x += metres;
    });
  await time(world);
  const delays = [];
  for (let step = 1; step <= 30; step++) delays.push((await time(draggedBy(20 * step))).first);
  report({ ...spread(`Dragging a point among 50 curves, in a world at ${resolution}`, delays), limit: 100 });
  await stop();
}

const bench: Bench = (report) =>
  inScratchFolder(async (folder) => {
    await sculpting(report, folder);
    for (const resolution of [257, 1025]) await sketching(report, folder, resolution);
  });
export default bench;
