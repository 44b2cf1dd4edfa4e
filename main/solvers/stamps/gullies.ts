// Branching gullies as a function of place. Each octave lays stripes that run down the slope, and the next runs down
// the slope as those left it, which is what makes them branch. No water is routed, so they need not drain.
import { hash } from '../../../shared/math/random';
import { clamp } from '../../../shared/math/scalar';

/** A height over the unit disc, as a share of the landform's. */
export type Form = (u: number, v: number) => number;

export interface Gullying {
  /** Stripes in the first octave to a radius, and their depth on the steepest ground. */
  readonly frequency: number;
  readonly depth: number;
  /** Stripes narrower than this many radii are left out, as the grid could not show them. */
  readonly finest: number;
  readonly key: number;
  /** From 0 to 1: how freely the ground at a place, and of a height, is cut. */
  readonly exposure: (u: number, v: number, height: number) => number;
}

const MOST_OCTAVES = 8;
const LACUNARITY = 2.1;
const GAIN = 0.42;
/** The squared distance, in cells of the lattice, to which each of its points has a say. */
const REACH_SQUARED = 1.55;
const JITTER = 0.5;
/** Where the points disagree by more than this, the stripe fades instead of forming a knot. */
const LEAST_AGREEMENT = 0.55;
/** The form's slope is taken over this many radii, so that it turns gently across a crest. */
const STEP = 0.02;
/** Gentler ground than this is cut less. */
const FULL_SLOPE = 0.7;

/** sin(2π·turns), by a parabola. */
function wave(turns: number): number {
  const t = turns - Math.floor(turns + 0.5);
  return 8 * t * (1 - 2 * Math.abs(t));
}

/** The stripe at a place: its level from −1 in a gully to 1 on a spur, and its rise across them. */
const stripe = { level: 0, rise: 0 };

function findStripe(x: number, y: number, acrossX: number, acrossY: number, key: number): void {
  const i = Math.floor(x + 0.5) | 0;
  const j = Math.floor(y + 0.5) | 0;
  let cosine = 0;
  let sine = 0;
  let total = 0;
  for (let north = j - 1; north <= j + 1; north++) {
    for (let east = i - 1; east <= i + 1; east++) {
      const bits = hash(east, north, key);
      const dx = x - east - JITTER * ((bits & 0xffff) / 0x10000 - 0.5);
      const dy = y - north - JITTER * ((bits >>> 16) / 0x10000 - 0.5);
      const nearness = REACH_SQUARED - dx * dx - dy * dy;
      if (nearness <= 0) continue;
      const weight = nearness * nearness * nearness;
      const phase = dx * acrossX + dy * acrossY;
      cosine += weight * wave(phase + 0.25);
      sine += weight * wave(phase);
      total += weight;
    }
  }
  // Dividing by the taxicab length makes a triangle wave: sharp spurs and V-shaped gullies.
  const length = Math.max(Math.abs(cosine) + Math.abs(sine), LEAST_AGREEMENT * total);
  stripe.level = cosine / length;
  stripe.rise = clamp((-4 * sine) / length, -1, 1);
}

/** A form with gullies cut into it. It is nowhere higher than it was. */
export function gullied(form: Form, { frequency, depth, finest, key, exposure }: Gullying): Form {
  return (u, v) => {
    const height = form(u, v);
    const exposed = exposure(u, v, height);
    if (exposed <= 0 || depth === 0) return height;
    let slopeU = (form(u + STEP, v) - height) / STEP;
    let slopeV = (form(u, v + STEP) - height) / STEP;
    let amplitude = depth * exposed * clamp(Math.sqrt(slopeU * slopeU + slopeV * slopeV) / FULL_SLOPE);
    let cut = 0;
    let freedom = 1;
    for (let octave = 0, stripes = frequency; octave < MOST_OCTAVES; octave++, stripes *= LACUNARITY) {
      const shown = clamp(1 / (stripes * finest) - 1);
      if (shown === 0) break;
      const slope = Math.sqrt(slopeU * slopeU + slopeV * slopeV) + 1e-9;
      const acrossU = -slopeV / slope;
      const acrossV = slopeU / slope;
      findStripe(u * stripes, v * stripes, acrossU, acrossV, key + octave);
      cut += (shown * amplitude * freedom * (1 - stripe.level)) / 2;
      const tilt = 1.3 * amplitude * freedom * stripes * stripe.rise;
      slopeU += tilt * acrossU;
      slopeV += tilt * acrossV;
      // Finer gullies die away on the crests and floors of coarser ones, where their direction would flip.
      freedom = Math.min(1, 1.35 * freedom) * Math.abs(stripe.rise);
      amplitude *= GAIN;
    }
    return height - cut;
  };
}
