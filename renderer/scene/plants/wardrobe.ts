// Keeps the graphics card supplied with the models of the species on show. Each is fetched when a tile first holds it.
import type { WebGLRenderer } from 'three';
import type { PlantModel } from '../../../shared/landscape/plantModel';
import type { Species } from '../../../shared/species/species';
import { modelOf } from '../../store/plantModels';
import { layOutAtlas } from './atlasLayout';
import { CardAtlas } from './cardAtlas';
import { recast, type Cast } from './cast';
import { ModelTables } from './modelTables';
import type { NearMeshes } from './nearMeshes';
import type { PlantMaterials } from './plantMaterials';
import type { PlantQuality } from './plantQuality';

export class Wardrobe {
  cast: Cast = [];
  /** Counts changes to what is worn. */
  version = 0;
  private species: readonly Species[] = [];
  /** The ids that any tile has held. */
  private readonly seen = new Set<string>();
  private readonly arrived = new Map<string, PlantModel | null>();
  /** By slot. */
  private worn: (PlantModel | undefined)[] = [];
  private kit: { readonly atlas: CardAtlas; readonly tables: ModelTables } | null = null;
  private fetches = 0;
  private isStale = false;

  constructor(
    private readonly quality: PlantQuality,
    private readonly materials: PlantMaterials,
    private readonly meshes: NearMeshes,
    private readonly wake: () => void,
  ) {}

  get waiting(): boolean {
    return this.fetches > 0;
  }

  /** Takes the species of a new forest. One that has been edited keeps its old model until the new one comes. */
  follow(species: readonly Species[]): void {
    if (species === this.species) return;
    this.species = species;
    this.cast = recast(this.cast, species);
    this.isStale = true;
    for (const id of this.seen) if (!species.some((one) => one.id === id)) this.forget(id);
    void this.fetch(species.filter(({ id }) => this.seen.has(id)));
  }

  /** Fetches the models of some slots, if that has not been done. */
  want(slots: Iterable<number>): void {
    const unseen = [...slots].flatMap((slot) => this.cast[slot] ?? []).filter(({ id }) => !this.seen.has(id));
    for (const { id } of unseen) this.seen.add(id);
    void this.fetch(unseen);
  }

  /** Uploads and bakes what has come since the last frame. Says whether there is anything to draw with. */
  update(renderer: WebGLRenderer): boolean {
    if (this.isStale) this.dress(renderer);
    this.isStale = false;
    return this.kit !== null;
  }

  dispose(): void {
    this.kit?.atlas.dispose();
    this.kit?.tables.dispose();
    this.kit = null;
    this.worn = [];
    this.meshes.undress();
  }

  private forget(id: string): void {
    this.seen.delete(id);
    this.arrived.delete(id);
  }

  private async fetch(species: readonly Species[]): Promise<void> {
    if (species.length === 0) return;
    this.fetches++;
    await Promise.all(species.map(modelOf));
    // They may have been edited meanwhile.
    const current = this.species.filter(({ id }) => species.some((one) => one.id === id));
    const models = await Promise.all(current.map(modelOf));
    for (const [index, { id }] of current.entries()) this.arrived.set(id, models[index]);
    this.fetches--;
    this.isStale = true;
    this.wake();
  }

  private dress(renderer: WebGLRenderer): void {
    const { cast, quality, materials } = this;
    const layout = layOutAtlas(cast, quality.cardPixels, renderer.capabilities.maxTextureSize);
    if (JSON.stringify(layout) !== JSON.stringify(this.kit?.atlas.layout)) this.dispose();
    const due = cast.flatMap((species, slot) => {
      const model = species && this.arrived.get(species.id);
      return model && model !== this.worn[slot] ? [{ slot, species, model }] : [];
    });
    if (due.length === 0) return;

    const { atlas, tables } = (this.kit ??= {
      atlas: new CardAtlas(layout),
      tables: new ModelTables(cast.length),
    });
    for (const { slot, species, model } of due) {
      this.worn[slot] = model;
      tables.enter(slot, species, model, layout.blocks[slot]!);
      this.meshes.dress(slot, model.shapes);
    }
    materials.use(tables, atlas);
    const sitters = due.map(({ slot, model }) => ({
      slot,
      meshes: model.shapes.map(({ details }) => details[quality.cardDetail]),
    }));
    atlas.bake(renderer, sitters, materials.baking);
    this.version++;
  }
}
