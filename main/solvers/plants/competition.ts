// Plants competing on a wrap-around plot, after Deussen et al. 1998 and Gain et al. 2017.
// Each year crowns take light and roots take water from 1 m cells, tallest plant first. Vigour is the lowest of
// the scores for light, water and warmth: above zero it drives growth, and below zero it adds to the chance of
// death, 1 − 0.05^(1 / lifespan). Seeds take root where the light and water that are left allow.
// Limits: there are no seasons, crowns are discs, and a plot trades only a steady rain of seed with the outside.
import { randomSequence } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import type { Traits } from '../../../shared/species/traits';

/** A power of two, so that a mask wraps a coordinate. */
export const PLOT_METRES = 64;
export const PLOT_HECTARES = PLOT_METRES ** 2 / 10_000;
const WRAP = PLOT_METRES - 1;

/** How far past its limit each need must be met to score in full. */
const LIGHT_RAMP = 0.3;
const WATER_RAMP = 0.12;
const FLOOD_RAMP = 0.3;
const WARMTH_RAMP = 3;
/** The yearly chance of death that a vigour of −1 adds. */
const STRESS_MORTALITY = 0.6;
/** Share of its height that a species reaches on the poorest site that it bears. */
const STUNTED = 0.35;
/** The share of its full rate at which a barely living plant grows. */
const SLOWEST_GROWTH = 0.35;
const FERTILE_MATURITY = 0.3;
const STATURE_RANGE = [0.75, 1.15] as const;

export interface Conditions {
  /** Mean temperature of the growing season, in °C. */
  readonly warmth: number;
  readonly moisture: number;
}

export interface Plant {
  /** Index into the community's species. */
  readonly species: number;
  readonly traits: Traits;
  readonly x: number;
  readonly y: number;
  readonly fullHeight: number;
  /** From 0 as a seed to 1 at full height. */
  maturity: number;
  height: number;
  vigour: number;
}

/** Offsets to the cells around one, nearest first, so that any disc is a prefix of the list. */
const NEAREST = Array.from({ length: 25 * 25 }, (_, i) => [(i % 25) - 12, Math.floor(i / 25) - 12]).toSorted(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);
const NEAREST_X = Int8Array.from(NEAREST, ([x]) => x);
const NEAREST_Y = Int8Array.from(NEAREST, ([, y]) => y);

const cellIndex = (x: number, y: number): number => (y & WRAP) * PLOT_METRES + (x & WRAP);

/** Takes a share of a resource from a disc around a plant, and gives the mean that was there before. */
export function draw(resource: Float32Array, plant: Plant, radius: number, share: number): number {
  const cells = Math.ceil(Math.PI * radius * radius) || 1;
  const column = Math.floor(plant.x);
  const row = Math.floor(plant.y);
  let found = 0;
  for (let near = 0; near < cells; near++) {
    const cell = cellIndex(column + NEAREST_X[near], row + NEAREST_Y[near]);
    found += resource[cell];
    resource[cell] *= 1 - share;
  }
  return found / cells;
}

const score = (surplus: number, ramp: number): number => clamp(surplus / ramp, -1, 1);

/** The lower of the scores for light and water. */
function supplyScore(traits: Traits, maturity: number, light: number, water: number): number {
  const leastLight = mix(traits.leastLight[0], traits.leastLight[1], maturity);
  return Math.min(score(light - leastLight, LIGHT_RAMP), score(water - traits.moisture[0], WATER_RAMP));
}

/** How well a species does on a site with no rivals, from 0 to 1. It falls steeply only near a limit. */
function suitability(traits: Traits, { warmth, moisture }: Conditions): number {
  const lowest = Math.min(
    score(warmth - traits.leastWarmth, WARMTH_RAMP),
    score(moisture - traits.moisture[0], WATER_RAMP),
    score(traits.moisture[1] - moisture, FLOOD_RAMP),
  );
  return Math.sqrt(clamp(lowest));
}

export class Community {
  /** Tallest first, as of the start of the year. */
  plants: Plant[] = [];
  private readonly light = new Float32Array(PLOT_METRES ** 2).fill(1);
  private readonly water = new Float32Array(PLOT_METRES ** 2);
  private readonly suitability: number[];
  private readonly mortality: number[];
  private readonly random: () => number;

  constructor(
    private readonly conditions: Conditions,
    private readonly species: readonly Traits[],
    key: number,
  ) {
    this.suitability = species.map((traits) => suitability(traits, conditions));
    this.mortality = species.map(({ lifespanYears }) => 1 - 0.05 ** (1 / lifespanYears));
    this.water.fill(conditions.moisture);
    this.random = randomSequence(key);
  }

  /** A whole year. */
  step(): void {
    this.grow();
    this.seed();
  }

  /** A year of competition, growth and death. */
  grow(): void {
    this.compete();
    this.plants = this.plants.filter(
      ({ species, vigour }) =>
        this.random() >= this.mortality[species] + STRESS_MORTALITY * Math.max(0, -vigour),
    );
    for (const plant of this.plants) {
      if (plant.vigour <= 0) continue;
      const gain = mix(SLOWEST_GROWTH, 1, plant.vigour) / plant.traits.growthYears;
      plant.maturity = Math.min(1, plant.maturity + gain);
      plant.height = plant.fullHeight * plant.maturity * (2 - plant.maturity);
    }
  }

  /** Drops a seed at a place in metres. It may or may not take root. */
  sow(species: number, x: number, y: number): void {
    const traits = this.species[species];
    const suits = this.suitability[species];
    const cell = cellIndex(Math.floor(x), Math.floor(y));
    if (this.random() >= Math.min(suits, supplyScore(traits, 0, this.light[cell], this.water[cell]))) return;
    // The seedling takes its cell, so that two never share one.
    this.light[cell] = 0;
    const stature = mix(STATURE_RANGE[0], STATURE_RANGE[1], this.random());
    const fullHeight = traits.height * stature * mix(STUNTED, 1, suits);
    const wrap = (metres: number): number => metres - PLOT_METRES * Math.floor(metres / PLOT_METRES);
    this.plants.push({
      species,
      traits,
      x: wrap(x),
      y: wrap(y),
      fullHeight,
      maturity: 0,
      height: 0,
      vigour: 0,
    });
  }

  private compete(): void {
    this.plants.sort((a, b) => b.height - a.height);
    this.light.fill(1);
    this.water.fill(this.conditions.moisture);
    for (const plant of this.plants) {
      const { traits, height } = plant;
      const light = draw(this.light, plant, traits.crown * height, traits.opacity);
      const water = draw(this.water, plant, traits.roots * height, traits.thirst);
      const supply = supplyScore(traits, plant.maturity, light, water);
      plant.vigour = Math.min(supply, this.suitability[plant.species]);
    }
  }

  private seed(): void {
    const parents = this.plants.filter(({ maturity, vigour }) => maturity > FERTILE_MATURITY && vigour > 0);
    for (const { species, traits, x, y } of parents) {
      for (let left = this.roundAtRandom(traits.seeds); left > 0; left--) {
        this.sow(species, x + traits.dispersal * this.scatter(), y + traits.dispersal * this.scatter());
      }
    }
    for (const [species, traits] of this.species.entries()) {
      if (this.suitability[species] <= 0) continue;
      for (let left = this.roundAtRandom(traits.seedRain * PLOT_HECTARES); left > 0; left--) {
        this.sow(species, PLOT_METRES * this.random(), PLOT_METRES * this.random());
      }
    }
  }

  private roundAtRandom(mean: number): number {
    return Math.floor(mean + this.random());
  }

  /** Within ±1, and most often near zero. */
  private scatter(): number {
    return this.random() - this.random();
  }
}
