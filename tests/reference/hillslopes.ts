// The hillsides and alluvium of main/solvers/streamPower as plain loops.
import type { Drainage } from '../../main/solvers/streamPower/drainage';
import type { Field } from '../../shared/landscape/grid';
import { mix } from '../../shared/math/scalar';

type Rock = Record<'limit' | 'gullying', Field>;

export function limitedDrops(drainage: Drainage, drops: Field, { limit, gullying }: Rock) {
  const { columns, cell } = drainage.grid;
  return Array.from(drops, (drop, i) => {
    if (drainage.isOutlet(i)) return drop;
    const length = [1, columns].includes(Math.abs(drainage.receiverOf(i) - i)) ? 1 : Math.SQRT2;
    const greatest = 1.4 * length * limit[i] * (drainage.areaAt(i) / cell ** 2) ** (-0.25 * gullying[i]);
    return 1 / Math.hypot(1 / drop, 1 / greatest);
  });
}

/** The height from which the drops to two neighbours make a slope of `step`, found by bisection. */
function heightAbove(a: number, b: number, step: number) {
  let [low, high] = [Math.min(a, b), Math.min(a, b) + step];
  while (high - low > 1e-7) {
    const middle = (low + high) / 2;
    if (Math.hypot(Math.max(0, middle - a), Math.max(0, middle - b)) > step) high = middle;
    else low = middle;
  }
  return low;
}

export function slumped(drainage: Drainage, rise: Field, { limit, gullying }: Rock) {
  const { columns } = drainage.grid;
  return Array.from(rise, (here, i) => {
    if (drainage.isOutlet(i)) return 0;
    const [west, east, north, south] = [-1, 1, -columns, columns].map((offset) => rise[i + offset]);
    const mean = (west + east + north + south) / 4;
    const crept = mix(here, mean, (mean > here ? 0.3 : 0.05) * (1 - 0.8 * gullying[i]));
    return Math.min(crept, heightAbove(Math.min(west, east), Math.min(north, south), limit[i]));
  });
}

export function buried(rise: Field, { mean, uplift, share }: { mean: Field; uplift: Field; share: number }) {
  return Array.from(rise, (here, i) => {
    if (uplift[i] <= 0) return here;
    const alluvium = (share * mean[i] * uplift[i] * (1 - uplift[i] / 2)) / (uplift[i] + 0.03);
    const band = 0.15 * alluvium;
    return Math.max(here, alluvium) + Math.max(0, band - Math.abs(here - alluvium)) ** 2 / (4 * band);
  });
}
