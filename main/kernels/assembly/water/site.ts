// The ground and the standing water that rivers run through, read at places in metres.
import { Floats, ReadonlyInts } from '../simd/arrays';
import { clamp, greater, lesser } from './numbers';

/** It takes SITE_WORDS of solvers/water/courses.ts. */
@unmanaged
export class Site {
  height: Floats = changetype<Floats>(0);
  level: Floats = changetype<Floats>(0);
  columns!: i32;
  rows!: i32;
  cell!: f64;
  west!: f64;
  north!: f64;
  halfWidth!: f64;
  halfLength!: f64;
  /** The level where there is no standing water. */
  dry!: f64;
}

export function siteIn(words: ReadonlyInts): Site {
  return changetype<Site>(words);
}

export function columnOf(site: Site, x: f64): f64 {
  return clamp((x - site.west) / site.cell, 0, site.columns - 1);
}

export function rowOf(site: Site, y: f64): f64 {
  return clamp((site.north - y) / site.cell, 0, site.rows - 1);
}

export function isInside(site: Site, x: f64, y: f64): bool {
  return abs(x) <= site.halfWidth && abs(y) <= site.halfLength;
}

/** The height of the ground's triangles, as `groundAt` in shared/landscape/sampling.ts. */
export function groundAt(site: Site, x: f64, y: f64): f64 {
  const column = columnOf(site, x);
  const row = rowOf(site, y);
  const left = min(site.columns - 2, i32(column));
  const top = min(site.rows - 2, i32(row));
  const east = column - left;
  const south = row - top;
  const i = top * site.columns + left;
  const first: f64 = site.height[i];
  const corner: f64 = site.height[east > south ? i + 1 : i + site.columns];
  const last: f64 = site.height[i + site.columns + 1];
  return first + greater(east, south) * (corner - first) + lesser(east, south) * (last - corner);
}

/** The standing water at the nearest sample. */
export function levelAt(site: Site, x: f64, y: f64): f64 {
  return site.level[i32(rowOf(site, y) + 0.5) * site.columns + i32(columnOf(site, x) + 0.5)];
}

/** The highest standing water at or beside the nearest sample. */
export function levelAround(site: Site, x: f64, y: f64): f64 {
  const column = i32(columnOf(site, x) + 0.5);
  const middle = i32(rowOf(site, y) + 0.5);
  let highest = site.dry;
  for (let row = max(0, middle - 1); row <= min(site.rows - 1, middle + 1); row++) {
    const last = row * site.columns + min(site.columns - 1, column + 1);
    for (let i = row * site.columns + max(0, column - 1); i <= last; i++)
      highest = greater(highest, site.level[i]);
  }
  return highest;
}

export function isFlooded(site: Site, x: f64, y: f64): bool {
  return levelAt(site, x, y) !== site.dry;
}
