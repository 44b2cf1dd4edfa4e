// The particles and flocks on show.
import { Group } from 'three';
import { placeInFilm } from '../../../shared/motion/film';
import type { SwarmFilm } from '../../../shared/motion/swarm';
import { swarmFilming } from '../../store/films';
import { useResults } from '../../store/results';
import type { SceneUniforms } from '../uniforms';
import type { ScenePart, Viewpoint } from '../viewpoint';
import { Animals } from './animals';
import { Particles } from './particles';

const reaches = (film: SwarmFilm, seconds: number): boolean =>
  placeInFilm(film, seconds)[0] + 1 < film.frames.length;

export class Swarms extends Group implements ScenePart {
  /** By layer. While one is filmed again, its last film stays on show. */
  private readonly shown = new Map<string, { drawing: Particles | Animals; film: SwarmFilm | null }>();

  constructor(
    private readonly shared: SceneUniforms,
    private readonly wake: () => void,
  ) {
    super();
  }

  update(view: Viewpoint): boolean {
    const { swarms } = useResults.getState().motion;
    const { shoots, isStopped } = swarmFilming.store.getState();
    this.keepOnly(swarms.map(({ layerId }) => layerId));
    const lacking = swarms.filter(({ layerId, key, look }) => {
      const own = this.shown.get(layerId) ?? {
        drawing: look.type === 'flock' ? new Animals(this.shared) : new Particles(this.shared, this.wake),
        film: null,
      };
      if (!this.shown.has(layerId)) this.add(own.drawing);
      this.shown.set(layerId, own);
      const film = shoots.find(({ order }) => order.key === key)?.film;
      const isFilmed = Boolean(film && reaches(film, view.seconds));
      if (film && (isFilmed || (!own.film && film.frames.length > 1))) own.film = film;
      own.drawing.visible = own.film !== null;
      return !(own.film && own.drawing.show(own.film, look, view)) || !isFilmed;
    });
    return isStopped || lacking.length === 0;
  }

  override dispose(): void {
    this.keepOnly([]);
  }

  private keepOnly(layerIds: readonly string[]): void {
    for (const [id, { drawing }] of this.shown) {
      if (layerIds.includes(id)) continue;
      drawing.removeFromParent().release();
      this.shown.delete(id);
    }
  }
}
