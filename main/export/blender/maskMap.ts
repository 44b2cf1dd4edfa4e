// A picture that tells Blender's ground material where rock (red), rivers (green) and snow (blue) are, and
// where the ground is open and not forest floor (alpha).
import { columnOf, rowOf, type Size } from '../../../shared/landscape/grid';
import { RIVER_STRIDE, type Landscape, type River } from '../../../shared/landscape/landscape';
import type { Picture } from '../../../shared/landscape/picture';
import { sampleAt } from '../../../shared/landscape/sampling';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../../solvers/checkpoint';
import { mapPixels } from '../colourMap';

const CHANNEL = { rock: 0, river: 1, snow: 2, open: 3 } as const;

/** The material shows this mask only from afar, where a river of true width would be lost between pixels. */
const RIVER_EXAGGERATION = 3;
const LEAST_RIVER_TEXELS = 1.5;

function paintDisc({ width, height, rgba }: Picture, u: number, v: number, radius: number): void {
  const right = Math.min(width - 1, u + radius + 1);
  const bottom = Math.min(height - 1, v + radius + 1);
  for (let row = Math.max(0, Math.floor(v - radius)); row <= bottom; row++) {
    for (let column = Math.max(0, Math.floor(u - radius)); column <= right; column++) {
      const covered = clamp(radius + 0.5 - Math.hypot(column - u, row - v));
      const i = 4 * (row * width + column) + CHANNEL.river;
      rgba[i] = Math.max(rgba[i], 255 * covered);
    }
  }
}

function paintRiver(picture: Picture, size: Size, { points }: River): void {
  const texel = size[0] / picture.width;
  for (let from = 0, to = RIVER_STRIDE; to < points.length; from = to, to += RIVER_STRIDE) {
    const radius = (LEAST_RIVER_TEXELS + (RIVER_EXAGGERATION * points[to + 2]) / texel) / 2;
    const run = Math.hypot(points[to] - points[from], points[to + 1] - points[from + 1]) / texel;
    const steps = Math.max(1, Math.ceil(run / radius));
    for (let step = 0; step <= steps; step++) {
      const east = 0.5 + mix(points[from], points[to], step / steps) / size[0];
      const south = 0.5 - mix(points[from + 1], points[to + 1], step / steps) / size[1];
      paintDisc(picture, east * picture.width - 0.5, south * picture.height - 0.5, radius);
    }
  }
}

export function paintMaskMap(landscape: Landscape): Picture {
  const { grid, size, parts } = landscape;
  const [width, height] = mapPixels(landscape);
  const picture = { width, height, rgba: new Uint8Array(4 * width * height) };
  for (let v = 0; v < height; v++) {
    checkpoint();
    const row = rowOf(grid, size[1] * (0.5 - (v + 0.5) / height));
    for (let u = 0, i = 4 * v * width; u < width; u++, i += 4) {
      const column = columnOf(grid, size[0] * ((u + 0.5) / width - 0.5));
      if (parts.rock) picture.rgba[i + CHANNEL.rock] = 255 * clamp(sampleAt(grid, parts.rock, column, row));
      if (parts.snow) picture.rgba[i + CHANNEL.snow] = 255 * clamp(sampleAt(grid, parts.snow, column, row));
      const canopy = parts.canopy ? clamp(sampleAt(grid, parts.canopy, column, row)) : 0;
      picture.rgba[i + CHANNEL.open] = 255 * (1 - canopy);
    }
  }
  for (const river of parts.waters?.rivers ?? []) {
    checkpoint();
    paintRiver(picture, size, river);
  }
  return picture;
}
