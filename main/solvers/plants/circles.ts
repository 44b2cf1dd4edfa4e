// Crowns and roots as circles of 1 m cells on a square plot that wraps around.

/** A power of two, so that a mask wraps a coordinate. */
export const PLOT_METRES = 64;
export const PLOT_AREA = PLOT_METRES ** 2;
export const PLOT_HECTARES = PLOT_AREA / 10_000;

/** No circle is wider than the plot, or it would overlap itself. */
const LARGEST_RADIUS = PLOT_METRES / 2 - 1;
const MOST_CELLS = Math.floor(Math.PI * LARGEST_RADIUS ** 2);

/** The cell at some whole numbers of metres east and north. */
export const cellAt = (x: number, y: number): number =>
  (y & (PLOT_METRES - 1)) * PLOT_METRES + (x & (PLOT_METRES - 1));

/** Offsets to the cells around one, nearest first, so that any circle is a prefix of the list. */
const NEAREST = Array.from({ length: PLOT_AREA }, (_, i) => {
  const [x, y] = [(i % PLOT_METRES) - PLOT_METRES / 2, Math.floor(i / PLOT_METRES) - PLOT_METRES / 2];
  return { x, y, squared: x * x + y * y };
}).toSorted((a, b) => a.squared - b.squared);
const NEAREST_X = Int8Array.from(NEAREST, ({ x }) => x);
const NEAREST_Y = Int8Array.from(NEAREST, ({ y }) => y);

/** Takes a share of a resource from a circle of one cell or more, and gives the mean that was there before. */
export function draw(resource: Float32Array, centre: number, radius: number, share: number): number {
  const cells = Math.min(MOST_CELLS, 1 + ((Math.PI * radius * radius) | 0));
  const row = (centre / PLOT_METRES) | 0;
  const left = 1 - share;
  let found = 0;
  for (let near = 0; near < cells; near++) {
    const cell = cellAt(centre + NEAREST_X[near], row + NEAREST_Y[near]);
    const there = resource[cell];
    found += there;
    resource[cell] = there * left;
  }
  return found / cells;
}
