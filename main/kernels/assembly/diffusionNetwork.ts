// Places constraints in the network of solvers/sketch/network.ts. Its arrays are laid out as in diffusion.ts.
import { Floats, Ints, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';

/** One point of a constraint, in cells of the finest grid. */
@unmanaged
class Knot {
  column!: f32;
  row!: f32;
  value!: f32;
  conductance!: f32;
}

/** The crossings of one link, as sums weighted by their conductances. */
@unmanaged
class Crossing {
  conductance!: f32;
  share!: f32;
  value!: f32;
}

/** The conductance of a firm line, where a whole link has 1. */
const FIRM: f32 = 1e4;
/** The nearest that a crossing comes to a sample, in cells. */
const NEAREST: f32 = 1e-3;
/** ln 2 / 2π: the resistance of the ring between one cell and the next size up. */
const RING: f32 = 0.1103178;

function knotIn(knots: ReadonlyFloats, index: i32): Knot {
  return changetype<Knot>(changetype<usize>(knots) + index * offsetof<Knot>());
}

function crossingIn(crossings: Floats, index: i32): Crossing {
  return changetype<Crossing>(changetype<usize>(crossings) + index * offsetof<Crossing>());
}

function between(from: f32, to: f32, share: f32): f32 {
  return from + (to - from) * share;
}

function tieTo(tie: Floats, source: Floats, i: i32, conductance: f32, value: f32): void {
  tie[i] = tie[i] + conductance;
  source[i] = source[i] + conductance * value;
}

/** Notes where a segment crosses the links that run east, or south, and says how often. */
function crossSegment(
  crossings: Floats,
  from: Knot,
  to: Knot,
  isEast: bool,
  scale: f32,
  columns: i32,
  rows: i32,
  stride: i32,
): i32 {
  const start = (isEast ? from.row : from.column) / scale;
  const end = (isEast ? to.row : to.column) / scale;
  if (start === end) return 0;
  const outset = (isEast ? from.column : from.row) / scale;
  const run = (isEast ? to.column : to.row) / scale - outset;
  const links = (isEast ? columns : rows) - 1;
  const last = min(f32((isEast ? rows : columns) - 1), max(start, end));
  let found = 0;
  for (let line = max<f32>(0, Mathf.ceil(min(start, end))); line <= last; line++) {
    const t = (line - start) / (end - start);
    const along = outset + t * run;
    // A slanting line crosses more links for its length, so each stands for less of it.
    const length = Mathf.sqrt(run * run + (end - start) * (end - start)) / (abs(run) + abs(end - start));
    const conductance = length * min(FIRM, scale * between(from.conductance, to.conductance, t));
    if (!(along >= 0 && along <= f32(links) && conductance > 0)) continue;
    const link = min(i32(along), links - 1);
    const crossing = crossingIn(
      crossings,
      isEast ? (i32(line) + 1) * stride + link : (link + 1) * stride + i32(line),
    );
    crossing.conductance += conductance;
    crossing.share += conductance * (along - f32(link));
    crossing.value += conductance * between(from.value, to.value, t);
    found++;
  }
  return found;
}

/** Cuts the links of one direction, and counts in `found` how often each constraint does. It leaves `crossings` zero. */
export function cutLinks(
  knots: ReadonlyFloats,
  starts: ReadonlyInts,
  count: i32,
  found: Ints,
  crossings: Floats,
  links: Floats,
  tie: Floats,
  source: Floats,
  isEast: bool,
  depth: i32,
  columns: i32,
  rows: i32,
  stride: i32,
): void {
  for (let constraint = 0; constraint < count; constraint++) {
    for (let k = starts[constraint] + 1; k < starts[constraint + 1]; k++) {
      checkpointAt(k << 6);
      const crossed = crossSegment(
        crossings,
        knotIn(knots, k - 1),
        knotIn(knots, k),
        isEast,
        f32(1 << depth),
        columns,
        rows,
        stride,
      );
      found[constraint] = found[constraint] + crossed;
    }
  }
  for (let i = stride; i < (rows + 1) * stride; i++) {
    checkpointAt(i);
    const crossing = crossingIn(crossings, i);
    const conductance = crossing.conductance;
    if (conductance === 0) continue;
    const place = min<f32>(1 - NEAREST, max(NEAREST, crossing.share / conductance));
    const near = links[i] / place;
    const far = links[i] / (1 - place);
    const total = near + far + conductance;
    links[i] = (near * far) / total;
    tieTo(tie, source, i, (near * conductance) / total, crossing.value / conductance);
    tieTo(tie, source, i + (isEast ? 1 : stride), (far * conductance) / total, crossing.value / conductance);
    crossing.conductance = crossing.share = crossing.value = 0;
  }
}

/**
 * What crossed no link holds the corners of its cell. On a grid `depth` times halved it must pull no harder than on
 * the finest, so the rings between the two cells resist it, as around a well (Peaceman 1978).
 */
export function tiePoints(
  knots: ReadonlyFloats,
  starts: ReadonlyInts,
  count: i32,
  found: ReadonlyInts,
  tie: Floats,
  source: Floats,
  depth: i32,
  columns: i32,
  rows: i32,
  stride: i32,
): void {
  for (let constraint = 0; constraint < count; constraint++) {
    if (found[constraint] > 0) continue;
    for (let k = starts[constraint]; k < starts[constraint + 1]; k++) {
      const knot = knotIn(knots, k);
      const column = knot.column / f32(1 << depth);
      const row = knot.row / f32(1 << depth);
      if (!(column >= 0 && column <= f32(columns - 1) && row >= 0 && row <= f32(rows - 1))) continue;
      const pull: f32 = 1 / (1 / knot.conductance + f32(depth) * RING);
      for (let corner = 0; corner < 4; corner++) {
        const x = min(i32(column), columns - 2) + (corner & 1);
        const y = min(i32(row), rows - 2) + (corner >> 1);
        const share: f32 = (1 - abs(f32(x) - column)) * (1 - abs(f32(y) - row));
        tieTo(tie, source, (y + 1) * stride + x, share * pull, knot.value);
      }
    }
  }
}
