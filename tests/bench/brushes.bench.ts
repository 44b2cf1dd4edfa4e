import { fractalNoise } from '../../main/solvers/fractalNoise';
import { DisplayedGround } from '../../renderer/store/displayedGround';
import { Drawing } from '../../shared/brushes/apply';
import { areaOf } from '../../shared/brushes/block';
import { isDragged } from '../../shared/brushes/dragging';
import { SCULPT_BRUSHES, type Brush, type Stroke } from '../../shared/brushes/stroke';
import { gridCovering, type Field, type Grid } from '../../shared/landscape/grid';
import { applyPatches, patchesBetween } from '../../shared/protocol/view';
import { cpuTime, median, type Bench, type Figure } from './figure';
import { strokeOf, WIDTH } from './drawings';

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
  const { grid, height } = mountains(2049);
  for (const brush of SCULPT_BRUSHES) report(dabFigure(grid, height, brush));
  pageFigures(grid, height).forEach(report);
};

export default bench;
