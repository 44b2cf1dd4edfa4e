// What a step of particles or of a flock costs, and what deriving buildings does, at two sizes.
import { buildAll } from '../../main/buildings/buildAll';
import { inWorkspace } from '../../main/kernels/workspace';
import { Boids } from '../../main/solvers/swarm/boids';
import { ParticlePool } from '../../main/solvers/swarm/particlePool';
import { BUILT_IN_PARTS } from '../../shared/buildings/parts';
import { STYLE_RULES } from '../../shared/buildings/styleRules';
import { STYLE_NAMES, STYLES } from '../../shared/buildings/styles';
import { circleAround } from '../../shared/curves/circle';
import { airAt, USUAL_WINDS, windAt } from '../../shared/motion/wind';
import { parseWorld } from '../../shared/world/world';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { inThreadEngine } from './engine';
import { cpuTime, leastCpuTime, median, type Bench } from './figure';

const engine = inThreadEngine();
const SETTLING_STEPS = 96;

async function stepTime(kind: string, params: object) {
  const layers = [
    { kind: 'noise', params: { height: 20 } },
    { kind, params },
  ].map((layer) => ({ id: layer.kind, name: layer.kind, ...layer }));
  const world = parseWorld({ format: 1, size: [1000, 1000], resolution: 257, layers });
  const [{ recipe }] = (await evaluateWorld(engine, world)).landscape.parts.swarms!;
  return inWorkspace(() => {
    const simulation =
      recipe.type === 'flock'
        ? new Boids(recipe)
        : new ParticlePool(recipe, (seconds) => {
            const air = airAt(world, USUAL_WINDS, seconds);
            return (x, y) => windAt(air, x, y);
          });
    simulation.begin();
    const times = Array.from({ length: SETTLING_STEPS + 48 }, (_, step) =>
      cpuTime(() => simulation.step(step / 24, (step + 1) / 24)),
    );
    return median(times.slice(SETTLING_STEPS));
  });
}

const circle = circleAround({ x: 0, y: 0 }, 100);

/** With wind, turbulence and bounces. */
const particles = (count: number) =>
  stepTime('particles', {
    rate: count / 3.9,
    lifetime: 3.9,
    lifetimeSpread: 0,
    pool: 1e6,
    gravity: 0.3,
    curves: [{ kind: 'volume', ...circle }],
  });

const boids = (count: number) =>
  stepTime('flock', { animal: 'starling', count, height: 60, curves: [{ kind: 'home', ...circle }] });

/** As many of each style. */
function buildings(count: number) {
  const orders = Array.from({ length: count }, (_, key) => {
    const style = STYLE_NAMES[key % STYLE_NAMES.length];
    return {
      lot: { x: 0, y: 0, rotation: 0, width: STYLES[style].lotWidth, depth: STYLES[style].lotDepth, key },
      rules: STYLE_RULES[style],
      sliders: {},
    };
  });
  return leastCpuTime(2, () => buildAll(orders, BUILT_IN_PARTS, STYLE_RULES.cottage));
}

const bench: Bench = async (report) => {
  for (const [name, count, limit, time] of [
    ['A step of # particles', 100_000, 16, particles],
    ['A step of # boids', 5000, 16, boids],
    ['Deriving # buildings', 1000, 2000, buildings],
  ] as const) {
    const [usual, tenfold] = [await time(count), await time(10 * count)];
    report({ name: name.replace('#', count.toLocaleString('en')), value: usual, limit });
    report({
      name: 'Ten times as many',
      value: tenfold / usual,
      unit: '×',
      limit: 12,
      note: `${Math.round(tenfold)} ms`,
    });
  }
};
export default bench;
