// The artist's own species. Each is a small project among the settings, so it carries its imported model with it.
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { messageOf } from '../../shared/protocol/errors';
import type { Library } from '../../shared/protocol/studio';
import type { Species } from '../../shared/species/species';
import { FORMAT_VERSION, parseWorld } from '../../shared/world/world';
import type { Engine } from '../evaluate/engine';
import { fileOf } from '../plants/models';
import { fileError } from './files';
import { assetsFor, readProject, writeProject } from './projectFile';

const EXTENSION = '.fell';

export class SpeciesLibrary {
  private readonly folder: string;

  constructor(
    private readonly engine: Engine,
    settingsFolder: string,
  ) {
    this.folder = join(settingsFolder, 'species');
  }

  /** Never fails: what cannot be read is left where it is, and reported. */
  async read(): Promise<Library> {
    const [species, faults]: [Species[], string[]] = [[], []];
    const names = await readdir(this.folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') faults.push(fileError('open', this.folder, error).message);
      return [];
    });
    for (const name of names.filter((found) => extname(found) === EXTENSION)) {
      try {
        species.push(await this.load(basename(name, EXTENSION)));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
    return { species: species.toSorted((a, b) => a.name.localeCompare(b.name, 'en')), faults };
  }

  async save(species: Species): Promise<void> {
    // A species that has lost its model must not replace one that has it.
    fileOf(this.engine, species);
    const path = this.pathOf(species.id);
    const world = parseWorld({ format: FORMAT_VERSION, size: [1, 1], species: [species] });
    await mkdir(this.folder, { recursive: true }).catch((error) =>
      Promise.reject(fileError('write', path, error)),
    );
    await this.setAsideIfUnreadable(species.id);
    await writeProject(path, { world, assets: assetsFor(this.engine, world) });
  }

  async remove(id: string): Promise<void> {
    const path = this.pathOf(id);
    await rm(path, { force: true }).catch((error) => Promise.reject(fileError('remove', path, error)));
  }

  private pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  private async load(id: string): Promise<Species> {
    const path = this.pathOf(id);
    const { world, assets } = await readProject(path);
    const species = world.species.find((own) => own.id === id);
    if (!species) throw fileError('open', path, `it holds no species whose id is “${id}”`);
    for (const bytes of assets.values()) this.engine.addAsset(bytes);
    return species;
  }

  /** The artist was never shown that file as a species to replace, and a newer release may be able to read it. */
  private async setAsideIfUnreadable(id: string): Promise<void> {
    const path = this.pathOf(id);
    try {
      await this.load(id);
    } catch {
      await rename(path, `${path}.damaged`).catch(() => undefined);
    }
  }
}
