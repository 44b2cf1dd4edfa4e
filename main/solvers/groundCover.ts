// Shares the ground among snow, rock, sand, grass and soil. Each takes its share of what those before it leave,
// so they sum to 1. These are rules of thumb, not a simulation; noise moves every threshold, so none draws a contour.
import { xOf, yOf, type Field, type Grid, type Size } from '../../shared/landscape/grid';
import { DRY, type Cover } from '../../shared/landscape/landscape';
import { valueNoise } from '../../shared/math/noise';
import { clamp, mix, smoothstep } from '../../shared/math/scalar';
import { checkpoint, checkpointAt } from './checkpoint';
import { blur } from './fields/blur';
import { spreadClimb, UNREACHED } from './fields/climb';
import { hollownessOf, shadeOf, slopesOf } from './fields/relief';

export interface CoverRules {
  /** Rise over run above which the ground is bare rock. */
  readonly rockSlope: number;
  readonly snowLine: number;
  readonly grassLine: number;
  /** From 0 to 1: how far grass spreads onto dry and steep ground. */
  readonly grassVigour: number;
  readonly beachHeight: number;
}

export interface Terrain {
  readonly grid: Grid;
  readonly size: Size;
  readonly height: Field;
  readonly sediment?: Field;
  readonly moisture?: Field;
  /** The surface of the sea and lakes, or `DRY`. */
  readonly waterLevel?: Field;
}

/** What the rules know of one sample. One record is reused for them all. */
class Spot {
  height = 0;
  /** Slope as a share of the rock slope. */
  steepness = 0;
  /** The same for the face as a whole, without its ledges and crags. */
  faceSteepness = 0;
  /** From -1 on south faces to 1 on north faces. */
  shade = 0;
  /** From -1 on ribs to 1 in gullies. */
  gully = 0;
  /** From 0 on bedrock to 1 on deep sediment. */
  loose = 0;
  moisture = 0;
  /** Two patterns within about ±1: broad patches and fine mottling. */
  patch = 0;
  mottle = 0;
}

// Lengths in metres, for a world of `FULL_SIZE` or more. They shrink with a smaller one, as its hills do.
const FULL_SIZE = 15_000;
const PATCH_SIZE = 700;
const MOTTLE_SIZE = 110;
const GULLY_REACH = 45;
const DEEP_SEDIMENT = 6;
const SNOW_FADE = 70;
const GRASS_FADE = 190;

/** The hollowness of a full gully. */
const FULL_GULLY = 0.16;
const MOISTURE_WITHOUT_WATER = 0.45;
/** Each metre from the shore counts as this much height, so that beaches on level ground end. */
const BEACH_TOLL = 0.06;

function snowShare(spot: Spot, rules: CoverRules, scale: number): number {
  const { height, shade, gully, patch, mottle } = spot;
  const steepness = mix(spot.steepness, spot.faceSteepness, 0.6);
  const shelter = 2.4 * shade + 2.2 * gully + 1.1 * patch + 0.6 * mottle;
  const coldness = (height - rules.snowLine) / (SNOW_FADE * scale) + shelter;
  // Snow slides off steep ribs first, and clings to steeper ground the colder it is.
  const grip = 1.17 + 0.4 * gully + 0.1 * mottle + 0.07 * clamp(coldness, 0, 14);
  return smoothstep(-1, 1, coldness) * smoothstep(grip + 0.15, grip - 0.15, steepness);
}

/** 0 well below the grass line, and 1 well above it. */
function bleaknessOf(
  { height, shade, gully, patch, mottle }: Spot,
  rules: CoverRules,
  scale: number,
): number {
  const exposure = 0.6 * shade + 0.2 * gully + 0.6 * patch + 0.35 * mottle;
  return smoothstep(-1, 1, (height - rules.grassLine) / (GRASS_FADE * scale) + exposure);
}

function rockShare({ steepness, gully, loose, patch, mottle }: Spot, bleakness: number): number {
  // Without turf to hold the soil, gentler ground is stripped too.
  const limit = mix(1.05, 0.7, bleakness) + 0.14 * gully + 0.2 * loose + 0.1 * patch + 0.1 * mottle;
  return smoothstep(limit - 0.14, limit + 0.14, steepness);
}

/** Loose stones: steep sediment, the beds of steep gullies, and any sediment too high for turf. */
function screeShare({ steepness, gully, loose, patch, mottle }: Spot, bleakness: number): number {
  const supply = Math.max(loose, 0.7 * smoothstep(0.4, 1, gully));
  const restlessness = steepness + 0.45 * bleakness + 0.15 * patch + 0.12 * mottle;
  return 0.8 * supply * smoothstep(0.55, 0.95, restlessness);
}

function beachShare({ patch, mottle }: Spot, aboveShore: number, beachHeight: number): number {
  const top = beachHeight * Math.max(0.2, 1 + 0.5 * patch + 0.3 * mottle);
  return aboveShore <= 0 ? 1 : aboveShore >= 1.3 * top ? 0 : smoothstep(1.3 * top, 0.6 * top, aboveShore);
}

function grassShare(spot: Spot, bleakness: number, vigour: number): number {
  const { moisture, steepness, gully, patch, mottle } = spot;
  const comfort = moisture - 0.22 * steepness + 0.05 * gully + 0.08 * patch + 0.08 * mottle;
  const need = mix(1, -0.25, vigour);
  return (1 - bleakness) * smoothstep(need - 0.25, need + 0.25, comfort) * clamp(10 * vigour);
}

/** Height above the nearest shore of the sea or a lake. It is negative under water. */
function heightAboveShore({ grid, height, waterLevel }: Terrain): Field {
  const climb = new Float32Array(height.length).fill(UNREACHED);
  if (!waterLevel) return climb;
  for (let i = 0; i < climb.length; i++) {
    checkpointAt(i);
    if (waterLevel[i] !== DRY) climb[i] = height[i] - waterLevel[i];
  }
  spreadClimb(grid, height, climb, BEACH_TOLL);
  return climb;
}

/** Two octaves of noise, at a place measured in the size of the first. */
function pattern(x: number, y: number, key: number): number {
  return 0.8 * valueNoise(x, y, key) + 0.5 * valueNoise(2.7 * y, 2.7 * x, key + 1);
}

export function coverGround(terrain: Terrain, rules: CoverRules, key: number): Record<Cover, Field> {
  const { grid, size, height, sediment, moisture } = terrain;
  const scale = Math.min(1, Math.max(...size) / FULL_SIZE);
  const slope = slopesOf(grid, height);
  const shade = shadeOf(grid, height);
  const reach = Math.max(GULLY_REACH * scale, grid.cell);
  const hollowness = hollownessOf(grid, height, reach);
  const faceSlope = blur(grid, slope, reach);
  const aboveShore = heightAboveShore(terrain);
  const [rock, soil, grass, sand, snow] = Array.from({ length: 5 }, () => new Float32Array(height.length));
  const spot = new Spot();

  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row) / scale;
    for (let column = 0; column < grid.columns; column++, i++) {
      const x = xOf(grid, column) / scale;
      spot.height = height[i];
      spot.steepness = slope[i] / rules.rockSlope;
      spot.faceSteepness = faceSlope[i] / rules.rockSlope;
      spot.shade = shade[i];
      spot.gully = clamp(hollowness[i] / FULL_GULLY, -1, 1);
      spot.loose = sediment ? clamp(sediment[i] / (DEEP_SEDIMENT * scale)) : 0;
      spot.moisture = moisture ? moisture[i] : MOISTURE_WITHOUT_WATER;
      spot.patch = pattern(x / PATCH_SIZE, y / PATCH_SIZE, key);
      spot.mottle = pattern(x / MOTTLE_SIZE, y / MOTTLE_SIZE, key + 2);

      const bleakness = bleaknessOf(spot, rules, scale);
      const beach = beachShare(spot, aboveShore[i], rules.beachHeight);
      const submerged = aboveShore[i] < 0;
      let left = 1;
      left -= snow[i] = submerged ? 0 : snowShare(spot, rules, scale);
      left -= rock[i] = left * rockShare(spot, bleakness);
      left -= sand[i] = left * Math.max(beach, screeShare(spot, bleakness));
      left -= grass[i] = left * grassShare(spot, bleakness, rules.grassVigour);
      soil[i] = left;
    }
  }
  return { rock, soil, grass, sand, snow };
}
