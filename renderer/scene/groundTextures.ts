// Keeps the displayed ground on the graphics card.
import {
  Box2,
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  SRGBColorSpace,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { sameGrid, type Field, type Grid, type Rect } from '../../shared/landscape/grid';
import type { Vec3 } from '../../shared/math/vector';
import type { Canvas, Shown } from '../store/displayedGround';
import { shadowDepth } from './sunShadow';
import type { SceneUniforms } from './uniforms';

export function fieldTexture({ columns, rows }: Grid, field: Field | null): DataTexture {
  const texture = new DataTexture(field, columns, rows, RedFormat, FloatType);
  return Object.assign(texture, { magFilter: LinearFilter, minFilter: LinearFilter });
}

export function byteTexture({ columns, rows }: Grid): DataTexture {
  const filters = { magFilter: LinearFilter, minFilter: LinearMipmapLinearFilter, generateMipmaps: true };
  return Object.assign(new DataTexture(null, columns, rows), filters);
}

export function fill(texture: DataTexture, data: Field | Uint8Array): void {
  texture.image.data = data;
  texture.needsUpdate = true;
}

type Textures = Record<Canvas | 'colour' | 'cover' | 'shadow', DataTexture>;

export class GroundTextures {
  private held: { shown: Shown; textures: Textures } | null = null;
  private touched: Partial<Record<Canvas, Box2[]>> = {};
  private shadedFor: Vec3 | null = null;

  constructor(private readonly uniforms: SceneUniforms) {}

  touch(canvas: Canvas, { left, top, right, bottom }: Rect): void {
    const box = new Box2(new Vector2(left, top), new Vector2(right, bottom));
    const boxes = (this.touched[canvas] ??= []);
    // Mirrored dabs lie far apart, and one box round them all would hold most of the world.
    const met = boxes.find((other) => other.intersectsBox(box));
    if (met) met.union(box);
    else boxes.push(box);
  }

  /** Uploads what has changed: everything for new ground, and only the touched rectangle under a brush. */
  update(renderer: WebGLRenderer, shown: Shown, toSun: Vec3): void {
    const textures =
      this.held && sameGrid(this.held.shown.grid, shown.grid)
        ? this.held.textures
        : this.allocate(shown.grid);
    if (shown !== this.held?.shown) {
      for (const name of ['height', 'overlay', 'colour', 'cover'] as const) fill(textures[name], shown[name]);
      this.uniforms.worldSize.value.set(...shown.size);
      this.shadedFor = null;
    } else {
      for (const canvas of ['height', 'overlay'] as const) {
        // Update ranges assume four channels, so the rectangle is copied from a texture that is never uploaded.
        for (const box of this.touched[canvas] ?? [])
          renderer.copyTextureToTexture(
            fieldTexture(shown.grid, shown[canvas]),
            textures[canvas],
            box,
            box.min,
          );
      }
    }
    if (toSun !== this.shadedFor) fill(textures.shadow, shadowDepth(shown, toSun));
    this.held = { shown, textures };
    this.touched = {};
    this.shadedFor = toSun;
  }

  dispose(): void {
    for (const texture of Object.values(this.held?.textures ?? {})) texture.dispose();
    this.held = null;
  }

  private allocate(grid: Grid): Textures {
    this.dispose();
    const { uniforms } = this;
    uniforms.gridOrigin.value.set(grid.west, grid.north);
    uniforms.gridSamples.value.set(grid.columns, grid.rows);
    uniforms.cellSize.value = grid.cell;
    return {
      height: (uniforms.heightMap.value = fieldTexture(grid, null)),
      overlay: (uniforms.overlayMap.value = fieldTexture(grid, null)),
      shadow: (uniforms.shadowDepthMap.value = fieldTexture(grid, null)),
      colour: (uniforms.colourMap.value = Object.assign(byteTexture(grid), { colorSpace: SRGBColorSpace })),
      cover: (uniforms.coverMap.value = byteTexture(grid)),
    };
  }
}
