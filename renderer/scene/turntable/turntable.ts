// One plant on a turning disc, beside a person. It has a canvas of its own, and draws only when something changes.
import {
  CircleGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { PlantPictures } from '../../../shared/landscape/plantModel';
import { clamp, RADIANS_PER_DEGREE } from '../../../shared/math/scalar';
import type { Specimen } from '../../../shared/protocol/studio';
import { FIGURE_METRES, humanFigure } from './figure';
import { foliageMaterial, geometryOf, textureOf, woodMaterial } from './plantMeshes';

const FIELD_OF_VIEW_DEG = 26;
const TURN_SECONDS = 30;
const RADIANS_PER_PIXEL = 0.008;
const ELEVATIONS = [0, 1.4] as const;
const ZOOMS = [0.06, 2] as const;
/** Room around the plant, as a multiple of what it needs. */
const MARGIN = 1.16;
/** After a frame that took longer than this, the turning rests for as long, so that slow graphics leave time for work. */
const SLOW_FRAME_MS = 50;

export interface Exhibit {
  readonly specimen: Specimen;
  readonly pictures: PlantPictures;
  /** In metres: its own height, and the height and radius that the view makes room for. */
  readonly height: number;
  readonly room: { readonly height: number; readonly radius: number };
}

export class Turntable {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG);
  private readonly sun = new DirectionalLight('#fff4e2', 3.1);
  private readonly wood = new Mesh(undefined, woodMaterial());
  private readonly foliage = new Mesh(undefined, foliageMaterial());
  private readonly plant = new Group().add(this.wood, this.foliage);
  private readonly figure = humanFigure();
  private readonly disc = new Mesh(new CircleGeometry(1, 64), new MeshLambertMaterial({ color: '#6c6e68' }));
  private readonly scene = new Scene();
  private readonly resizing = new ResizeObserver(() => this.wake());
  private exhibit: Exhibit | null = null;
  private elevation = 0.12;
  private zoom = 1;
  private turnedAt: number | null = null;
  private restUntil = 0;
  private isStale = false;
  private frame = 0;

  /** It throws if the canvas can have no WebGL. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = NeutralToneMapping;
    for (const part of [this.wood, this.foliage, this.sun]) part.castShadow = true;
    for (const part of [this.wood, this.foliage, this.disc]) part.receiveShadow = true;
    Object.assign(this.sun.shadow, { intensity: 0.8, radius: 2, bias: -0.004 }).mapSize.set(1024, 1024);
    const sky = new HemisphereLight('#e4edff', '#8a8570', 2.3);
    sky.position.set(0, 0, 1);
    this.camera.up.set(0, 0, 1);
    this.scene.add(this.plant, this.figure, this.disc, this.sun, sky);
    this.resizing.observe(canvas);
  }

  show(exhibit: Exhibit): void {
    const { specimen, pictures, height } = exhibit;
    for (const [name, picture] of [
      ['wood', 'bark'],
      ['foliage', 'leaves'],
    ] as const) {
      const part = this[name];
      if (specimen !== this.exhibit?.specimen) {
        part.geometry.dispose();
        part.geometry = geometryOf(specimen.mesh[name]);
      }
      if (pictures === this.exhibit?.pictures) continue;
      part.material.map?.dispose();
      part.material.map = textureOf(pictures[picture]);
    }
    this.plant.scale.setScalar(height);
    this.exhibit = exhibit;
    this.wake();
  }

  setTurning(isTurning: boolean): void {
    this.turnedAt = isTurning ? performance.now() : null;
    this.wake();
  }

  drag(right: number, down: number): void {
    this.plant.rotation.z += RADIANS_PER_PIXEL * right;
    this.elevation = clamp(this.elevation + RADIANS_PER_PIXEL * down, ...ELEVATIONS);
    this.wake();
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, ...ZOOMS);
    this.wake();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private wake(): void {
    this.isStale = true;
    this.frame ||= requestAnimationFrame(() => this.tick());
  }

  private tick(): void {
    const now = performance.now();
    this.frame = this.turnedAt === null ? 0 : requestAnimationFrame(() => this.tick());
    if (!this.isStale && now < this.restUntil) return;
    if (this.turnedAt !== null) {
      this.plant.rotation.z += (2 * Math.PI * (now - this.turnedAt)) / 1000 / TURN_SECONDS;
      this.turnedAt = now;
      requestAnimationFrame(() => {
        const took = performance.now() - now;
        if (took > SLOW_FRAME_MS) this.restUntil = performance.now() + took;
      });
    }
    this.isStale = false;
    if (this.exhibit) this.draw(this.exhibit);
  }

  private draw({ room }: Exhibit): void {
    const { renderer, camera, sun, elevation, zoom } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    if (
      this.canvas.width !== Math.floor(width * devicePixelRatio) ||
      this.canvas.height !== Math.floor(height * devicePixelRatio)
    )
      renderer.setDrawingBufferSize(width, height, devicePixelRatio);

    // The figure stands under the edge of a tree's crown, and clear of anything lower than itself.
    const aside = (room.height > 4 * FIGURE_METRES ? 0.45 : 1) * room.radius + 0.5;
    const [tall, wide] = [Math.max(room.height, FIGURE_METRES), Math.max(room.radius, aside + 0.4)];
    const size = Math.max(tall, wide);
    this.figure.position.set(aside, -0.2 * aside, 0);
    this.disc.scale.setScalar(Math.max(1.1 * wide, 0.3 * tall));
    sun.position.set(-size, -size, 1.6 * size);
    Object.assign(sun.shadow.camera, {
      left: -1.3 * size,
      right: 1.3 * size,
      top: 1.3 * size,
      bottom: -1.3 * size,
      near: 0,
      far: 4 * size,
    }).updateProjectionMatrix();

    const halfTall = Math.max(tall / 2 + wide * Math.sin(elevation) * 0.7, (wide * height) / width);
    const distance = (zoom * MARGIN * halfTall) / Math.tan((FIELD_OF_VIEW_DEG / 2) * RADIANS_PER_DEGREE);
    // Zooming in comes down to the foot, where the bark and the low plants are.
    const middle = Math.min(1, zoom) * 0.48 * tall;
    camera.position.set(0, -distance * Math.cos(elevation), middle + distance * Math.sin(elevation));
    camera.lookAt(0, 0, middle);
    Object.assign(camera, {
      aspect: width / height,
      near: distance / 50,
      far: distance + 4 * size,
    }).updateProjectionMatrix();
    renderer.render(this.scene, camera);
  }
}
