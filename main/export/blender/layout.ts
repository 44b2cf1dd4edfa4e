// The names of a bundle's files, relative to its folder.

export type BundleFiles = Record<string, Uint8Array | string>;

/** How a manifest begins. It tells a bundle from anything else that is called world.json. */
export const BUNDLE_FORMAT = { generator: 'Fellform', bundleFormat: 1 } as const;

export const MANIFEST = 'world.json';
export const GLB = 'world.glb';
export const SCRIPT = 'import_world.py';
export const GROUND_PICTURE = 'data/ground.png';
export const BARE_PICTURE = 'data/ground-bare.png';
export const MASK_PICTURE = 'data/ground-masks.png';
export const FOCUS_PICTURES = {
  picture: 'data/focus.png',
  masks: 'data/focus-masks.png',
  normals: 'data/focus-normals.png',
} as const;

export const SWARD_PICTURES = { look: 'data/grass.png', form: 'data/grass-form.png' } as const;

export const DATA = {
  terrain: 'data/terrain.bin',
  water: 'data/water.bin',
  roads: 'data/roads.bin',
  motion: 'data/motion.bin',
  swarms: 'data/swarms.bin',
  liquids: 'data/liquids.bin',
  buildings: 'data/buildings.bin',
  plants: 'data/plants.bin',
  prototypes: 'data/prototypes.bin',
} as const;

export const roadPicture = (surface: string): string => `data/path-${surface}.png`;

export const plantPicture = (species: string, part: 'bark' | 'leaves'): string =>
  `data/${species}-${part}.png`;

export const buildingPicture = (material: string): string => `data/building-${material}.png`;

/** By a file's first byte. */
const IMAGE_ENDINGS: Readonly<Record<number, string | undefined>> = { 0xff: 'jpg', 0x52: 'webp' };

export const spritePicture = (layerId: string, bytes: Uint8Array): string =>
  `data/sprite-${layerId}.${IMAGE_ENDINGS[bytes[0]] ?? 'png'}`;
