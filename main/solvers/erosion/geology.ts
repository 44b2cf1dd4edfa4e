// What the rock is like from place to place. Uniform rock erodes to a uniform crinkle, locked to the grid; these
// variations give planar faces beside gullied ones, ledges and crags. They are tuned by eye, not measured.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { sampleAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { signedRandom } from '../../../shared/math/random';
import { clamp, mix } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { blur } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import type { Land } from './land';
import { REFERENCE_CELL, type RungRecipe } from './schedule';
import type { Rock } from './streamPower';

/** Laid down once, on the coarsest grid. */
export interface Geology {
  readonly grid: Grid;
  /** 0 on lowland and 1 where the sketch is steep. */
  readonly ruggedness: Field;
  /** About ±1: soft rock, which gullies, is positive, and rock that breaks in planes is negative. */
  readonly softness: Field;
}

export interface Weathering extends Rock {
  /** The share of the way to its neighbours' mean that each sample creeps in a step. */
  readonly creep: Field;
}

/** The sizes of patches of rock, in metres. */
const PROVINCE_SIZE = 2200;
const OUTCROP_SIZE = 700;
/** Mean slopes over an outcrop. */
const LOWLAND_SLOPE = 0.12;
const MOUNTAIN_SLOPE = 0.37;
/** Hard beds repeat at this many metres of height, and dip to the east. */
const BED_SPACING = 260;
const BED_DIP = 0.2;
/** Slopes are steeper when measured over shorter distances, by this power of the ratio. */
const STEEPENING = 0.09;
const ROCK_CREEP = 0.03;
const SOIL_CREEP = 0.14;
const SEDIMENT_CREEP = 0.33;
const STEEPEST_JITTER_SLOPE = 0.7;
const CLIFF_SLOPE = 0.8;
/** Metres of sediment that hide the bedrock completely. */
const BURIAL_DEPTH = 4;

/** 1 on bare bedrock, falling to 0 under sediment. */
const exposureUnder = (sediment: number): number => clamp(1 - sediment / BURIAL_DEPTH);

export function surveyGeology({ grid, height }: Land, key: number): Geology {
  const steepness = blur(grid, slopesOf(grid, height), OUTCROP_SIZE);
  const ruggedness = steepness.map((slope) =>
    clamp((slope - LOWLAND_SLOPE) / (MOUNTAIN_SLOPE - LOWLAND_SLOPE)),
  );
  const softness = height.map((_, i) => {
    const x = (i % grid.columns) * grid.cell;
    const y = Math.floor(i / grid.columns) * grid.cell;
    const province = valueNoise(x / PROVINCE_SIZE, y / PROVINCE_SIZE, key);
    return 0.7 * province + 0.5 * valueNoise(x / OUTCROP_SIZE, y / OUTCROP_SIZE, key + 1);
  });
  return { grid, ruggedness, softness };
}

/** One of the geology's fields on a finer grid. */
export function mapOnto(grid: Grid, geology: Geology, name: 'ruggedness' | 'softness'): Field {
  const step = grid.cell / geology.grid.cell;
  const coarse = geology[name];
  const fine = new Float32Array(grid.columns * grid.rows);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      fine[i] = sampleAt(geology.grid, coarse, column * step, row * step);
    }
  }
  return fine;
}

/** The geology on the grid that is being eroded. */
export type Outcrop = Omit<Geology, 'grid'>;

/** How readily the rock gullies. Soft rock ends in broad valleys, so on coarse rungs the sense is reversed. */
function gullying({ carves }: RungRecipe, softness: number): number {
  return 1 + (carves === 'gullies' ? 0.7 : -0.4) * softness;
}

/** 1 within a hard bed, and -0.5 in the weak rock between. */
function hardnessOfBed(height: number, x: number, softness: number): number {
  const phase = (height + BED_DIP * x) / BED_SPACING + softness;
  return clamp(8 * Math.abs(phase - Math.floor(phase) - 0.5) - 2.4, -0.5, 1);
}

/** Adds bumps to bare slopes, from which new channels start. The first rung also gets broad swells. */
export function roughen(land: Land, outcrop: Outcrop, recipe: RungRecipe, key: number): void {
  const { grid, height, sediment } = land;
  const slope = slopesOf(grid, height);
  const isFirst = grid.cell === REFERENCE_CELL;
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      const swell = isFirst ? 4 * valueNoise(column / 7, row / 7, key + 2) : 0;
      const bump =
        swell + valueNoise(0.4 * column, 0.4 * row, key) + 0.4 * signedRandom(column, row, key + 1);
      const proneness =
        recipe.carves === 'gullies'
          ? gullying(recipe, outcrop.softness[i]) * mix(0.4, 1, outcrop.ruggedness[i])
          : 1;
      const fall = grid.cell * Math.min(slope[i], STEEPEST_JITTER_SLOPE);
      height[i] += recipe.jitter * fall * mix(0.015, 1, exposureUnder(sediment[i])) * proneness * bump;
    }
  }
}

/** How each sample gives way. `rockSlope` is the steepest that rock stands over the coarsest cell. */
export function weatheringOf(
  land: Land,
  outcrop: Outcrop,
  recipe: RungRecipe,
  rockSlope: number,
  key: number,
): Weathering {
  const { grid, height, sediment } = land;
  const [erodibility, slopeLimit, collapse, creep] = Array.from(
    { length: 4 },
    () => new Float32Array(height.length),
  );
  const isFine = recipe.carves === 'gullies';
  const beds = isFine ? recipe.beds : 0;
  const creeps = isFine || recipe.creeps === true;
  const steepest = rockSlope * (REFERENCE_CELL / grid.cell) ** STEEPENING;
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      const exposure = exposureUnder(sediment[i]);
      const rugged = outcrop.ruggedness[i];
      const soft = outcrop.softness[i];
      const hard = beds * rugged * hardnessOfBed(height[i], column * grid.cell, soft);
      const flaw = 1 + 0.32 * valueNoise(column / 3, row / 3, key);
      erodibility[i] =
        recipe.rate * mix(0.25, 1, exposure) * gullying(recipe, soft) * flaw * flaw * (1 - hard);
      slopeLimit[i] = steepest * mix(0.55, 1, rugged) * (1 + (isFine ? 0.1 : -0.2) * soft) * (1 + 1.5 * hard);
      collapse[i] = isFine ? clamp(0.5 - 0.5 * soft, 0.25, 0.85) : 0.5;
      creep[i] = creeps ? mix(SEDIMENT_CREEP, mix(SOIL_CREEP, ROCK_CREEP, rugged), exposure) : ROCK_CREEP;
    }
  }
  return { erodibility, slopeLimit, collapse, creep };
}

/** Adds knobs and ledges to bare cliffs. `size` is their height in cells. */
export function addCrags({ grid, height, sediment }: Land, size: number, key: number): void {
  const slope = slopesOf(grid, height);
  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    for (let column = 0; column < grid.columns; column++, i++) {
      const cliff = clamp(2 * (slope[i] - CLIFF_SLOPE)) * exposureUnder(sediment[i]);
      if (cliff === 0) continue;
      const knob = valueNoise(column / 1.5, row / 1.5, key);
      const ledge = valueNoise(
        (column + row) / 16,
        (height[i] / grid.cell + BED_DIP * column) / 2.5,
        key + 1,
      );
      height[i] += size * grid.cell * cliff * (knob + 1.5 * ledge);
    }
  }
}
