// Iterated function systems. The fern's numbers are Barnsley's (Fractals Everywhere, 1988).

/** (x, y) goes to (a·x + b·y + e, c·x + d·y + f). */
export type AffineMap = readonly [a: number, b: number, c: number, d: number, e: number, f: number];
export type Figure = readonly AffineMap[];

/** Shrinks, turns anticlockwise, and then moves. */
function similar(scale: number, turnDeg: number, x: number, y: number): AffineMap {
  const turn = (turnDeg * Math.PI) / 180;
  const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
  return [cos, -sin, sin, cos, x, y];
}

/** Copies at even steps round a circle, from the top. */
function ring(count: number, scale: number): AffineMap[] {
  const angles = Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
  return angles.map((angle) => similar(scale, 0, Math.sin(angle), Math.cos(angle)));
}

const THIRDS = [-1, 0, 1];

export const FIGURES = {
  fern: [
    [0, 0, 0, 0.16, 0, 0],
    [0.85, 0.04, -0.04, 0.85, 0, 1.6],
    [0.2, -0.26, 0.23, 0.22, 0, 1.6],
    [-0.15, 0.28, 0.26, 0.24, 0, 0.44],
  ],
  sierpinski: ring(3, 1 / 2),
  carpet: THIRDS.flatMap((x) => THIRDS.filter((y) => x !== 0 || y !== 0).map((y) => similar(1 / 3, 0, x, y))),
  dragon: [similar(Math.SQRT1_2, 45, 0, 0), similar(Math.SQRT1_2, 135, 1, 0)],
  levy: [similar(Math.SQRT1_2, 45, 0, 0), similar(Math.SQRT1_2, -45, 0.5, 0.5)],
  snowflake: [similar(1 / Math.sqrt(3), 30, 0, 0), ...ring(6, 1 / 3)],
  tree: [[0, 0, 0, 0.38, 0, 0], similar(0.55, 48, 0, 0.6), similar(0.52, -44, 0, 0.8), similar(0.6, 4, 0, 1)],
} satisfies Record<string, Figure>;
