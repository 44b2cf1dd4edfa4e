// Wave trains from the spectrum of a fully developed sea (Pierson and Moskowitz 1964),
//   S(ω) = α·g²·ω⁻⁵·exp(−β·(g / (U·ω))⁴).
// Each train stands for one band of frequencies and has all of its energy, so the sea is as high with few as with many.
import { random, signedRandom } from '../../../shared/math/random';
import { mix, RADIANS_PER_DEGREE, smoothstep } from '../../../shared/math/scalar';
import { GRAVITY, type Train } from '../../../shared/motion/ocean';
import { awayFrom } from '../../../shared/motion/wind';

const ALPHA = 0.0081;
const BETA = 0.74;
/** The bands run from this share of the peak's frequency up to waves of this length, in metres. */
const SLOWEST = 0.72;
const SHORTEST_WAVE = 1.1;
/** Above 1, the bands are narrower near the peak, where the energy is. */
const CROWDING = 1.25;
/** How far from the wind trains may run, at the peak and far above it. */
const SPREAD_DEG = [38, 80] as const;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** A swell is a few trains that beat into sets: their frequencies against its own, their energies, and their veer. */
const SWELL = [
  { frequency: 0.86, energy: 0.1, veerDeg: -9 },
  { frequency: 0.94, energy: 0.2, veerDeg: 6 },
  { frequency: 1, energy: 0.44, veerDeg: 0 },
  { frequency: 1.09, energy: 0.17, veerDeg: -5 },
  { frequency: 1.21, energy: 0.09, veerDeg: 13 },
];

export const peakFrequency = (windSpeed: number): number => ((0.8 * BETA) ** 0.25 * GRAVITY) / windSpeed;
export const frequencyOfLength = (metres: number): number => Math.sqrt((2 * Math.PI * GRAVITY) / metres);

/** The variance of the surface's height in all waves slower than a frequency. */
const energyBelow = (frequency: number, windSpeed: number): number =>
  ((ALPHA * windSpeed ** 4) / (4 * BETA * GRAVITY ** 2)) *
  Math.exp(-BETA * (GRAVITY / (windSpeed * frequency)) ** 4);

export function trainOf(frequency: number, fromDeg: number, amplitude: number, phase: number): Train {
  const [east, north] = awayFrom(fromDeg).map((part) => (part * frequency ** 2) / GRAVITY);
  return { east, north, amplitude, phase };
}

const phaseOf = (index: number, key: number): number => 360 * RADIANS_PER_DEGREE * random(index, 0, key);

export function windSea(
  { speed, fromDeg }: { speed: number; fromDeg: number },
  count: number,
  scale: number,
  key: number,
): Train[] {
  const [peak, quickest] = [peakFrequency(speed), frequencyOfLength(SHORTEST_WAVE)];
  if (scale === 0 || peak >= quickest) return [];
  const edge = (band: number): number =>
    SLOWEST * peak * (quickest / (SLOWEST * peak)) ** ((band / count) ** CROWDING);
  return Array.from({ length: count }, (_, band) => {
    const energy = energyBelow(edge(band + 1), speed) - (band > 0 ? energyBelow(edge(band), speed) : 0);
    const frequency = edge(band + 0.5 + 0.4 * signedRandom(band, 1, key));
    // The golden ratio sends neighbouring bands far apart, and the square gathers them towards the wind.
    const side = 2 * ((band * GOLDEN_RATIO + random(0, 2, key)) % 1) - 1;
    const spread = mix(...SPREAD_DEG, smoothstep(1, 3, frequency / peak));
    const veer = spread * side * (0.5 + 0.5 * Math.abs(side));
    return trainOf(frequency, fromDeg + veer, scale * Math.sqrt(2 * energy), phaseOf(band, key));
  });
}

export function swell(height: number, frequency: number, fromDeg: number, key: number): Train[] {
  if (height === 0) return [];
  return SWELL.map((part, index) =>
    trainOf(
      frequency * part.frequency,
      fromDeg + part.veerDeg,
      (height / 4) * Math.sqrt(2 * part.energy),
      phaseOf(index, key),
    ),
  );
}
