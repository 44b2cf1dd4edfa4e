// Drainage area by Tarboton's D-infinity (1997): each sample shares its water between the two neighbours that its
// steepest descent lies between, so rills do not follow the grid's eight bearings. Water stops in pits and at the edge.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { checkpoint, checkpointAt } from '../checkpoint';

export class Runoff {
  /** The neighbour across a side and the one across a corner, as offsets, or 0 where one gets nothing. */
  private readonly toSide: Int32Array;
  private readonly toCorner: Int32Array;
  private readonly cornerShare: Field;
  private readonly donors: Uint8Array;
  private readonly ready: Int32Array;

  constructor(private readonly grid: Grid) {
    const count = grid.columns * grid.rows;
    this.toSide = new Int32Array(count);
    this.toCorner = new Int32Array(count);
    this.cornerShare = new Float32Array(count);
    this.donors = new Uint8Array(count);
    this.ready = new Int32Array(count);
  }

  /** Turns the water that starts at each sample into all that passes through it. */
  accumulate(height: Field, water: Field): Field {
    const { toSide, toCorner, cornerShare, donors, ready } = this;
    this.route(height);
    let count = 0;
    for (let i = 0; i < donors.length; i++) if (donors[i] === 0) ready[count++] = i;
    for (let done = 0; count > 0; done++) {
      checkpointAt(done);
      const i = ready[--count];
      const side = i + toSide[i];
      const corner = i + toCorner[i];
      water[side] += side === i ? 0 : water[i] * (1 - cornerShare[i]);
      water[corner] += corner === i ? 0 : water[i] * cornerShare[i];
      if (side !== i && --donors[side] === 0) ready[count++] = side;
      if (corner !== i && --donors[corner] === 0) ready[count++] = corner;
    }
    return water;
  }

  private route(height: Field): void {
    const { toSide, toCorner, cornerShare, donors } = this;
    const { columns, rows } = this.grid;
    for (let row = 1; row < rows - 1; row++) {
      checkpoint();
      for (let i = row * columns + 1, end = i + columns - 2; i < end; i++) {
        const east = height[i + 1] < height[i - 1] ? 1 : -1;
        const south = height[i + columns] < height[i - columns] ? columns : -columns;
        const side = height[i + east] < height[i + south] ? east : south;
        const along = height[i] - height[i + side];
        const aside = height[i + side] - height[i + east + south];
        const share = along + aside <= 0 || aside <= 0 ? 0 : aside >= along ? 1 : aside / along;
        cornerShare[i] = share;
        toSide[i] = along > 0 && share < 1 ? side : 0;
        toCorner[i] = share > 0 ? east + south : 0;
        if (toSide[i] !== 0) donors[i + side]++;
        if (share > 0) donors[i + east + south]++;
      }
    }
  }
}
