// All the plants in view: meshes near the camera, cards beyond them, and the shadows of both.
import { Group, type Mesh, type WebGLRenderer } from 'three';
import { plantTileBounds, type PlantTile } from '../../../shared/landscape/forest';
import type { ForestView } from '../../../shared/protocol/view';
import { engine } from '../../store/connection';
import { reportError } from '../../store/notices';
import { useResults } from '../../store/results';
import type { SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { canopyColours, eyeInShade } from './ambience';
import { cardsFor } from './cards';
import { lendCards, type DrawnTile } from './drawnTile';
import { NearMeshes } from './nearMeshes';
import { PlantMaterials } from './plantMaterials';
import { PLANT_QUALITIES, type PlantQuality } from './plantQuality';
import { PlantShadows } from './plantShadows';
import { TileChoice } from './tileChoice';
import { TilePlants } from './tilePlants';
import { TileStream } from './tileStream';
import { Wardrobe } from './wardrobe';
import { isAutumn } from '../../../shared/world/surfaces';

type TileContent = Pick<DrawnTile, 'plants' | 'cards'>;

export class Plants extends Group {
  private readonly quality: PlantQuality;
  private readonly cards = new Group();
  private readonly choice = new TileChoice();
  private readonly materials: PlantMaterials;
  private readonly meshes: NearMeshes;
  private readonly wardrobe: Wardrobe;
  private readonly stream: TileStream<TileContent>;
  private readonly shadows: PlantShadows;
  private readonly unsubscribe: () => void;
  private readonly sight = new Watch();
  private readonly settled = new Watch();
  private forest: ForestView | null = null;
  /** Those that hold any plants, and those of them that are in view, nearest first. */
  private tiles: DrawnTile[] = [];
  private seen: DrawnTile[] = [];

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly shared: SceneUniforms,
    wake: () => void,
  ) {
    super();
    this.quality = PLANT_QUALITIES[shared.quality];
    this.materials = new PlantMaterials(shared);
    this.meshes = new NearMeshes(this.quality, this.materials.mesh);
    this.wardrobe = new Wardrobe(this.quality, this.materials, this.meshes, wake);
    this.shadows = new PlantShadows(renderer, shared, this.materials);
    this.stream = new TileStream<TileContent>({
      fetch: (forestKey, tiles) => this.fetch(forestKey, tiles),
      discard: ({ cards }) => cards.geometry.dispose(),
      arrived: wake,
    });
    this.add(this.meshes, this.cards);
    // Each forest tells what it shares with the one before, so none may be missed between frames.
    this.unsubscribe = useResults.subscribe(({ forest }) => this.follow(forest));
    this.follow(useResults.getState().forest);
  }

  get waiting(): boolean {
    return this.stream.waiting || this.wardrobe.waiting;
  }

  /** Says how many plants it will draw. What is `built` shares their shadow maps. */
  update(view: Viewpoint, trianglesSpent: number, built: readonly Mesh[]): number {
    const { shared, wardrobe, stream } = this;
    const { meshRange, plantRange, detail, most } = this.quality;
    const isDressed = wardrobe.update(this.renderer);
    const hasMoved = this.sight.sawChange([
      view.sightVersion,
      this.forest,
      stream.version,
      wardrobe.version,
      isDressed,
      this.visible,
      trianglesSpent,
    ]);
    if (hasMoved || stream.waiting) this.chooseTiles(view, isDressed);
    // Shadows come first, since each pass sets how many of a tile's cards are drawn.
    const shadowCalls = this.shadows.update(view, this.visible ? this.tiles : [], wardrobe.version, built);

    const drawn = this.seen.slice(0, most.tiles);
    if (hasMoved) {
      const near = drawn.filter(({ range }) => this.visible && range < meshRange).map(({ plants }) => plants);
      const mostCalls = most.calls - drawn.length - shadowCalls;
      shared.meshRange.value = this.meshes.show(view, near, { mostCalls, trianglesSpent });
      shared.eyeInShade.value = eyeInShade(view);
    }
    if (!this.waiting && this.settled.sawChange([this.forest])) this.meshes.tidy();
    this.shadows.shadeBoughs(this.meshes.finest);
    // The canopy takes over before the first tile that there is no draw call for.
    shared.plantRange.value = Math.min(plantRange, this.seen.at(most.tiles)?.range ?? Infinity);
    shared.plantDetail.value = lendCards(this.cards, drawn, detail, most.cards);
    shared.leavesTurned.value = Number(isAutumn(view.world));
    return drawn.reduce((sum, { cards }) => sum + cards.geometry.instanceCount, 0);
  }

  override dispose(): void {
    this.unsubscribe();
    this.stream.clear();
    for (const owned of [this.shadows, this.wardrobe, this.materials]) owned.dispose();
  }

  private follow(forest: ForestView | null): void {
    if (forest === this.forest) return;
    this.forest = forest;
    if (!forest) return;
    this.stream.carryOver(forest);
    this.wardrobe.follow(forest.species);
    const { needles, leaves } = canopyColours(forest.species);
    this.shared.needleColour.value.set(...needles);
    this.shared.leafColour.value.set(...leaves);
  }

  private chooseTiles(view: Viewpoint, isDressed: boolean): void {
    const { choice, forest } = this;
    const loaded = this.stream.update(forest ? choice.tilesFor(view, this.quality) : [], forest?.key ?? null);
    this.tiles = (isDressed ? loaded : [])
      .filter(({ content }) => content.plants.rows.length > 0)
      .map(({ tile, content: { plants, cards } }) => {
        const box = choice.boxOf(tile);
        return { plants, cards, box, range: box.distanceToPoint(this.shared.eye.value) };
      })
      .toSorted((a, b) => a.range - b.range);
    this.seen = this.tiles.filter(({ box }) => view.frustum.intersectsBox(box));
  }

  private async fetch(forestKey: string, tiles: PlantTile[]): Promise<TileContent[] | null> {
    const filled = await engine.request('plants', { forestKey, tiles }).catch((error: unknown) => {
      reportError(error);
      return tiles.map(() => new Float32Array());
    });
    const { forest, wardrobe } = this;
    if (!filled || forest?.key !== forestKey) return null;
    return filled.map((rows, index) => {
      const plants = new TilePlants(plantTileBounds(tiles[index]), rows, forest.species, wardrobe.cast);
      wardrobe.want(plants.slots);
      return { plants, cards: cardsFor(plants.rows, this.materials.card) };
    });
  }
}
