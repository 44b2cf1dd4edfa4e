// One parcel of storm water on its way down. It can carry c = K · water · slope. Below that it takes up humus and
// sand, and then bedrock, in proportion to what it lacks; above that it lays its load down. Roots hold the ground,
// cover shields the bedrock, and plants and soil soak the parcel up.
import { random } from '../../../shared/math/random';
import { DIRECTIONS } from '../fields/neighbours';
import { NO_WAY, type Columns } from './column';

const CAPACITY = 0.5;
/** Metres of travel in which a parcel makes up most of what it lacks, and drops most of its surplus. */
const SCOUR_METRES = 350;
const SETTLING_METRES = 60;
/** Bedrock wears at this share of the rate of sand, and is shielded by this depth of cover. */
const BEDROCK_SHARE = 0.3;
const SHIELD_METRES = 0.4;
/** Dense plants slow the scour by this factor. */
const ROOT_HOLD = 8;
/** Metres of travel in which bare ground soaks up most of a parcel, and how much faster dense plants do. */
const SOAKING_METRES = 2500;
const PLANT_SOAKING = 2;
/** Ground that is scoured or buried this deep loses its plants. */
const UPROOTING_METRES = 0.6;
/** A parcel's strength fades over its last steps. In a hollow it wanders, until it has dropped all but a thin load. */
const MOST_STEPS = 128;
const FADING_STEPS = 32;
const THIN_METRES = 0.01;
/** No step cuts more than this share of its drop, so that no pit is dug. */
const MOST_OF_DROP = 0.25;

/** `volume` is a depth over one cell. */
export function runOff(land: Columns, start: number, volume: number, key: number): void {
  const { humus, sand, rock, bedrock, moisture, weight } = land;
  const { cell } = land.grid;
  const scour = 1 - Math.exp(-cell / SCOUR_METRES);
  const settling = 1 - Math.exp(-cell / SETTLING_METRES);
  const soaking = (1 - Math.exp(-cell / SOAKING_METRES)) / 2;
  let at = start;
  let water = volume;
  let mineral = 0;
  let organic = 0;
  for (let step = 0; step < MOST_STEPS && !land.isEdge(at); step++) {
    const next = land.wayDown(at, random(start, step, key));
    const plants = land.plants(at);
    const load = mineral + organic;
    const lacking = CAPACITY * water * land.slope * Math.min(1, (MOST_STEPS - step) / FADING_STEPS) - load;
    let moved: number;
    if (lacking > 0) {
      const wanted = Math.min(
        (weight[at] * scour * lacking) / (1 + (ROOT_HOLD - 1) * plants),
        MOST_OF_DROP * land.slope * cell,
      );
      const fromHumus = land.take(humus, at, wanted);
      const fromSand = land.take(sand, at, wanted - fromHumus);
      const exposure = BEDROCK_SHARE / (1 + rock[at] / SHIELD_METRES);
      const fromRock = land.take(bedrock, at, exposure * (wanted - fromHumus - fromSand));
      organic += fromHumus;
      mineral += fromSand + fromRock;
      moved = fromHumus + fromSand + fromRock;
    } else {
      moved = -lacking * settling;
      const share = load > 0 ? moved / load : 0;
      silt(land, at, share * mineral, share * organic);
      organic *= 1 - share;
      mineral *= 1 - share;
    }
    land.damage(at, (moved * moved) / UPROOTING_METRES ** 2);
    const soaked = water * soaking * (1 + PLANT_SOAKING * plants);
    moisture[at] += soaked;
    water -= soaked;
    if (next !== NO_WAY) at = next;
    else if (load < THIN_METRES) break;
    else at += land.offsets[Math.floor(DIRECTIONS * random(step, start, key))];
  }
  silt(land, at, mineral, organic);
}

/** Silt settles level: it fills the lowest of a sample and its neighbours first, and so makes no heaps. */
function silt(land: Columns, at: number, mineral: number, organic: number): void {
  const { surface, offsets, sand, humus } = land;
  const depth = mineral + organic;
  if (depth < THIN_METRES || land.isEdge(at)) {
    land.lay(sand, at, mineral);
    return land.lay(humus, at, organic);
  }
  // Each pass leaves out those that the last level did not reach.
  let level = surface[at] + depth;
  for (let before = Infinity; level < before;) {
    let count = Number(surface[at] < level);
    let sum = depth + count * surface[at];
    for (let way = 0; way < DIRECTIONS; way++) {
      if (surface[at + offsets[way]] >= level) continue;
      sum += surface[at + offsets[way]];
      count++;
    }
    before = level;
    level = Math.min(level, sum / count);
  }
  for (let way = -1; way < DIRECTIONS; way++) {
    const i = way < 0 ? at : at + offsets[way];
    const share = Math.max(0, level - surface[i]) / depth;
    land.lay(sand, i, share * mineral);
    land.lay(humus, i, share * organic);
  }
}

/** The share of the difference between two neighbours' fills that one pass evens out. */
const EVENING = 0.2;

/** Parcels drop their loads in lumps, where a flood would leave a sheet. This evens out the sand above the first ground. */
export function evenSilt(land: Columns): void {
  const { surface, sand, first } = land;
  const { columns } = land.grid;
  for (const step of [1, columns, columns + 1, columns - 1]) {
    for (let i = columns; i < surface.length - 2 * columns; i++) {
      const own = surface[i] - first[i];
      const other = surface[i + step] - first[i + step];
      if (own < THIN_METRES || other < THIN_METRES) continue;
      const from = own > other ? i : i + step;
      land.lay(sand, 2 * i + step - from, land.take(sand, from, EVENING * Math.abs(own - other)));
    }
  }
}
