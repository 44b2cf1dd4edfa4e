// The values that `shaders/grass/sward.glsl` declares.
import { DataArrayTexture, Uniform, Vector2, Vector3 } from 'three';
import { toLinear } from '../../../shared/landscape/picture';
import { FLOWER_COLOURS, HALF_BENDING_WIND, TALLEST_GRASS, type Sward } from '../../../shared/motion/sward';
import { glslConstants, glslTable } from '../glslConstants';
import { MIPMAPPED } from '../ground/groundTextures';
import sward from '../shaders/grass/sward.glsl?raw';
import { textureUniform } from '../worldUniforms';

export const SWARD_SOURCE = [
  glslConstants({ tallestGrass: TALLEST_GRASS, halfBendingWind: HALF_BENDING_WIND }),
  glslTable(
    'FLOWER_COLOURS',
    FLOWER_COLOURS.map((colour) => toLinear(colour).map((part) => 0.75 * part)),
  ),
  sward,
].join('\n');

export class SwardUniforms {
  readonly values = {
    swardMap: textureUniform(),
    swardPlacing: new Uniform(new Vector3()),
    swardReaches: new Uniform(new Vector2(1, 1)),
  };
  shown: Sward | null = null;

  show(wanted: Sward | null): void {
    if (wanted === this.shown) return;
    const { swardMap, swardPlacing } = this.values;
    this.shown = wanted;
    swardMap.value?.dispose();
    swardMap.value = null;
    if (!wanted) return;
    const { grid, texels } = wanted;
    swardMap.value = Object.assign(new DataArrayTexture(texels, grid.columns, grid.rows, 2), MIPMAPPED, {
      needsUpdate: true,
    });
    swardPlacing.value.set(grid.west, grid.north, grid.cell);
  }

  dispose(): void {
    this.show(null);
  }
}
