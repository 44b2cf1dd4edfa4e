// About how large an export will be, from what the viewport already knows. The factors are fitted to the templates.
import { sampleCount } from '../../shared/landscape/grid';
import { gridAt, levelForCell } from '../../shared/landscape/ladder';
import type { LavaFilm } from '../../shared/motion/lava';
import type { World } from '../../shared/world/world';
import type { Results } from '../store/results';
import type { FormatName } from './exporting';

/** In bytes. A .blend file is compressed, but holds whole meshes where a bundle has only heights. */
const COSTS = {
  blend: { sample: 50, plant: 20, species: 2.2e6, ocean: 17e6, grass: 3e6, lavaVertex: 3 },
  bundle: { sample: 12, plant: 28, species: 2.2e6, ocean: 13e6, grass: 3e6, lavaVertex: 8 },
};
/** A glTF file's terrain has no more samples than this. A bundle holds one too. */
const GLB = { samples: 513 ** 2, sample: 60, species: 1.2e6 };
const CSV_LINE = 45;

export interface ExportChoice {
  readonly format: FormatName;
  readonly resolution: number;
  readonly plantBudget: number;
}

export function estimateBytes(
  world: World,
  { forest, motion }: Pick<Results, 'forest' | 'motion'>,
  films: readonly LavaFilm[],
  { format, resolution, plantBudget }: ExportChoice,
): number {
  const samples = sampleCount(gridAt(world, levelForCell(world, Math.max(...world.size) / (resolution - 1))));
  const [plants, species] = [Math.min(forest?.plants ?? 0, plantBudget), forest?.species.length ?? 0];
  const glb = GLB.sample * Math.min(samples, GLB.samples) + GLB.species * species;
  if (format === 'r32') return 4 * samples;
  if (format === 'csv') return CSV_LINE * plants;
  if (format === 'glb') return glb;
  const cost = COSTS[format];
  const lava = films.reduce((sum, { arrivals, length }) => sum + arrivals.length * length, 0);
  const moving = (motion.ocean ? cost.ocean : 0) + (motion.sward ? cost.grass : 0) + cost.lavaVertex * lava;
  return (
    cost.sample * samples +
    cost.plant * plants +
    cost.species * species +
    moving +
    (format === 'bundle' ? glb : 0)
  );
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${Math.max(0.1, Number((bytes / size).toPrecision(2)))} ${unit}`;
}
