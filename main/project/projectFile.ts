// Projects on disk, as a zip (.fell) or as text (.json). docs/project-file.md describes both.
import { extname } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../../shared/protocol/errors';
import { assetsIn } from '../../shared/world/assets';
import { parseWorld, type World } from '../../shared/world/world';
import { hashOfAsset, type Engine } from '../evaluate/engine';
import { beginsLike, bufferOf } from '../formats/bytes';
import { isZip, readZip, writeZip } from '../formats/zip';
import { fileError, readInput, writeAtomically } from './files';
import { previewEntries, previewFrom, type Preview } from './storedPreview';

export type { Preview } from './storedPreview';

export interface Project {
  readonly world: World;
  /** Imported files, by content hash. */
  readonly assets: ReadonlyMap<string, Uint8Array>;
  /** A JPEG. */
  readonly thumbnail?: Uint8Array;
  readonly preview?: Preview;
}

export const PROJECT_EXTENSIONS = ['.fell', '.json'];

const WORLD_ENTRY = 'world.json';
const THUMBNAIL_ENTRY = 'thumbnail.jpg';
const assetEntry = (hash: string): string => `assets/${hash}`;
const JPEG_SIGNATURE = '\xff\xd8\xff';
const NOT_A_PROJECT = 'it is not a Fellform project';

const MEGABYTE = 2 ** 20;
/** Unpacked sizes. They hold for writing too, so that whatever is saved can be opened. */
const LARGEST_ENTRY_BYTES = 256 * MEGABYTE;
const MOST_ASSET_BYTES = 1536 * MEGABYTE;
/** A string cannot be much longer than the base64 of this. */
const MOST_EMBEDDED_BYTES = 256 * MEGABYTE;

const embeddedSchema = z.object({ assets: z.record(z.string(), z.string()).default({}) });

function checkSize(what: string, sizes: readonly number[], limit: number): void {
  if (sizes.reduce((sum, size) => sum + size, 0) > limit)
    throw new Error(`${what} would take more than ${limit / MEGABYTE} MB`);
}

/** The assets that a world names. One that cannot be found is left out, and its layer says so. */
function collectAssets(
  world: World,
  find: (hash: string) => Uint8Array | undefined,
): Map<string, Uint8Array> {
  const assets = new Map<string, Uint8Array>();
  for (const hash of assetsIn(world)) {
    const bytes = find(hash);
    if (bytes) assets.set(hash, bytes);
  }
  return assets;
}

export function assetsFor(engine: Engine, world: World): Map<string, Uint8Array> {
  return collectAssets(world, (hash) => engine.asset(hash));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    // The parser may quote several lines of the text.
    throw new Error(`its JSON is cut off or not valid (${messageOf(cause).replace(/\s+/g, ' ')})`, { cause });
  }
}

async function decodeArchive(bytes: Uint8Array): Promise<Project> {
  const entries = await readZip(bytes);
  const read = async (name: string): Promise<Uint8Array> => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${NOT_A_PROJECT}, as it has no ${name}`);
    checkSize(`its ${name}`, [entry.size], LARGEST_ENTRY_BYTES);
    return entry.read();
  };
  const world = parseWorld(parseJson(await read(WORLD_ENTRY)));
  const assetSizes = assetsIn(world).map((hash) => entries.get(assetEntry(hash))?.size ?? 0);
  checkSize('its imported files', assetSizes, MOST_ASSET_BYTES);
  const unpacked = new Map<string, Uint8Array | undefined>();
  for (const hash of assetsIn(world)) unpacked.set(hash, await entries.get(assetEntry(hash))?.read());
  // These two can be made again, so damage to them is no reason to refuse the project.
  const thumbnail = await read(THUMBNAIL_ENTRY).catch(() => undefined);
  const preview = await previewFrom(read).catch(() => undefined);
  return {
    world,
    assets: collectAssets(world, (hash) => unpacked.get(hash)),
    thumbnail: thumbnail && beginsLike(thumbnail, JPEG_SIGNATURE) ? thumbnail : undefined,
    preview,
  };
}

function decodeText(bytes: Uint8Array): Project {
  const { assets, ...document } = parseJson(bytes) as Record<string, unknown>;
  const world = parseWorld(document);
  const embedded = embeddedSchema.safeParse({ assets }).data?.assets;
  if (!embedded) throw new Error('its assets are not base64 text by hash');
  const find = (hash: string): Uint8Array | undefined =>
    hash in embedded ? new Uint8Array(Buffer.from(embedded[hash], 'base64')) : undefined;
  return { world, assets: collectAssets(world, find) };
}

const isJsonObject = (bytes: Uint8Array): boolean => /^\s*\{/.test(bufferOf(bytes).toString('utf8', 0, 4096));

/** Whether a file begins as a project of either form does. */
export const looksLikeProject = (bytes: Uint8Array): boolean => isZip(bytes) || isJsonObject(bytes);

/** Reads either form, whatever the file is called. */
export async function decodeProject(bytes: Uint8Array, fileName: string): Promise<Project> {
  try {
    if (bytes.length === 0) throw new Error('it is empty');
    if (!looksLikeProject(bytes)) throw new Error(NOT_A_PROJECT);
    const project = isZip(bytes) ? await decodeArchive(bytes) : decodeText(bytes);
    for (const [hash, asset] of project.assets)
      if (hashOfAsset(asset) !== hash) throw new Error(`its ${assetEntry(hash)} is damaged`);
    return project;
  } catch (error) {
    throw fileError('open', fileName, error);
  }
}

export async function readProject(path: string): Promise<Project> {
  return decodeProject(await readInput(path), path);
}

const lengthsOf = (assets: Project['assets']): number[] => [...assets.values()].map(({ length }) => length);

/** Indented, with each list of numbers, such as a point of a stroke, on one line. */
function printJson(document: object): string {
  const text = JSON.stringify(document, null, 2);
  return `${text.replace(/\[\n[-+\d.e,\s]+\]/g, (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`)}\n`;
}

function encodeArchive({ world, assets, thumbnail, preview }: Project): Promise<Uint8Array> {
  const document = Buffer.from(JSON.stringify(world));
  checkSize(`its ${WORLD_ENTRY}`, [document.length], LARGEST_ENTRY_BYTES);
  checkSize('its imported files', lengthsOf(assets), MOST_ASSET_BYTES);
  const files = new Map<string, Uint8Array>([[WORLD_ENTRY, document]]);
  for (const [hash, bytes] of assets) files.set(assetEntry(hash), bytes);
  if (thumbnail) files.set(THUMBNAIL_ENTRY, thumbnail);
  for (const [name, bytes] of preview ? previewEntries(preview) : []) files.set(name, bytes);
  return writeZip(files);
}

function encodeText({ world, assets }: Project): string {
  if (assets.size === 0) return printJson(world);
  checkSize('as text, its imported files', lengthsOf(assets), MOST_EMBEDDED_BYTES);
  const embedded = [...assets].map(([hash, bytes]) => [hash, bufferOf(bytes).toString('base64')]);
  return printJson({ ...world, assets: Object.fromEntries(embedded) });
}

async function encodeProject(path: string, project: Project): Promise<Uint8Array | string> {
  try {
    // A document that would be refused on opening must not replace one that opens.
    parseWorld(project.world);
    return extname(path).toLowerCase() === '.json' ? encodeText(project) : await encodeArchive(project);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves atomically. Saves land in the order in which they were asked for, however long each takes. */
export function writeProject(path: string, project: Project): Promise<void> {
  const save = lastSave.then(async () => writeAtomically(path, await encodeProject(path, project)));
  lastSave = save.catch(() => undefined);
  return save;
}
