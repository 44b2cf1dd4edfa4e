// What the sea needs in order to be drawn in waves: its grid, its maps and its trains.
import {
  DataArrayTexture,
  FloatType,
  PlaneGeometry,
  Uniform,
  Vector2,
  Vector4,
  type BufferGeometry,
} from 'three';
import { joined } from '../../../shared/math/joined';
import { seaState, significantHeight, whitecapThreshold, type Ocean } from '../../../shared/motion/ocean';
import type { Quality } from '../../../shared/protocol/messages';
import type { Shot } from '../viewpoint';
import { textureUniform } from '../worldUniforms';
import { shoreLayers, waveValues, type WaveValues } from './waveUniforms';

/** Across the view and up it, whatever the world's size. */
const GRID_CELLS: Record<Quality, [number, number]> = {
  low: [96, 128],
  medium: [192, 256],
  high: [384, 512],
};
/** Trains fade from the shading when a pixel is this many times as wide as it is. */
export const SEA_BLUR: Record<Quality, string> = { low: '2.5', medium: '1.4', high: '1.1' };

export class OceanSurface {
  readonly geometry: BufferGeometry;
  readonly uniforms = {
    trains: new Uniform<unknown>(null),
    families: new Uniform<unknown>(null),
    familyCount: new Uniform<unknown>(0),
    shorePlacing: new Uniform<unknown>(null),
    choppiness: new Uniform<unknown>(0),
    shoreMaps: textureUniform(),
    gridCells: new Uniform(new Vector2()),
    seaLook: new Uniform(new Vector4()),
  };
  private ocean: Ocean | null = null;
  private runUp = 0;

  constructor(quality: Quality) {
    const cells = GRID_CELLS[quality];
    this.uniforms.gridCells.value.set(...cells);
    // Turned, so that the nearest rows come first and hide the waves behind them.
    this.geometry = new PlaneGeometry(1, 1, ...cells).rotateZ(Math.PI).translate(0.5, 0.5, 0);
  }

  update(ocean: Ocean | null, { eye, seconds, world }: Shot): void {
    const { uniforms } = this;
    if (ocean !== this.ocean) this.load(ocean);
    if (!ocean) return;
    const { speed } = world.wind;
    for (const [name, value] of Object.entries(waveValues(ocean, eye, seconds, speed)))
      uniforms[name as keyof WaveValues].value = value;
    const heights = ocean.families.map(
      ({ trains }, i) => significantHeight(trains) * (i === 0 ? seaState(ocean, speed) : 1),
    );
    uniforms.seaLook.value.set(
      0.7 * Math.hypot(...heights),
      this.runUp,
      ocean.foam,
      whitecapThreshold(ocean, speed),
    );
  }

  dispose(): void {
    this.geometry.dispose();
    this.load(null);
  }

  private load(ocean: Ocean | null): void {
    const { shoreMaps } = this.uniforms;
    this.ocean = ocean;
    shoreMaps.value?.dispose();
    shoreMaps.value = null;
    if (!ocean) return;
    const layers = shoreLayers(ocean);
    const texture = new DataArrayTexture(joined(layers), ocean.grid.columns, ocean.grid.rows, layers.length);
    shoreMaps.value = Object.assign(texture, { type: FloatType, needsUpdate: true });
    this.runUp = 0;
    for (let at = 1; at < ocean.surf.length; at += 4) this.runUp = Math.max(this.runUp, ocean.surf[at]);
  }
}
