import { sculpt } from '../../main/layers/sculpt';
import { fractalNoise } from '../../main/solvers/fractalNoise';
import { DisplayedGround } from '../../renderer/store/displayedGround';
import { Drawing } from '../../shared/brushes/apply';
import { areaOf } from '../../shared/brushes/block';
import { isDragged } from '../../shared/brushes/dragging';
import { SCULPT_BRUSHES, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { gridCovering, type Field, type Grid } from '../../shared/landscape/grid';
import { randomSequence } from '../../shared/math/random';
import { mix } from '../../shared/math/scalar';
import { applyPatches, patchesBetween } from '../../shared/protocol/view';
import { cpuTime, median, type Bench, type Figure } from './figure';

const WIDTH = 10_000;
const STROKES = 2000;

function mountains(samples: number) {
  const grid = gridCovering([WIDTH, WIDTH], WIDTH / (samples - 1));
  const fractal = {
    style: 'ridged',
    featureSize: 2500,
    smallestFeature: 20,
    roughness: 0.45,
    warp: 0,
  } as const;
  return { grid, height: fractalNoise(grid, fractal, 1).map((share) => 1000 * share) };
}

function strokeOf(brush: Brush, radius: number, points: Stroke['points']): Stroke {
  const source: Stroke['source'] = [0.5 * points[0][1], 0.5 * points[0][0]];
  return { brush, radius, strength: 0.5, points, height: 400, step: 40, source };
}

/** The first dab is the dearest, as those after it reuse its tiles. A ramp or a grab is dragged by its radius. */
function dabFigure(grid: Grid, before: Field, brush: Brush): Figure {
  const radius = WIDTH / 20;
  const field = before.slice();
  let bytes = 0;
  const times = Array.from({ length: 41 }, (_, run) => {
    const [x, y] = [-3000 + 1013 * (run % 7), -3000 + 1009 * Math.floor(run / 7)];
    const points: Stroke['points'] = [[x, y, 1]];
    if (isDragged(brush)) points.push([x + 0.8 * radius, y + 0.6 * radius, 1]);
    const stroke = strokeOf(brush, radius, points);
    return cpuTime(() => {
      const [rect] = new Drawing(grid, field, stroke, { before, below: before, key: 1 }).catchUp(stroke);
      bytes = areaOf(rect) * field.BYTES_PER_ELEMENT;
    });
  });
  return {
    name: `Dab a tenth of the world wide at 2049: ${brush}`,
    value: median(times),
    limit: 8,
    note: `uploads ${Math.round(bytes / 1000)} kB of ${Math.round(field.byteLength / 1000)}`,
  };
}

/** Every brush in turn, 2% to 10% of the world wide, along a bending path of one to four times its width. */
function typicalStrokes() {
  const next = randomSequence(7);
  return Array.from({ length: STROKES }, (_, index) => {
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

function layerFigures(): Figure[] {
  const { grid, height } = mountains(1025);
  const evaluate = (strokes: Stroke[], earlier?: unknown) =>
    sculpt.evaluate({
      layer: { params: { strokes } },
      grid,
      key: 1,
      below: { height },
      earlier,
      weight: () => null,
    } as never);
  const strokes = typicalStrokes();
  let carry: unknown;
  const cold = cpuTime(() => ({ carry } = evaluate(strokes)));
  const oneMore = [...strokes, strokes[0]];
  const pairs = Array.from({ length: 21 }, () => [
    cpuTime(() => evaluate([strokes[0]])),
    cpuTime(() => evaluate(oneMore, carry)),
  ]);
  const [first, last] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  return [
    { name: '2,000 strokes of all brushes, from cold at 1025', value: cold, limit: 5000 },
    {
      name: 'A stroke after 2,000 against the first, in the layer',
      value: last / first,
      unit: '×',
      limit: 2,
      note: `${last.toFixed(1)} ms and ${first.toFixed(1)} ms`,
    },
  ];
}

/** What the page's own copy of the ground costs, before anything is uploaded. */
function pageFigures(grid: Grid, height: Field): Figure[] {
  const page = new DisplayedGround();
  const view = { final: true, size: [WIDTH, WIDTH] as const, grid };
  const maps = { ...applyPatches(null, grid, []), height };
  page.receive({ ...view, revision: 0, patches: patchesBetween(null, maps) });
  const stroke = strokeOf('raise', WIDTH / 20, [[0, 0, 1]]);
  page.draw('height', stroke);
  const patches = patchesBetween(maps, { ...maps, height: page.shown!.height });
  page.abandon();
  const runs = Array.from({ length: 15 }, (_, run) => {
    const start = cpuTime(() => page.draw('height', stroke));
    page.finish(run + 1);
    return [start, cpuTime(() => page.receive({ ...view, revision: run + 1, patches }))];
  });
  return [
    { name: 'The page starts a stroke at 2049', value: median(runs.map(([start]) => start)), limit: 8 },
    { name: 'The page takes in the answer to it', value: median(runs.map(([, answer]) => answer)) },
  ];
}

const bench: Bench = (report) => {
  layerFigures().forEach(report);
  const { grid, height } = mountains(2049);
  for (const brush of SCULPT_BRUSHES) report(dabFigure(grid, height, brush));
  pageFigures(grid, height).forEach(report);
};

export default bench;
