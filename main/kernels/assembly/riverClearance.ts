// Lowers the ground's triangles until none pokes through a mesh. Between two such surfaces the overlap is greatest at
// a vertex or where two edges cross, so only those places are tested. Positions are in columns, rows and metres.
import { Floats, ReadonlyFloats, ReadonlyInts } from './simd/arrays';
import { checkpointAt } from './simd/checkpoint';
import { least, most } from './water/reaches';

/** Corners give way by their weight and their height above `z`, and none goes below it. */
function press(height: Floats, columns: i32, rows: i32, x: f32, y: f32, z: f32): void {
  const column = min(columns - 2, max(0, i32(x)));
  const row = min(rows - 2, max(0, i32(y)));
  const east = x - f32(column);
  const south = y - f32(row);
  const a = row * columns + column;
  const b = east > south ? a + 1 : a + columns;
  const c = a + columns + 1;
  const weightA: f32 = 1 - most(east, south);
  const weightC = least(east, south);
  const weightB: f32 = 1 - weightA - weightC;
  // A corner that reaches `z` leaves the rest of its share to the others, so three rounds are enough.
  for (let round = 0; round < 3; round++) {
    const excess = weightA * (height[a] - z) + weightB * (height[b] - z) + weightC * (height[c] - z);
    if (excess <= 0) break;
    const overA = most(0, height[a] - z);
    const overB = most(0, height[b] - z);
    const overC = most(0, height[c] - z);
    const give =
      excess / (weightA * weightA * overA + weightB * weightB * overB + weightC * weightC * overC + 1e-20);
    height[a] = height[a] - overA * least(1, most(0, give * weightA));
    height[b] = height[b] - overB * least(1, most(0, give * weightB));
    height[c] = height[c] - overC * least(1, most(0, give * weightC));
  }
}

export function clearUnderMesh(
  positions: ReadonlyFloats,
  indices: ReadonlyInts,
  count: i32,
  height: Floats,
  columns: i32,
  rows: i32,
): void {
  // In a strip, the edges from each triangle's first corner are all the edges.
  for (let corner = 0; corner < count; corner++) {
    checkpointAt(corner << 2);
    if (corner % 3 === 0) continue;
    const from = 3 * indices[corner - (corner % 3)];
    const to = 3 * indices[corner];
    const x = positions[from];
    const y = positions[from + 1];
    const z = positions[from + 2];
    const east = positions[to] - x;
    const south = positions[to + 1] - y;
    const rise = positions[to + 2] - z;
    press(height, columns, rows, x + east, y + south, z + rise);
    // The grid's edges lie where the column, the row or their difference is whole.
    for (let family = 0; family < 3; family++) {
      const start = family === 0 ? x : family === 1 ? y : x - y;
      const change = family === 0 ? east : family === 1 ? south : east - south;
      const end = most(start, start + change);
      for (let line = f32.floor(least(start, start + change)) + 1; line < end; line += 1) {
        const share = (line - start) / change;
        press(height, columns, rows, x + share * east, y + share * south, z + share * rise);
      }
    }
  }
}
