// Sums of the octaves of solvers/fractalNoise.ts, at any places. Each octave's noise n is folded before it is added:
// fBm takes n, turbulence |n| (Perlin 1985), ridged (1 − |n|)² (Musgrave 1994), and billow the domes 1 − (1 − |n|)².
// Marble is Perlin's too: a sine along one axis, whose phase turbulence disturbs.
import type { Field } from '../../../shared/landscape/grid';
import { sumOctaves } from '../../kernels/built/pattern';
import { floats } from '../../kernels/workspace';
import { octavesOf, packed, type Octave } from '../fractalNoise';
import { eased, type Places, type Sampler } from './places';

/** In the kernel's order. */
const FOLDS = ['fbm', 'turbulence', 'ridged', 'billow'] as const;
export type Fold = (typeof FOLDS)[number];

export interface Detail {
  readonly roughness: number;
  /** The smallest feature, against the largest. */
  readonly finest: number;
  readonly key: number;
}

export interface Warped extends Detail {
  readonly warp: number;
}

/** The kernel's unit of work, and the scratch that each needs. */
const RUN = 256;
const SCRATCH_PER_RUN = 64;

/** One octave's mean and standard deviation, once folded. */
const MOMENTS = { turbulence: [0.33, 0.24], billow: [0.5, 0.28] } as const;
/** Standard deviations from the bottom of a pattern to the top. */
const SPAN = 4.8;
/** How far turbulence moves the veins of marble, in feature sizes. */
const VEIN_SWAY = 0.5;

export function octavesFor(fold: Fold, { roughness, finest, key }: Detail): Octave[] {
  const style = fold === 'ridged' ? fold : 'fbm';
  return octavesOf({ style, featureSize: 1, smallestFeature: finest, roughness, warp: 0 }, key);
}

/** The plain sum. Each octave feels its own share of the pushes. */
export function sumAt(places: Places, fold: Fold, octaves: readonly Octave[], pushes?: Places): Field {
  const count = places.us.length;
  const runs = Math.ceil(count / RUN);
  const sums = floats(count);
  sumOctaves(runs, {
    ...places,
    // Zeros serve for no push, since each sum is written after its push is read.
    pushesU: pushes?.us ?? sums,
    pushesV: pushes?.vs ?? sums,
    count,
    octaves: packed(octaves),
    keys: Int32Array.from(octaves, ({ key }) => key),
    octaveCount: octaves.length,
    fold: FOLDS.indexOf(fold),
    scratch: floats(runs * SCRATCH_PER_RUN),
    sums,
  });
  return sums;
}

/** How far the warp moves each place. At a higher frequency it is a smaller copy of itself. */
function pushesAt(places: Places, settings: Warped, frequency = 1): Places {
  const [us, vs] = [1, 2].map((axis) => {
    const octaves = octavesFor('fbm', { ...settings, key: settings.key + axis });
    const scaled = octaves.map((octave) => ({
      ...octave,
      frequency: frequency * octave.frequency,
      amplitude: (2 * settings.warp * octave.amplitude) / frequency,
    }));
    return sumAt(places, 'fbm', settings.warp > 0 ? scaled : []);
  });
  return { us, vs };
}

/** Moves places by fBm, in place. */
export function warpPlaces(places: Places, settings: Warped, frequency = 1): Places {
  const pushes = pushesAt(places, settings, frequency);
  for (let i = 0; i < places.us.length; i++) {
    places.us[i] += pushes.us[i];
    places.vs[i] += pushes.vs[i];
  }
  return places;
}

/** What brings a sum to about 0 to 1, whatever its roughness. */
function scalingOf(fold: Fold, octaves: readonly Octave[]): [offset: number, gain: number] {
  if (fold === 'fbm') return [0.5, 1];
  if (fold === 'ridged') return [0, 1];
  const [mean, deviation] = MOMENTS[fold];
  const amplitudes = octaves.map(({ amplitude }) => amplitude);
  const gain = 1 / (SPAN * deviation * Math.hypot(...amplitudes));
  return [0.45 - gain * mean * amplitudes.reduce((sum, each) => sum + each), gain];
}

export function perlinSum(fold: Fold, settings: Warped): Sampler {
  const octaves = octavesFor(fold, settings);
  const [offset, gain] = scalingOf(fold, octaves);
  return (places) => {
    const sums = sumAt(places, fold, octaves, pushesAt(places, { ...settings, finest: 1 }));
    for (let i = 0; i < sums.length; i++) sums[i] = eased(offset + gain * sums[i]);
    return sums;
  };
}

export function marble(settings: Warped & { readonly veins: number }): Sampler {
  const octaves = octavesFor('turbulence', settings);
  return (places) => {
    const pushes = pushesAt(places, { ...settings, finest: 1 });
    const sums = sumAt(places, 'turbulence', octaves, pushes);
    for (let i = 0; i < sums.length; i++) {
      const across = places.vs[i] + pushes.vs[i] + VEIN_SWAY * sums[i];
      sums[i] = 0.5 + 0.5 * Math.sin(2 * Math.PI * settings.veins * across);
    }
    return sums;
  };
}
