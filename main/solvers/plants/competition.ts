// Plants competing on a wrap-around plot, after Deussen et al. 1998 and Gain et al. 2017.
// A plant is a canopy circle and a root circle, which take light and water from 1 m cells, tallest plant first.
// Each month its vigour is the lowest of its tolerances for light, water, warmth and soil, and goes into a reserve.
// What overflows is growth. What is lacking is stress, which adds to the yearly chance of death,
// 1 − 0.05^(1 / lifespan). Mature plants seed once a year, and seeds take root where what is left allows.
// Limits: circles are laid out once a year, a cell holds one stem, and the outside sends only a steady rain of seed.
import { random } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { grownShare } from '../../../shared/species/growth';
import type { Traits } from '../../../shared/species/traits';
import { cellAt, draw, PLOT_AREA, PLOT_HECTARES, PLOT_METRES } from './circles';
import { habitatOf, SHARE_STEPS, type Conditions, type Habitat } from './habitat';

/** In months of full vigour. It carries a plant through a dry summer. */
const FULL_RESERVE = 1.5;
/** The chance of death that a year at a vigour of −1 adds. */
const STRESS_MORTALITY = 0.6;
/** Share of its height that a species reaches on the poorest site that it bears. */
const STUNTED = 0.35;
/** The share of its full rate at which a barely living plant grows. */
const SLOWEST_GROWTH = 0.4;
const FERTILE_MATURITY = 0.3;
const STATURE_RANGE = [0.75, 1.15] as const;
/** Plants take their turns by height, to the nearest step of this many metres. */
const HEIGHT_STEP = 0.125;
const HEIGHT_STEPS = 1024;
const EMPTY = -1;

export interface Plant {
  /** Index into the community's species. */
  readonly species: number;
  readonly cell: number;
  readonly height: number;
  readonly fullHeight: number;
  readonly years: number;
}

/** What a plant's circles are multiples of. They follow height to the power 3/4, so young plants are wider for their height. */
export const spanOf = (traits: Traits, height: number): number =>
  Math.sqrt(height * Math.sqrt(height * traits.height));

const stepOf = (share: number): number => (Math.min(share, 1) * SHARE_STEPS + 0.5) | 0;

export class Community {
  private readonly habitats: Habitat[];
  private year = 0;
  private drawn = 0;
  /** The shares that are left in each cell. */
  private readonly light = new Float32Array(PLOT_AREA).fill(1);
  private readonly water = new Float32Array(PLOT_AREA).fill(1);
  /** The cells that hold a plant: the first `count`. */
  private stems = new Uint16Array(PLOT_AREA);
  private count = 0;
  private spareStems = new Uint16Array(PLOT_AREA);
  private readonly turns = new Uint16Array(HEIGHT_STEPS + 1);
  // Each of these describes the plant in a cell.
  private readonly species = new Int16Array(PLOT_AREA).fill(EMPTY);
  private readonly born = new Uint16Array(PLOT_AREA);
  /** From 0 as a seed to 1 at full height. */
  private readonly maturity = new Float32Array(PLOT_AREA);
  private readonly height = new Float32Array(PLOT_AREA);
  private readonly fullHeight = new Float32Array(PLOT_AREA);
  private readonly reserve = new Float32Array(PLOT_AREA);

  constructor(
    conditions: Conditions,
    species: readonly Traits[],
    private readonly key: number,
  ) {
    this.habitats = species.map((traits) => habitatOf(traits, conditions));
  }

  plants(): Plant[] {
    return Array.from(this.stems.subarray(0, this.count), (cell) => ({
      species: this.species[cell],
      cell,
      height: this.height[cell],
      fullHeight: this.fullHeight[cell],
      years: this.year - this.born[cell],
    }));
  }

  /** A whole year. */
  step(): void {
    this.seed();
    this.grow();
  }

  /** Twelve months of competition, growth and death. */
  grow(): void {
    this.sortTallestFirst();
    this.light.fill(1);
    this.water.fill(1);
    let living = 0;
    for (let turn = 0; turn < this.count; turn++) {
      const cell = this.stems[turn];
      const habitat = this.habitats[this.species[cell]];
      const { crown, opacity, roots, thirst } = habitat.traits;
      const span = spanOf(habitat.traits, this.height[cell]);
      const light = draw(this.light, cell, crown * span, opacity);
      const water = draw(this.water, cell, roots * span, thirst);
      const stress = this.liveMonths(cell, habitat, light, water);
      if (this.random() < habitat.mortality + STRESS_MORTALITY * stress) this.species[cell] = EMPTY;
      else this.stems[living++] = cell;
    }
    this.count = living;
    this.year++;
  }

  /** Drops a seed in a cell. It may or may not take root. */
  sow(species: number, cell: number): void {
    if (this.species[cell] !== EMPTY) return;
    const { traits, suitability, lightVigour, waterVigour } = this.habitats[species];
    const byLight = lightVigour[stepOf(this.light[cell] + traits.youngShade)];
    const chance = Math.min(suitability, byLight, waterVigour[stepOf(this.water[cell])]);
    if (chance <= 0 || this.random() >= chance) return;
    const stature = mix(STATURE_RANGE[0], STATURE_RANGE[1], this.random());
    this.stems[this.count++] = cell;
    this.species[cell] = species;
    this.born[cell] = this.year;
    this.maturity[cell] = this.height[cell] = 0;
    this.fullHeight[cell] = traits.height * stature * mix(STUNTED, 1, suitability);
    this.reserve[cell] = FULL_RESERVE;
  }

  /** Grows one plant on its shares of light and water, and gives its stress: 1 for a year at the lowest vigour. */
  private liveMonths(cell: number, habitat: Habitat, light: number, water: number): number {
    const { traits, months, monthlyVigour, lightVigour } = habitat;
    const byLight = lightVigour[stepOf(light + traits.youngShade * (1 - this.maturity[cell]))];
    const first = stepOf(water) * months;
    let reserve = this.reserve[cell];
    let growth = 0;
    let stress = 0;
    for (let month = first; month < first + months; month++) {
      const vigour = byLight < monthlyVigour[month] ? byLight : monthlyVigour[month];
      reserve += vigour;
      if (reserve > FULL_RESERVE) {
        growth += mix(SLOWEST_GROWTH, 1, vigour);
        reserve = FULL_RESERVE;
      } else if (reserve < 0) {
        stress -= reserve;
        reserve = 0;
      }
    }
    const maturity = clamp(this.maturity[cell] + growth / (months * traits.growthYears));
    this.reserve[cell] = reserve;
    this.maturity[cell] = maturity;
    this.height[cell] = this.fullHeight[cell] * grownShare(maturity);
    return stress / months;
  }

  /** A counting sort. It is stable, so the older of two equals goes first. */
  private sortTallestFirst(): void {
    const { stems, spareStems, turns, height, count } = this;
    const rankOf = (cell: number): number =>
      Math.max(0, HEIGHT_STEPS - 1 - ((height[cell] / HEIGHT_STEP) | 0));
    turns.fill(0);
    for (let i = 0; i < count; i++) turns[rankOf(stems[i]) + 1]++;
    for (let rank = 1; rank < HEIGHT_STEPS; rank++) turns[rank] += turns[rank - 1];
    for (let i = 0; i < count; i++) spareStems[turns[rankOf(stems[i])]++] = stems[i];
    [this.stems, this.spareStems] = [spareStems, stems];
  }

  private seed(): void {
    for (let turn = 0, parents = this.count; turn < parents; turn++) {
      const cell = this.stems[turn];
      if (this.maturity[cell] < FERTILE_MATURITY || this.reserve[cell] === 0) continue;
      const species = this.species[cell];
      const { seeds, dispersal } = this.habitats[species].traits;
      for (let left = this.roundAtRandom(seeds); left > 0; left--) {
        const row = (cell / PLOT_METRES) | 0;
        this.sow(species, cellAt(cell + this.scatter(dispersal), row + this.scatter(dispersal)));
      }
    }
    for (const [species, { traits }] of this.habitats.entries()) {
      for (let left = this.roundAtRandom(traits.seedRain * PLOT_HECTARES); left > 0; left--) {
        this.sow(species, (PLOT_AREA * this.random()) | 0);
      }
    }
  }

  private random(): number {
    return random(this.drawn++, 0, this.key);
  }

  private roundAtRandom(mean: number): number {
    return (mean + this.random()) | 0;
  }

  /** Whole metres within a reach, and most often near zero. */
  private scatter(reach: number): number {
    return Math.round(reach * (this.random() - this.random()));
  }
}
