// Growing conditions from the ground. Warmth falls with altitude at a fixed lapse rate and on shaded slopes, steep
// ground holds less water, and lasting snow and moving scree are barren.
// Keyed noise stands in for what is not simulated: soils, storms and grazing.
import type { Site } from '../../../shared/landscape/forest';
import { rectWithin, sampleCount, xOf, yOf, type Bounds } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import { valueAt } from '../../../shared/landscape/sampling';
import { valueNoise } from '../../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { scaleOf } from '../groundCover';
import { TREE_LINE_WARMTH } from './flora';
import { SOIL_CLASSES, WARMTH_CLASSES } from './plots';

const LAPSE_PER_METRE = 0.0065;
/** The most, in °C, that facing north takes away, and that exposure does. Neither lifts the tree line. */
const SHADE_COOLING = 0.5;
const EXPOSURE_COOLING = 0.7;

/** With a climate: the degrees that a unit of sunshine is worth, and the coldest year, in °C, that trees bear. */
const SUN_WARMING = 2;
const COLDEST_YEAR = 1;

const BARREN_WARMTH = WARMTH_CLASSES[0] - 1;
/** Depths in metres that smother every plant. */
const SMOTHERING_SNOW = 0.4;
const SMOTHERING_SCREE = 1.5;
/** Snow on ground this many degrees warmer than the tree line is only the winter's. */
const SEASONAL_SNOW_DEGREES = 4;

/** Slopes, as rise over run, between which the soil goes from deep to thin. */
const THINNING_SLOPES = [0.45, 0.95] as const;
/** Metres of soil under each metre of humus, and the least that is left where the humus has gone. */
const SOIL_PER_HUMUS = 3.2;
const SUBSOIL = 0.12;
/** Ground that plants have taken back this far is bare below the one, and as if never disturbed above the other. */
const REGROWTH = [0.1, 0.8] as const;
/** The age of a stand on ground that they have half taken back. */
const HALF_REGROWN_YEARS = 22;

const ORDINARY_MOISTURE = 0.45;
/** Shares of the moisture that the steepest ground loses, and that soils add or take. */
const STEEP_DRYING = 0.15;
const SOIL_VARIATION = 0.3;
/** Stands are up to e to this power older or younger than the layer's age. */
const AGE_VARIATION = 0.65;

/** Slopes are measured over at least this many metres each way, so that small bumps do not count. */
const SLOPE_REACH = 8;
/** Wavelengths in metres. Small worlds get shorter ones, so that they too have both woods and glades. */
const STAND_WAVELENGTH = 260;
const WOODS_WAVELENGTH = 1100;

export interface SiteSettings {
  readonly key: number;
  readonly treeLine: number;
  readonly ageYears: number;
}

/** Two octaves, within ±1. */
function patchiness(x: number, y: number, wavelength: number, key: number): number {
  const broad = valueNoise(x / wavelength, y / wavelength, key);
  return 0.6 * broad + 0.4 * valueNoise((2.7 * y) / wavelength, (2.7 * x) / wavelength, key + 1);
}

/** Woods keep to slopes and to banks, and leave the level, damp floors of valleys to meadow. */
function terrainFavour(slope: number, moisture: number): number {
  const sloping = smoothstep(0.04, 0.25, slope);
  const meadow = (1 - sloping) * smoothstep(ORDINARY_MOISTURE, 0.58, moisture);
  return 0.3 * sloping - 1.1 * meadow + 1.2 * smoothstep(0.72, 0.92, moisture);
}

/** From 0 to 1: how far snow that outlasts the summer, or scree that is steep enough to move, smothers plants. */
function smothering(snowDepth: number, screeDepth: number, warmth: number, slope: number): number {
  const lasting = smoothstep(SEASONAL_SNOW_DEGREES, SEASONAL_SNOW_DEGREES - 1, warmth - TREE_LINE_WARMTH);
  const moving = smoothstep(0.4, 0.58, slope);
  return Math.max(
    lasting * smoothstep(0, SMOTHERING_SNOW, snowDepth),
    moving * smoothstep(0, SMOTHERING_SCREE, screeDepth),
  );
}

/** Soil is thin on steep ground, in patches. A Weathering layer's humus, where there is one, makes it more or less. */
function soilDepth(slope: number, patch: number, humus?: number): number {
  const thinness = smoothstep(THINNING_SLOPES[0], THINNING_SLOPES[1], slope + 0.5 * patch);
  const usual = mix(SOIL_CLASSES[2], SOIL_CLASSES[1], thinness);
  return humus === undefined
    ? usual
    : mix(SUBSOIL + SOIL_PER_HUMUS * humus, usual, smoothstep(0, 0.2, humus) / 2);
}

/** The oldest that a stand can be on ground that a fire or a slide has cleared. */
function regrownYears(vegetation: number): number {
  const regrown = clamp((vegetation - REGROWTH[0]) / (REGROWTH[1] - REGROWTH[0]));
  return (HALF_REGROWN_YEARS * regrown) / (1 - regrown);
}

export function surveySite(
  { grid, size, parts }: Landscape,
  { key, treeLine, ageYears }: SiteSettings,
): Site {
  const {
    height,
    moisture: wetness,
    warmth: yearMean,
    sun,
    snowDepth,
    scree,
    humus,
    vegetation,
    burnt,
    basalt,
  } = parts;
  const scale = scaleOf(size);
  const [warmth, moisture, soil, age, favour] = Array.from(
    { length: 5 },
    () => new Float32Array(sampleCount(grid)),
  );
  const reach = Math.max(SLOPE_REACH, grid.cell);
  const stands = Math.min(STAND_WAVELENGTH, Math.max(...size) / 4);
  const woods = Math.min(WOODS_WAVELENGTH, Math.max(...size) / 6);
  const riseAlong = (x: number, y: number, dx: number, dy: number): number =>
    (valueAt(grid, height, x + dx, y + dy) - valueAt(grid, height, x - dx, y - dy)) / (2 * reach);

  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column);
      const eastward = riseAlong(x, y, reach, 0);
      const northward = riseAlong(x, y, 0, reach);
      const slope = Math.sqrt(eastward * eastward + northward * northward);
      const exposure = clamp(0.5 + patchiness(x, y, stands, key + 10));
      const shading = sun
        ? SUN_WARMING * scale * (1 - sun[i])
        : SHADE_COOLING * smoothstep(0, -0.6, northward);
      const wet = wetness ? wetness[i] : ORDINARY_MOISTURE;
      const retention =
        SOIL_VARIATION * patchiness(x, y, stands, key + 20) - STEEP_DRYING * smoothstep(0.3, 1, slope);
      const byAltitude = (treeLine - height[i]) * LAPSE_PER_METRE - shading;
      const spare = yearMean ? Math.min(byAltitude, yearMean[i] - COLDEST_YEAR) : byAltitude;
      const open = TREE_LINE_WARMTH + spare - EXPOSURE_COOLING * exposure;
      const smothered = smothering(
        snowDepth ? snowDepth[i] / scale : 0,
        scree ? scree[i] / scale : 0,
        open,
        slope,
      );
      warmth[i] = mix(open, Math.min(open, BARREN_WARMTH), smothered);
      moisture[i] = wet * (1 + retention);
      soil[i] =
        soilDepth(slope, patchiness(x, y, stands, key + 50), humus?.[i]) * (basalt ? 1 - basalt[i] : 1);
      age[i] = ageYears * Math.exp(AGE_VARIATION * patchiness(x, y, 1.5 * stands, key + 30));
      if (vegetation) age[i] = Math.min(age[i], regrownYears(vegetation[i]));
      favour[i] = 2.5 * patchiness(x, y, woods, key + 40) + terrainFavour(slope, wet);
    }
  }
  return { grid, warmth, moisture, soil, age, favour, ...(burnt && { burnt }) };
}

/** Whether all of an area is too cold for anything to live. */
export function isBarren({ grid, warmth }: Site, { west, east, south, north }: Bounds): boolean {
  const { cell } = grid;
  const around = rectWithin(grid, {
    west: west - cell,
    east: east + cell,
    south: south - cell,
    north: north + cell,
  });
  for (let row = around.top; row < around.bottom; row++) {
    for (let column = around.left; column < around.right; column++) {
      if (warmth[row * grid.columns + column] > WARMTH_CLASSES[0]) return false;
    }
  }
  return true;
}
