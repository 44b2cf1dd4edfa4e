// Skins a line of ellipses. Bodies, necks, legs, wings and fins are all made this way.
import { add, cross, normalise, scale, subtract, type Vec3 } from '../math/vector';

/** At a phase φ and some effort, a vertex is moved by effort · (sine · sin φ + cosine · cos φ + lean). */
export interface Body {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** In linear light. */
  readonly colours: Float32Array;
  readonly sines: Float32Array;
  readonly cosines: Float32Array;
  readonly leans: Float32Array;
  readonly indices: Uint32Array;
}

export interface Rib {
  readonly centre: Vec3;
  /** The ellipse's radii. The second is the more nearly upright. */
  readonly across: Vec3;
  readonly up: Vec3;
  /** Along `up`, and opposite it. */
  readonly colours: readonly [Vec3, Vec3];
  /** How far it swings, how many radians late, and a second swing a quarter of a beat after that. */
  readonly swing?: Vec3;
  readonly lag?: number;
  readonly lift?: Vec3;
  readonly lean?: Vec3;
}

const STILL: Vec3 = [0, 0, 0];

export class Loft {
  private readonly columns = {
    positions: [],
    normals: [],
    colours: [],
    sines: [],
    cosines: [],
    leans: [],
    indices: [],
  } as Record<keyof Body, number[]>;

  skin(ribs: readonly Rib[], sides = 8): void {
    const { columns } = this;
    const first = columns.positions.length / 3;
    const pointOf = (index: number, side: number): Vec3 => {
      const { centre, across, up } = ribs[Math.max(0, Math.min(ribs.length - 1, index))];
      const angle = (2 * Math.PI * side) / sides;
      return add(centre, add(scale(across, Math.sin(angle)), scale(up, Math.cos(angle))));
    };
    const [start, end] = [ribs[0], ribs.at(-1)!];
    const winding =
      cross(ribs[1].across, ribs[1].up).reduce(
        (sum, part, axis) => sum + part * (end.centre[axis] - start.centre[axis]),
        0,
      ) < 0
        ? -1
        : 1;
    for (const [index, { colours, swing = STILL, lift = STILL, lean = STILL, lag = 0 }] of ribs.entries()) {
      for (let side = 0; side < sides; side++) {
        const along = subtract(pointOf(index + 1, side), pointOf(index - 1, side));
        const round = subtract(pointOf(index, side + 1), pointOf(index, side - 1));
        columns.positions.push(...pointOf(index, side));
        columns.normals.push(...normalise(scale(cross(along, round), winding)));
        columns.colours.push(...colours[Math.cos((2 * Math.PI * side) / sides) > -0.1 ? 0 : 1]);
        columns.sines.push(...add(scale(swing, Math.cos(lag)), scale(lift, Math.sin(lag))));
        columns.cosines.push(...add(scale(swing, -Math.sin(lag)), scale(lift, Math.cos(lag))));
        columns.leans.push(...lean);
        if (index === 0) continue;
        const [a, b] = [side, (side + 1) % sides].map((each) => first + index * sides + each);
        const corners = [a - sides, a, b, a - sides, b, b - sides];
        columns.indices.push(...(winding > 0 ? corners : corners.toReversed()));
      }
    }
  }

  /** It was made with a length of 1. */
  finish(length: number): Body {
    const { positions, normals, colours, sines, cosines, leans, indices } = this.columns;
    const metres = (values: number[]): Float32Array => Float32Array.from(values, (value) => value * length);
    return {
      positions: metres(positions),
      normals: Float32Array.from(normals),
      colours: Float32Array.from(colours),
      sines: metres(sines),
      cosines: metres(cosines),
      leans: metres(leans),
      indices: Uint32Array.from(indices),
    };
  }
}
