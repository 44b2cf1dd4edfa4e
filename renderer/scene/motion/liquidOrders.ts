/** But for its shadow, the passes of a liquid come after the world's water, and before fish and particles. */
export const LIQUID_ORDERS = {
  shadow: -2,
  stirred: 6,
  depth: 7,
  surface: 8,
  sunk: 8.2,
  afloat: 8.4,
  froth: 8.6,
  specks: 9,
};
