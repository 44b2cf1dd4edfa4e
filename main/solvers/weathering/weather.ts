// Stochastic events on layered ground, after Cordonnier et al. 2017. In each round every sample, in a scattered order,
// may have a storm, frost, a slide and a lightning strike, each of which ends before the next begins. Then plants grow.
// Bedrock splits at k · ΔT · S / (1 + kG · G + kV · V): daily range, slope, soil depth and plants.
// Rock and sand are conserved. Limits: a round is several years, plants are one density, and rates are chosen to show.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { cellAt } from '../../../shared/landscape/sampling';
import { random } from '../../../shared/math/random';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { Columns } from './column';
import { burn, fuelAt, type Blaze } from './fire';
import { FRICTION, landslide, settle } from './gravity';
import { capacityAt, growing, RIPE_HUMUS, type Climate } from './life';
import { evenSilt, runOff } from './runoff';

/** A round lasts this long, or twice or four times that and so on, to keep within a number of rounds. */
const ROUND_YEARS = 4;
const MOST_ROUNDS = 25;
/** A storm gathers the runoff of this many samples, which is this share of the rain when storms are at their worst. */
const SAMPLES_PER_STORM = 32;
const FLOOD_SHARE = 0.5;
/** k, in metres a year for each degree, kG per metre, and kV. */
const FRACTURE = { rate: 0.0006, bySoil: 0.5, byPlants: 5 };
/** Bedrock is split into slabs, not evenly: a sample's chance of losing one in a round. */
const FRACTURE_CHANCE = 0.5;
/** A strike shatters this many cubic metres, and kills the plants on this many square metres. */
const STRIKE = { volume: 4, area: 300 };
/** In the worst fire weather: the share of strikes on fuel that start a fire, and how far one runs, in metres. */
const IGNITING = 0.012;
const FIRE_REACH = 900;
/** A prime. Stepping by it visits every sample once, and never two neighbours in turn. */
const STRIDE = 7919;

/** An event at a chosen place and year. */
interface Trigger {
  readonly event: 'fire' | 'landslide';
  readonly x: number;
  readonly y: number;
  readonly year: number;
  readonly radius: number;
}

export interface Weathering extends Climate {
  readonly years: number;
  readonly runoff: number;
  readonly frost: number;
  readonly lightning: number;
  readonly dryness: number;
  readonly soil: number;
  readonly wind: Blaze['wind'];
  readonly triggers: readonly Trigger[];
  readonly key: number;
}

export interface Hillside {
  readonly height: Field;
  /** Loose material, and the part of it that is fallen rock. */
  readonly deposit?: Field;
  readonly scree?: Field;
  readonly weight: Field | null;
}

/** Takes the ground apart into layers, at rest and overgrown. */
export function layersOf(
  grid: Grid,
  { height, deposit, scree, weight }: Hillside,
  settings: Weathering,
): Columns {
  const land = new Columns(grid, height, weight ?? new Float32Array(height.length).fill(1));
  const { rock, sand, humus, bedrock } = land;
  for (let i = 0; i < height.length; i++) {
    if (land.isEdge(i)) land.slope = 0;
    else land.steepestWay(i);
    const gentleness = 1 - smoothstep(0.6 * FRICTION.sand, 1.5 * FRICTION.sand, land.slope);
    rock[i] = scree?.[i] ?? 0;
    sand[i] = Math.max((deposit?.[i] ?? 0) - rock[i], settings.soil * gentleness);
    land.capacity[i] = capacityAt(land, i, settings);
    humus[i] = RIPE_HUMUS * land.capacity[i] * gentleness;
    bedrock[i] -= rock[i] + sand[i] + humus[i];
  }
  return land;
}

function fracture(land: Columns, i: number, degreeYears: number): void {
  const shelter =
    1 + FRACTURE.bySoil * (land.rock[i] + land.sand[i] + land.humus[i]) + FRACTURE.byPlants * land.plants(i);
  const depth = (land.weight[i] * FRACTURE.rate * degreeYears * land.slope) / shelter;
  land.lay(land.rock, i, land.take(land.bedrock, i, depth));
}

/** From 0 in a hollow to 2 on a summit. */
function exposureAt({ surface, offsets, grid }: Columns, i: number): number {
  const around = offsets.reduce((sum, offset) => sum + surface[i + offset], 0) / offsets.length;
  return 1 + clamp((10 * (surface[i] - around)) / grid.cell, -1, 1);
}

function strike(land: Columns, i: number, year: number, { dryness, wind }: Weathering, key: number): void {
  const area = land.grid.cell ** 2;
  land.damage(i, STRIKE.area / area);
  const shattered = land.take(land.bedrock, i, Math.min(STRIKE.volume / area, land.grid.cell / 4));
  for (const offset of land.offsets) land.lay(land.rock, i + offset, shattered / land.offsets.length);
  if (random(i, 0, key) >= IGNITING * dryness * dryness * fuelAt(land, i)) return;
  burn(land, {
    start: i,
    year,
    wind,
    key,
    reach: FIRE_REACH * mix(0.2, 1, dryness) * mix(0.2, 1, random(i, 1, key)),
  });
}

function passRound(land: Columns, year: number, years: number, settings: Weathering, key: number): void {
  const { grid, moisture, weight } = land;
  const count = moisture.length;
  const storm = FLOOD_SHARE * settings.runoff * settings.rainfall * years * SAMPLES_PER_STORM;
  const strikes = (settings.lightning * years * grid.cell ** 2) / 1e6;
  const grow = growing(land, settings, years);
  // What soaked in during the last round, as metres a year.
  for (let i = 0; i < count; i++) moisture[i] /= 1 + years;
  const stride = count % STRIDE === 0 ? 1 : STRIDE;
  for (let turn = 0, i = 0; turn < count; turn++, i = (i + stride) % count) {
    checkpointAt(turn);
    if (land.isEdge(i)) continue;
    const luck = random(i, 0, key);
    if (storm > 0 && luck * SAMPLES_PER_STORM < 1) runOff(land, i, storm, key + 1);
    land.steepestWay(i);
    if (luck > 1 - FRACTURE_CHANCE) fracture(land, i, (settings.frost * years) / FRACTURE_CHANCE);
    settle(land, i);
    const draw = random(i, 1, key);
    if (draw < 2 * strikes && draw < strikes * weight[i] * exposureAt(land, i))
      strike(land, i, year + years * random(i, 2, key), settings, key + 2);
  }
  evenSilt(land);
  for (let i = 0; i < count; i++) if (!land.isEdge(i)) grow(i);
}

function trigger(land: Columns, { event, x, y, year, radius }: Trigger, { wind, key }: Weathering): void {
  if (event === 'landslide') return landslide(land, x, y, radius, key + 3);
  burn(land, { start: cellAt(land.grid, x, y), year, reach: radius, wind, key: key + 4 });
}

/** Lets the years pass. */
export function weather(land: Columns, settings: Weathering): void {
  const { years, triggers, key } = settings;
  const span = ROUND_YEARS * 2 ** Math.max(0, Math.ceil(Math.log2(years / (ROUND_YEARS * MOST_ROUNDS))));
  const waiting = triggers.filter(({ year }) => year <= years).toSorted((a, b) => a.year - b.year);
  for (let round = 0, year = 0; ; round++, year += span) {
    // Each comes between the two rounds that it is nearest to.
    while (waiting.length > 0 && (waiting[0].year < year + span / 2 || year >= years))
      trigger(land, waiting.shift()!, settings);
    if (year >= years) return;
    passRound(land, year, Math.min(span, years - year), settings, key + 16 * (round + 1));
  }
}
