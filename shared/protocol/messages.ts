// Everything that the page and the engine say to each other. The engine validates each request on arrival.
import { z } from 'zod';
import { exportSettingsSchema } from '../export/settings';
import type { PlantModel } from '../landscape/plantModel';
import type { Ground } from '../landscape/sampling';
import { speciesSchema } from '../species/species';
import { assetHash, type ImportedFile } from '../world/assets';
import type { ParamsOf } from '../world/layer';
import { worldSchema } from '../world/world';
import { ANALYSIS_REQUESTS, type AnalysisReplies } from './analysis';
import { deltaSchema } from '../world/delta';
import type { FocusEvents } from './focus';
import { FOREST_REQUESTS, type ForestReplies } from './forest';
import { PICTURE_REQUESTS, type PictureReplies } from './pictures';
import { PREFERENCE_REQUESTS, type PreferenceReplies } from './preferences';
import {
  pathSchema as path,
  PROJECT_REQUESTS,
  sourceSchema as source,
  type ProjectReplies,
} from './projects';
import { STACK_REQUESTS, type StackReplies } from './stack';
import { STUDIO_REQUESTS, type StudioReplies } from './studio';
import type { ViewUpdate } from './view';
import { MOTION_REQUESTS, type MotionReplies } from './motion';
import { IMPORT_REQUESTS, type ImportReplies } from './importing';

export type { Opened, RecentFile } from './projects';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

const nothing = z.null();

export type Source = z.infer<typeof source>;

const fileQuestion = z.strictObject({
  mode: z.enum(['open', 'save']),
  title: z.string(),
  /** The folder to start in and, when saving, the name to offer. */
  folder: path,
  name: z.string(),
  filter: z.strictObject({ name: z.string(), extensions: z.array(z.string()) }),
});
export type FileQuestion = z.infer<typeof fileQuestion>;

const tile = z.strictObject({ level: z.int().min(0).max(8), x: z.int(), y: z.int() });

export const REQUESTS = {
  start: nothing,
  importHeightmap: source,
  /** Keeps any file as an asset, unread. */
  importAsset: source,
  readAsset: assetHash,
  export: exportSettingsSchema.extend({ path, world: worldSchema }),
  cancelExport: nothing,
  saveAddOn: path,
  /** `fresh` says that the page has dropped what it was showing, as another document is open. */
  evaluate: z.strictObject({ world: worldSchema, revision: z.int(), fresh: z.boolean() }),
  /** The world that was last sent for evaluation, changed. */
  evaluateChange: z.strictObject({ change: deltaSchema, revision: z.int() }),
  cancelEvaluation: nothing,
  /** The height that one layer adds to the ground below it. */
  layerRelief: z.strictObject({ world: worldSchema, layerId: z.string() }),
  plantModel: speciesSchema,
  plants: z.strictObject({ forestKey: z.string(), tiles: z.array(tile).max(256) }),
  chooseFile: fileQuestion,
  listFolder: path,
  describeWindow: z.strictObject({ title: z.string(), unsaved: z.boolean() }),
  closeWindow: nothing,
  ...PROJECT_REQUESTS,
  ...IMPORT_REQUESTS,
  ...PICTURE_REQUESTS,
  ...ANALYSIS_REQUESTS,
  ...STACK_REQUESTS,
  ...STUDIO_REQUESTS,
  ...FOREST_REQUESTS,
  ...MOTION_REQUESTS,
  ...PREFERENCE_REQUESTS,
};
export type RequestName = keyof typeof REQUESTS;
export type Request<N extends RequestName> = z.infer<(typeof REQUESTS)[N]>;

export interface Setup {
  /** The host has file dialogs of its own, and a window that can be closed. */
  readonly desktop: boolean;
  readonly documentsFolder: string;
  readonly quality: Quality | null;
  /** A file to open at once. */
  readonly file: string | null;
  /** Under which this window's unsaved work is kept. */
  readonly recoveryId: string;
}

export interface FolderListing {
  readonly path: string;
  readonly parent: string | null;
  readonly separator: string;
  readonly entries: readonly { readonly name: string; readonly folder: boolean; readonly bytes: number }[];
}

interface CoreReplies {
  start: Setup;
  importHeightmap: { params: ParamsOf<'heightmap'>; notes: readonly string[] };
  importAsset: ImportedFile;
  /** Null if the project does not hold it. */
  readAsset: Uint8Array | null;
  /** Null if it was cancelled. */
  export: { files: readonly string[]; notes: readonly string[] } | null;
  layerRelief: Ground;
  plantModel: PlantModel;
  /** Null if that forest is no longer the one on show. */
  plants: Float32Array[] | null;
  chooseFile: string | null;
  listFolder: FolderListing;
}

export type Replies = Record<RequestName, unknown> &
  CoreReplies &
  AnalysisReplies &
  ProjectReplies &
  ImportReplies &
  PictureReplies &
  StackReplies &
  StudioReplies &
  ForestReplies &
  MotionReplies &
  PreferenceReplies;

export interface Progress {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
}

export const THUMBNAIL_SIDE = 32;

export interface LayerReport {
  readonly id: string;
  readonly milliseconds: number;
  readonly error: string | null;
  readonly warning?: string;
  /** RGBA, `THUMBNAIL_SIDE` square. */
  readonly thumbnail: Uint8Array | null;
}

export interface Events extends FocusEvents {
  view: ViewUpdate;
  layers: readonly LayerReport[];
  progress: Progress & { readonly revision: number };
  evaluationFailed: { readonly revision: number; readonly message: string };
  exportProgress: Progress;
  freezeProgress: Progress;
  /** The artist closed the window, and chose to save first. */
  saveAndClose: null;
}
export type EventName = keyof Events;

export const requestEnvelope = z.strictObject({
  id: z.int(),
  name: z.enum(Object.keys(REQUESTS) as RequestName[]),
  body: z.unknown(),
});

export const engineEnvelope = z.union([
  z.strictObject({ event: z.string(), body: z.unknown() }),
  z.strictObject({ id: z.int(), error: z.string() }),
  z.strictObject({ id: z.int(), body: z.unknown() }),
]);
