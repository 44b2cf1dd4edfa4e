// The surface of any liquid as triangles, by Gibson's surface nets: a vertex in each block of eight cells that the surface
// crosses, and a quad round each edge that it crosses. What lies well under the ground is left out.
import { clamp } from '../../../shared/math/scalar';
import { BOX_STEPS, type LiquidFrame } from '../../../shared/motion/liquid';
import { sampleCells } from '../../kernels/built/liquidTransport';
import { floats, ints, inWorkspace } from '../../kernels/workspace';
import { floorAt, stridesOf, type Tank } from './tank';

/** In cells. */
const BURIED = 0.8;

/** For each edge of a block: its two corners, which are numbered by their bits of x, y and z, and its axis. */
const EDGES = [0, 1, 2].flatMap((axis) =>
  [0, 1, 2, 3, 4, 5, 6, 7]
    .filter((corner) => !(corner & (1 << axis)))
    .flatMap((corner) => [corner, corner | (1 << axis), axis]),
);

interface Net {
  readonly places: number[][];
  readonly corners: number[];
}

function netOf(tank: Tank, phi: Float32Array): Net {
  const { nx, ny, nz, floor } = tank;
  const strides = stridesOf(tank);
  const offsets = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (corner) => (corner & 1) + nx * ((corner >> 1) & 1) + nx * ny * (corner >> 2),
  );
  const [places, corners, sum]: [number[][], number[], number[]] = [[[], [], []], [], [0, 0, 0]];
  // Each block's vertex, counted from 1, and below zero if it is buried.
  const numbers = ints(phi.length);
  for (let k = 0; k < nz - 1; k++) {
    for (let j = 0; j < ny - 1; j++) {
      for (let i = 0, at = nx * (j + ny * k); i < nx - 1; i++, at++) {
        if (Math.abs(phi[at]) > 3.5 && phi[at] === phi[at + offsets[7]]) continue;
        let wet = 0;
        for (let corner = 0; corner < 8; corner++) if (phi[at + offsets[corner]] < 0) wet |= 1 << corner;
        if (wet === 0 || wet === 255) continue;
        const steepness =
          Math.abs(floor[i + 1 + nx * j] - floor[i + nx * j]) +
          Math.abs(floor[i + nx * (j + 1)] - floor[i + nx * j]);
        const depth = floorAt(tank, i + 1, j + 1) - k - 1 - steepness;
        if (depth > BURIED + 1.5) continue;
        let crossings = 0;
        sum.fill(0);
        for (let edge = 0; edge < EDGES.length; edge += 3) {
          const from = EDGES[edge];
          if (((wet >> from) & 1) === ((wet >> EDGES[edge + 1]) & 1)) continue;
          for (let axis = 0; axis < 3; axis++) sum[axis] += (from >> axis) & 1;
          sum[EDGES[edge + 2]] +=
            phi[at + offsets[from]] / (phi[at + offsets[from]] - phi[at + offsets[EDGES[edge + 1]]]);
          crossings++;
        }
        places[0].push(i + 0.5 + sum[0] / crossings);
        places[1].push(j + 0.5 + sum[1] / crossings);
        numbers[at] = places[2].push(k + 0.5 + sum[2] / crossings) * (depth > BURIED ? -1 : 1);
        for (let axis = 0; axis < 3; axis++) {
          if (
            (wet & 1) === ((wet >> (1 << axis)) & 1) ||
            (axis !== 0 && i === 0) ||
            (axis !== 1 && j === 0) ||
            (axis !== 2 && k === 0)
          )
            continue;
          const first = strides[(axis + (wet & 1 ? 1 : 2)) % 3];
          const second = strides[(axis + (wet & 1 ? 2 : 1)) % 3];
          const quad = [numbers[at], numbers[at - first], numbers[at - first - second], numbers[at - second]];
          if (quad.includes(0) || Math.max(...quad) < 0) continue;
          for (const corner of [0, 1, 2, 0, 2, 3]) corners.push(Math.abs(quad[corner]) - 1);
        }
      }
    }
  }
  return { places, corners };
}

/** Each is weighted by the areas of the triangles round it. */
function normalsOf({ places: [x, y, z], corners }: Net, rowCells: number): Float32Array {
  const normals = new Float32Array(3 * x.length);
  for (let at = 0; at < corners.length; at += 3) {
    const a = corners[at];
    const b = corners[at + 1];
    const c = corners[at + 2];
    const east = rowCells * ((y[b] - y[a]) * (z[c] - z[a]) - (z[b] - z[a]) * (y[c] - y[a]));
    const north = (z[b] - z[a]) * (x[c] - x[a]) - (x[b] - x[a]) * (z[c] - z[a]);
    const up = rowCells * ((x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]));
    for (let corner = at; corner < at + 3; corner++) {
      normals[3 * corners[corner]] += east;
      normals[3 * corners[corner] + 1] += north;
      normals[3 * corners[corner] + 2] += up;
    }
  }
  return normals;
}

export function meshOf(
  tank: Tank,
  phi: Float32Array,
  white: Float32Array,
): Pick<LiquidFrame, 'places' | 'marks' | 'triangles'> {
  const { nx, ny, nz } = tank;
  return inWorkspace(() => {
    const net = netOf(tank, phi);
    const count = net.places[0].length;
    const [x, y, z, out] = [0, 1, 2, 3].map(() => floats(count));
    for (const [axis, column] of [x, y, z].entries()) column.set(net.places[axis]);
    sampleCells(Math.ceil(count / 4), { x, y, z, field: white, out, nx, ny, nz });
    const [places, marks, normals] = [
      new Uint16Array(3 * count),
      new Int8Array(4 * count),
      normalsOf(net, tank.rowCells),
    ];
    const steps = [nx, ny, nz].map((cells) => BOX_STEPS / cells);
    for (let vertex = 0; vertex < count; vertex++) {
      const size =
        Math.sqrt(normals[3 * vertex] ** 2 + normals[3 * vertex + 1] ** 2 + normals[3 * vertex + 2] ** 2) ||
        1;
      for (let axis = 0; axis < 3; axis++) {
        places[3 * vertex + axis] = Math.round(steps[axis] * net.places[axis][vertex]);
        marks[4 * vertex + axis] = Math.round((127 * normals[3 * vertex + axis]) / size);
      }
      marks[4 * vertex + 3] = 127 * clamp(1 - Math.exp(-out[vertex]));
    }
    return { places, marks, triangles: Uint32Array.from(net.corners) };
  });
}
