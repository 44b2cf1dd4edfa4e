// The plainest priority flood (Barnes, Lehman and Mulla 2014), with a sorted list for its queue.
import type { Field, Grid } from '../../shared/landscape/grid';

/** The height to which water must rise at each sample before it can reach the edge. */
export function priorityFlood(grid: Grid, height: Field): Field {
  const { columns, rows } = grid;
  const isOnEdge = (i: number) => i < columns || i >= (rows - 1) * columns || (i + 1) % columns < 2;
  const filled = height.map((ground, i) => (isOnEdge(i) ? ground : NaN));
  const highestFirst = [...height.keys()]
    .filter((i) => isOnEdge(i))
    .toSorted((a, b) => filled[b] - filled[a]);
  for (let i = highestFirst.pop(); i !== undefined; i = highestFirst.pop()) {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    for (let y = Math.max(0, row - 1); y <= Math.min(rows - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
        const next = y * columns + x;
        if (!Number.isNaN(filled[next])) continue;
        filled[next] = Math.max(height[next], filled[i]);
        highestFirst.splice(
          highestFirst.findLastIndex((other) => filled[other] >= filled[next]) + 1,
          0,
          next,
        );
      }
    }
  }
  return filled;
}
