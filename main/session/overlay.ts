// Rows of maps that the page shows in place of its finished picture's. They are kept apart from that picture, so that
// showing a small edit costs by the rows that it touches and not by the whole map.
import { patchesBetween, type GroundMaps, type Patch } from '../../shared/protocol/view';
import { sharedCopy } from '../evaluate/sharing';

export interface Overlay {
  /** The row of the picture that its first one covers. */
  readonly top: number;
  readonly maps: GroundMaps;
}

/** Some rows of maps, which share the memory of the whole. */
export function stripOf(
  { grid, height, colour, cover }: GroundMaps,
  top: number,
  bottom: number,
): GroundMaps {
  const [start, end] = [top * grid.columns, bottom * grid.columns];
  return {
    grid: { ...grid, rows: bottom - top },
    height: height.subarray(start, end),
    colour: colour.subarray(4 * start, 4 * end),
    cover: cover.subarray(4 * start, 4 * end),
  };
}

export function copyOfMaps({ grid, height, colour, cover }: GroundMaps): GroundMaps {
  return { grid, height: sharedCopy(height), colour: sharedCopy(colour), cover: sharedCopy(cover) };
}

/** A picture as it looks with an overlay. Neither is changed. */
export function overlaid(picture: GroundMaps, overlay?: Overlay): GroundMaps {
  if (!overlay) return picture;
  const { top, maps } = overlay;
  if (maps.grid.rows === picture.grid.rows) return { ...maps, grid: picture.grid };
  const whole = copyOfMaps(picture);
  const covered = stripOf(whole, top, top + maps.grid.rows);
  for (const name of ['height', 'colour', 'cover'] as const) covered[name].set(maps[name]);
  return whole;
}

/** What turns a picture with one overlay, or none, into that picture with another. */
export function patchesOver(picture: GroundMaps, before: Overlay | undefined, after: Overlay): Patch[] {
  const both = before ? [before, after] : [after];
  const top = Math.min(...both.map((overlay) => overlay.top));
  const bottom = Math.max(...both.map((overlay) => overlay.top + overlay.maps.grid.rows));
  const [from, to] = [before, after].map((overlay) =>
    overlaid(stripOf(picture, top, bottom), overlay && { ...overlay, top: overlay.top - top }),
  );
  return patchesBetween(from, to).map(({ rect, ...patch }) => ({
    ...patch,
    rect: { ...rect, top: rect.top + top, bottom: rect.bottom + top },
  }));
}
