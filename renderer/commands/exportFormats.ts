import type { FormatFamily } from '../../shared/export/losses';
import type { ExportSettings } from '../../shared/export/settings';

interface Format {
  readonly label: string;
  readonly help: string;
  /** Empty for a folder. A map's depends on its type of file. */
  readonly extension: string;
  readonly family: FormatFamily | null;
  /** The settings that it has besides resolution, region and tiles. */
  readonly offers: readonly (keyof ExportSettings)[];
}

const SCENE = ['layers', 'meshError', 'frames', 'plantBudget'] as const;

export const FORMATS = {
  blend: {
    label: 'Blender scene',
    help: 'Everything, ready to render. An earlier export is updated, and keeps what you added to it.',
    extension: 'blend',
    family: 'blender',
    offers: SCENE,
  },
  bundle: {
    label: 'Blender bundle',
    help: 'A folder for the add-on to import and reload. Needs no Blender here.',
    extension: '',
    family: 'blender',
    offers: SCENE,
  },
  preset: {
    label: 'Game engine',
    help: 'Heights at a size that the engine takes, with weights, maps, plants, and the numbers to type in.',
    extension: '',
    family: 'preset',
    offers: ['preset', 'heightRange', 'plantBudget'],
  },
  map: {
    label: 'Map',
    help: 'Height, any other field, colour, normals, occlusion or weights, with north at the top.',
    extension: 'png',
    family: null,
    offers: ['field', 'heightRange'],
  },
  glb: {
    label: 'glTF',
    help: 'An adaptive terrain with baked maps, water, roads, buildings, the largest plants and one animation.',
    extension: 'glb',
    family: 'glb',
    offers: ['layers', 'meshError', 'frames'],
  },
  obj: {
    label: 'OBJ',
    help: 'Still meshes, with an MTL file and its pictures beside them.',
    extension: 'obj',
    family: 'obj',
    offers: ['layers', 'meshError'],
  },
  csv: {
    label: 'Plant table',
    help: 'Species, position, height and rotation of each plant.',
    extension: 'csv',
    family: 'table',
    offers: ['layers', 'plantBudget', 'meshes'],
  },
} as const satisfies Record<string, Format>;
export type FormatName = keyof typeof FORMATS;

export const offers = (format: FormatName, setting: keyof ExportSettings): boolean =>
  (FORMATS[format] as Format).offers.includes(setting);
