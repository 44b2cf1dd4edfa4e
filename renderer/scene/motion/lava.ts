// The lava on show, between the two frames of its film that the playhead is at.
import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  FloatType,
  Group,
  Mesh,
  RedFormat,
  Sphere,
  Uniform,
  Vector2,
  type ShaderMaterial,
} from 'three';
import { placeInFilm } from '../../../shared/motion/film';
import {
  arrivalsOf,
  GLOW,
  placesOf,
  RISES_PER_METRE,
  SLOPE_STEPS,
  SOLID_BELOW,
  surfaceOver,
  trianglesOf,
  VERTEX_STRIDE,
  type LavaFilm,
  type LavaFrame,
} from '../../../shared/motion/lava';
import { lavaFilming } from '../../store/films';
import { glslConstants } from '../glslConstants';
import canopy from '../shaders/canopy.glsl?raw';
import solid from '../shaders/ground/solid.glsl?raw';
import lava from '../shaders/lava/lava.glsl?raw';
import overGround from '../shaders/overGround.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { ScenePart, Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import { Crust } from './crust';

const SOURCE = [
  glslConstants({ risesPerMetre: RISES_PER_METRE, slopeSteps: SLOPE_STEPS, solidBelow: SOLID_BELOW }),
  glslConstants({ glow: GLOW.colour, glowPowers: GLOW.powers }),
  solid,
  canopy,
  overGround,
  lava,
].join('\n');

const FRAME_ATTRIBUTES = ['now', 'next'];

function geometryOf(film: LavaFilm): BufferGeometry {
  const places = placesOf(film);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(places, 2))
    .setIndex(new BufferAttribute(trianglesOf(film.tiles.length / 2), 1));
  for (const name of FRAME_ATTRIBUTES)
    geometry.setAttribute(
      name,
      new BufferAttribute(new Int16Array((VERTEX_STRIDE * places.length) / 2), VERTEX_STRIDE),
    );
  return Object.assign(geometry, { boundingSphere: new Sphere() });
}

class Flow extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly crust: Crust;
  private readonly own = { frameShare: new Uniform(0), filmOrigin: new Uniform(new Vector2()) };
  private readonly watches = { film: new Watch(), frames: new Watch() };

  constructor(shared: SceneUniforms) {
    super();
    this.crust = new Crust(shared.quality);
    const defines = { NOISE_CELLS: '1.0', BLOCK_CELLS: '1.0' };
    this.material = sceneMaterial(SOURCE, shared, {
      defines,
      uniforms: { ...this.own, ...this.crust.uniforms },
    });
    this.frustumCulled = false;
  }

  /** Says whether the film has got as far as the playhead. Until it has, its latest is shown. */
  show(film: LavaFilm, view: Viewpoint): boolean {
    const [frame, share] = placeInFilm(film, view.seconds);
    const latest = film.frames.at(-1) ?? film.preview;
    this.visible = latest !== null && film.tiles.length > 0;
    if (latest && this.visible)
      this.pose(film, view, [film.frames.at(frame) ?? latest, film.frames.at(frame + 1) ?? latest], share);
    return frame + 1 < film.frames.length;
  }

  release(): void {
    for (const part of [this.geometry, this.material, this.crust]) part.dispose();
  }

  private pose(film: LavaFilm, view: Viewpoint, frames: readonly LavaFrame[], share: number): void {
    if (this.watches.film.sawChange([film])) {
      this.geometry.dispose();
      this.geometry = geometryOf(film);
    }
    if (this.watches.frames.sawChange([film, ...frames])) {
      for (const [index, name] of FRAME_ATTRIBUTES.entries()) {
        const attribute = this.geometry.getAttribute(name);
        surfaceOver(film, frames[index], attribute.array as Int16Array);
        attribute.needsUpdate = true;
      }
    }
    this.own.frameShare.value = share;
    this.own.filmOrigin.value.set(...film.origin);
    this.crust.update(view, film, frames, share);
  }
}

export class Lava extends Group implements ScenePart {
  private readonly flows: Flow[] = [];
  private readonly films = new Watch();

  constructor(
    private readonly shared: SceneUniforms,
    _wake: () => void,
  ) {
    super();
  }

  update(view: Viewpoint): boolean {
    const { flows } = this;
    const { shoots, isStopped } = lavaFilming.store.getState();
    const films = shoots.flatMap(({ film }) => film ?? []);
    // A flow that is being filmed again keeps its mesh, and so its compiled shader.
    for (const flow of flows.splice(shoots.length)) flow.removeFromParent().release();
    while (flows.length < shoots.length) this.add((flows[flows.length] = new Flow(this.shared)));
    if (this.films.sawChange(films)) this.showArrivals(films);
    const lacking = flows.filter((flow, index) => {
      const { film } = shoots[index];
      flow.visible = false;
      return !film || !flow.show(film, view);
    });
    return isStopped || lacking.length === 0;
  }

  override dispose(): void {
    for (const flow of this.flows) flow.release();
    this.showArrivals([]);
  }

  private showArrivals(films: readonly LavaFilm[]): void {
    const { lavaArrivals, lavaPlacing } = this.shared;
    const arrivals = arrivalsOf(films);
    lavaArrivals.value?.dispose();
    lavaArrivals.value = null;
    lavaPlacing.value.set(0, 0, 0);
    if (!arrivals) return;
    const { grid, values } = arrivals;
    lavaArrivals.value = Object.assign(
      new DataTexture(values, grid.columns, grid.rows, RedFormat, FloatType),
      { needsUpdate: true },
    );
    lavaPlacing.value.set(grid.west, grid.north, 1 / grid.cell);
  }
}
