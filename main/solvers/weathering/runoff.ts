// One parcel of storm water on its way down. It can carry c = K · water · slope. Below that it takes up humus and
// sand, and then bedrock, in proportion to what it lacks; above that it lays its load down. Roots hold the ground,
// cover shields the bedrock, and plants and soil soak the parcel up.
import { random } from '../../../shared/math/random';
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
const MOST_STEPS = 96;
/** No step cuts more than this share of its drop, so that no pit is dug. */
const MOST_OF_DROP = 0.25;

/** `volume` is a depth over one cell. */
export function runOff(land: Columns, start: number, volume: number, key: number): void {
  const { humus, sand, rock, bedrock, moisture, weight } = land;
  const { cell } = land.grid;
  const scour = 1 - Math.exp(-cell / SCOUR_METRES);
  const settling = 1 - Math.exp(-cell / SETTLING_METRES);
  const soaking = (1 - Math.exp(-cell / SOAKING_METRES)) / 2;
  let [at, water, mineral, organic] = [start, volume, 0, 0];
  for (let step = 0; step < MOST_STEPS && !land.isEdge(at); step++) {
    const next = land.wayDown(at, random(start, step, key));
    if (next === NO_WAY) break;
    const plants = land.plants(at);
    const load = mineral + organic;
    const lacking = CAPACITY * water * land.slope - load;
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
      land.lay(humus, at, share * organic);
      land.lay(sand, at, share * mineral);
      organic *= 1 - share;
      mineral *= 1 - share;
    }
    land.damage(at, (moved / UPROOTING_METRES) ** 2);
    const soaked = water * soaking * (1 + PLANT_SOAKING * plants);
    moisture[at] += soaked;
    water -= soaked;
    at = next;
  }
  spread(land, at, mineral, organic);
}

/** What is left at the end of a walk is shared among the cells around, so that it makes no spike. */
function spread(land: Columns, at: number, mineral: number, organic: number): void {
  const around = land.isEdge(at) ? [0] : [0, ...land.offsets];
  for (const offset of around) {
    land.lay(land.sand, at + offset, mineral / around.length);
    land.lay(land.humus, at + offset, organic / around.length);
  }
}
