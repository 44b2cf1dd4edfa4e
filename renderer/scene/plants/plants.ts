// All the plants in view: meshes near the camera, cards beyond them, and the shadows of both.
import { Group, type WebGLRenderer } from 'three';
import { plantTileBounds, type PlantTile } from '../../../shared/landscape/forest';
import { engine } from '../../store/connection';
import { reportError } from '../../store/notices';
import { useResults } from '../../store/results';
import type { SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { eyeInShade, isAutumn } from './ambience';
import { lendCards, type DrawnTile } from './drawnTile';
import { cardsFor } from './impostors';
import { PlantLooks } from './plantLooks';
import { PLANT_QUALITIES } from './plantQuality';
import { PlantShadows } from './plantShadows';
import { TileChoice } from './tileChoice';
import { TilePlants } from './tilePlants';
import { TileStream } from './tileStream';

type TileContent = Pick<DrawnTile, 'plants' | 'cards'>;

export class Plants extends Group {
  private readonly cards = new Group();
  private readonly choice = new TileChoice();
  private readonly stream: TileStream<TileContent>;
  private readonly shadows: PlantShadows;
  private looks: PlantLooks | null = null;
  private isDisposed = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly shared: SceneUniforms,
    wake: () => void,
  ) {
    super();
    this.add(this.cards);
    this.shadows = new PlantShadows(renderer, shared);
    this.stream = new TileStream<TileContent>({
      fetch: (forestKey, tiles) => this.fetch(forestKey, tiles),
      build: (tile, rows) => {
        const plants = new TilePlants(plantTileBounds(tile), rows);
        return { plants, cards: cardsFor(plants.rows, this.looks?.cardMaterial) };
      },
      discard: ({ cards }) => cards.geometry.dispose(),
      arrived: wake,
    });
  }

  get waiting(): boolean {
    return this.stream.waiting;
  }

  /** Says how many plants it will draw. */
  update(view: Viewpoint, forestKey: string | null): number {
    const { shared, looks } = this;
    const { meshRange, plantRange, detail, most } = PLANT_QUALITIES[shared.quality];
    const tiles = this.tilesFor(view, forestKey);
    // Shadows come first, since each pass sets how many of a tile's cards are drawn.
    this.shadows.update(view, this.visible ? tiles : [], looks?.shadowMaterial);

    const seen = tiles.filter(({ box }) => view.frustum.intersectsBox(box));
    const near = seen.filter(({ range }) => range < meshRange).map(({ plants }) => plants);
    shared.meshRange.value = looks?.showNear(view, near) ?? meshRange;
    // The canopy takes over before the first tile that there is no draw call for.
    shared.plantRange.value = Math.min(plantRange, seen.at(most.tiles)?.range ?? Infinity);
    const drawn = seen.slice(0, most.tiles);
    shared.plantDetail.value = lendCards(this.cards, drawn, detail, most.cards);
    shared.leavesTurned.value = Number(isAutumn(view.world));
    shared.eyeInShade.value = eyeInShade(view);
    return drawn.reduce((sum, { cards }) => sum + cards.geometry.instanceCount, 0);
  }

  override dispose(): void {
    this.isDisposed = true;
    this.stream.clear();
    this.shadows.dispose();
    this.looks?.dispose();
  }

  /** Those that hold any plants, nearest first. */
  private tilesFor(view: Viewpoint, forestKey: string | null): DrawnTile[] {
    const { choice, shared } = this;
    const wanted = forestKey === null ? [] : choice.tilesFor(view, PLANT_QUALITIES[shared.quality]);
    return this.stream
      .update(wanted, forestKey)
      .filter(({ content }) => content.plants.rows.length > 0)
      .map(({ tile, content: { plants, cards } }) => {
        const box = choice.boxOf(tile);
        return { plants, cards, box, range: box.distanceToPoint(shared.eye.value) };
      })
      .toSorted((a, b) => a.range - b.range);
  }

  private async fetch(forestKey: string, tiles: PlantTile[]): Promise<Float32Array[] | null> {
    try {
      const [plants] = await Promise.all([engine.request('plants', { forestKey, tiles }), this.loadLooks()]);
      return plants;
    } catch (error) {
      reportError(error);
      return tiles.map(() => new Float32Array());
    }
  }

  private async loadLooks(): Promise<void> {
    if (this.looks) return;
    const species = await Promise.all(
      (useResults.getState().forest?.species ?? []).map(async (one) => ({
        species: one,
        model: await engine.request('plantModel', one),
      })),
    );
    if (this.isDisposed || this.looks || species.length === 0) return;
    this.add((this.looks = new PlantLooks(this.renderer, species, this.shared)));
  }
}
