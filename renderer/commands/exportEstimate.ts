// About how large an export will be, and what it will lack, from what the viewport already knows.
// The factors are fitted to the templates.
import { boundsOf, cellsOf, type Lattice } from '../../shared/export/lattice';
import { lossesOf } from '../../shared/export/losses';
import {
  layersWithThings,
  MOST_MESH_PLANTS,
  USUAL_MESH_ERROR,
  type ExportSettings,
} from '../../shared/export/settings';
import type { LavaFilm } from '../../shared/motion/lava';
import { estimateOf, reelOf } from '../../shared/motion/liquid';
import type { SwarmFilm } from '../../shared/motion/swarm';
import { textureSetsOf } from '../../shared/world/surfaces';
import type { World } from '../../shared/world/world';
import type { MapFile } from '../store/exportChoices';
import type { Results } from '../store/results';
import { FORMATS, type FormatName } from './exportFormats';

/** In bytes. `vertex` is paid only for the samples that a mesh keeps. */
const COSTS = {
  blend: {
    sample: 10,
    vertex: 62,
    plant: 20,
    species: 2.2e6,
    horizon: 11e6,
    ocean: 17e6,
    grass: 3e6,
    lavaVertex: 3,
    building: 20e3,
    trackValue: 3.5,
    liquidByte: 2,
  },
  bundle: {
    sample: 62,
    vertex: 0,
    plant: 28,
    species: 3.4e6,
    horizon: 8e6,
    ocean: 13e6,
    grass: 3e6,
    lavaVertex: 8,
    building: 560e3,
    trackValue: 4,
    liquidByte: 0.7,
  },
  preset: { sample: 8, plant: 45, species: 3e6 },
  glb: { sample: 10, vertex: 72, species: 1.5e6, building: 500e3 },
  obj: { sample: 7, vertex: 210, plant: 350e3, building: 1.6e6 },
  csv: { plant: 45 },
} satisfies Partial<Record<FormatName, object>>;
const MAP_BYTES: Readonly<Record<MapFile, number>> = { png: 1.9, r16: 2, r32: 4, tif: 4, exr: 2.8 };
const MAP_COPIES: Readonly<Record<string, number | undefined>> = { colour: 1.3, normal: 1.3, weights: 3 };
const PLANT_MESH_BYTES = 3e6;
/** The share of its samples that a mesh keeps at the usual error. It falls with the error. */
const USUALLY_KEPT = 0.25;

export interface Plan {
  readonly world: World;
  readonly format: FormatName;
  readonly mapFile: MapFile;
  readonly settings: ExportSettings;
  readonly lattice: Lattice;
}

type Known = Pick<Results, 'forest' | 'motion' | 'roads' | 'settlements' | 'water'>;

function plantsIn(
  { world, format, settings, lattice }: Plan,
  { forest }: Known,
): { plants: number; plantsKept: number } {
  const { west, east, south, north } = boundsOf(lattice);
  const hasPlants = layersWithThings(world).some(
    ({ id, stage }) => stage === 'life' && (settings.layers?.includes(id) ?? true),
  );
  const plants = hasPlants
    ? ((forest?.plants ?? 0) * (east - west) * (north - south)) / (world.size[0] * world.size[1])
    : 0;
  const most = format === 'glb' || format === 'obj' ? MOST_MESH_PLANTS[format] : (settings.plantBudget ?? 0);
  const [across, down] = format === 'preset' ? [1, 1] : (settings.tiles ?? [1, 1]);
  return { plants, plantsKept: Math.min(plants, most * across * down) };
}

function buildingsIn({ settings }: Plan, { settlements }: Known): number {
  return settlements.reduce(
    (sum, { layerId, buildings }) =>
      sum + ((settings.layers?.includes(layerId) ?? true) ? buildings.length : 0),
    0,
  );
}

export function estimateBytes(
  plan: Plan,
  known: Known,
  films: readonly LavaFilm[],
  swarms: readonly SwarmFilm[],
): number {
  const { world, format, mapFile, settings, lattice } = plan;
  const samples = lattice.xs.length * lattice.ys.length;
  if (format === 'map') return samples * MAP_BYTES[mapFile] * (MAP_COPIES[settings.field ?? ''] ?? 1);
  const usualError = USUAL_MESH_ERROR * cellsOf(lattice)[0];
  const { plantsKept } = plantsIn(plan, known);
  const amounts: Readonly<Record<string, number>> = {
    sample: samples,
    vertex: samples * Math.min(1, (USUALLY_KEPT * usualError) / (settings.meshError ?? 0)),
    plant: plantsKept,
    species: plantsKept > 0 ? (known.forest?.species.length ?? 0) : 0,
    horizon: Number(world.edge === 'horizon' && !settings.region),
    ocean: Number(Boolean(known.motion.ocean)),
    grass: Number(Boolean(known.motion.sward)),
    trackValue: swarms.reduce((sum, { slots, stride, length }) => sum + slots * stride * length, 0),
    liquidByte: known.motion.liquids.reduce(
      (sum, liquid) => sum + estimateOf(liquid, reelOf(world.timeline)).bytes,
      0,
    ),
    building: buildingsIn(plan, known),
    lavaVertex: films.reduce((sum, { arrivals, length }) => sum + arrivals.length * length, 0),
  };
  const meshes = settings.meshes ? PLANT_MESH_BYTES * amounts.species : 0;
  return Object.entries(COSTS[format]).reduce((sum, [name, cost]) => sum + cost * amounts[name], meshes);
}

export function estimateLosses(plan: Plan, known: Known): string[] {
  const { world, format, settings } = plan;
  const { family } = FORMATS[format];
  const chosen = layersWithThings(world).filter(({ id }) => settings.layers?.includes(id) ?? true);
  const count = (wanted: string): number => chosen.filter(({ kind }) => kind === wanted).length;
  if (!family) return [];
  return lossesOf(family, {
    ...plantsIn(plan, known),
    isRough: true,
    cameras: Math.max(1, world.cameras.length),
    oceans: count('ocean'),
    swards: count('grass'),
    lavas: count('lava'),
    particles: count('particles'),
    flocks: count('flock'),
    liquids: count('liquid'),
    buildings: buildingsIn(plan, known),
    roads: known.roads.length,
    riverMetres: known.water?.riverMetres,
    textureSets: Object.keys(textureSetsOf(world)).length,
  });
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${Math.max(0.1, Number((bytes / size).toPrecision(2)))} ${unit}`;
}
