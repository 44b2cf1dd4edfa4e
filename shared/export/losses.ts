// What a format cannot carry, with counts. The dialog tells it beforehand, and an export's notes afterwards.
import { formatCount } from '../world/quantity';

/** Each plant of a glTF file has a channel of its own, so only those that are largest from the camera sway. */
export const MOST_SWAYING_PLANTS = 400;

export type FormatFamily = 'blender' | 'glb' | 'obj' | 'preset' | 'table';

export interface Inventory {
  readonly plants: number;
  readonly plantsKept: number;
  /** The count of plants is an estimate. */
  readonly isRough: boolean;
  readonly cameras: number;
  readonly oceans: number;
  readonly swards: number;
  readonly lavas: number;
  readonly particles?: number;
  readonly flocks?: number;
  readonly liquids?: number;
  readonly buildings?: number;
  readonly roads?: number;
  readonly riverMetres?: number;
  readonly textureSets?: number;
}

const counted = (count: number | undefined, thing: string): string[] =>
  count ? [`${formatCount(count)} ${thing}${count === 1 ? '' : 's'}`] : [];

function plantsLost({ plants, plantsKept, isRough }: Inventory): string[] {
  if (plantsKept >= plants) return [];
  const all = isRough ? `about ${formatCount(Number(plants.toPrecision(3)))}` : formatCount(plants);
  return [`all but ${formatCount(plantsKept)} of ${all} plants`];
}

export function lossesOf(family: FormatFamily, inventory: Inventory): string[] {
  const { plantsKept, cameras, oceans, swards, lavas, roads, riverMetres, textureSets } = inventory;
  const plants = plantsLost(inventory);
  const moving = [
    ...counted(oceans, 'ocean').map((things) => `the waves of ${things}`),
    ...counted(swards, 'layer').map((things) => `${things} of long grass`),
    ...counted(lavas, 'lava flow'),
    ...counted(inventory.particles, 'layer').map((things) => `${things} of particles`),
    ...counted(inventory.flocks, 'flock'),
    ...counted(inventory.liquids, 'liquid'),
  ];
  const looks = [...counted(textureSets, 'texture set'), 'sky, clouds and haze'];
  const still = ['all motion', 'the sun', ...counted(cameras, 'camera')];
  const swaying = counted(Math.max(0, plantsKept - MOST_SWAYING_PLANTS), 'farther plant').map(
    (things) => `the sway of ${things}`,
  );
  const water = riverMetres
    ? [`the water of ${formatCount(Math.max(1, riverMetres / 1000))} km of rivers`]
    : [];
  const lost: Record<FormatFamily, string[]> = {
    blender: [...plants, ...counted(textureSets, 'texture set')],
    glb: [...plants, ...swaying, ...moving, ...looks],
    obj: [
      ...plants,
      ...counted(inventory.buildings, 'building').map((things) => `the paint of ${things}`),
      ...moving,
      ...still,
      ...looks,
    ],
    preset: [
      ...plants,
      ...water,
      ...counted(inventory.buildings, 'building'),
      ...counted(roads, 'road').map((things) => `the surface of ${things}`),
      ...moving,
      ...still,
      ...looks,
    ],
    table: plants,
  };
  return lost[family];
}
