// Wetness of the soil, from 0 to 1. This is an index, not a water balance: shade and hollows hold more of the
// rain, and ground that lies near to open water and little above it is wet whatever the rain.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpointAt } from '../checkpoint';
import { blur } from '../fields/blur';
import { spreadClimb, UNREACHED } from '../fields/climb';
import { hollownessOf, shadeOf } from '../fields/relief';

/** Level ground under a metre of rain a year. */
const ORDINARY = 0.45;
const SHADE_EFFECT = 0.24;
const VALLEY_EFFECT = 0.15;
/** Relief finer than this many metres is ignored, so that coarse and fine grids agree. */
const GRAIN = 60;
/** The distance in metres over which valleys are told from ridges, and the hollowness of a full valley. */
const VALLEY_REACH = 300;
const FULL_VALLEY = 0.2;
/** Water wets the ground up to this many metres above it, less this toll for each metre away. */
const SEEPAGE_HEIGHT = 30;
const SEEPAGE_TOLL = 0.2;

function climbFromWater(grid: Grid, height: Field, depth: Field): Field {
  const climb = new Float32Array(height.length);
  for (let i = 0; i < climb.length; i++) {
    checkpointAt(i);
    climb[i] = depth[i] > 0 ? 0 : UNREACHED;
  }
  spreadClimb(grid, height, climb, SEEPAGE_TOLL);
  return climb;
}

/** `depth` is that of all open water, and `rain` is in metres a year. */
export function moistureOf(grid: Grid, height: Field, depth: Field, rain: Field): Field {
  const broad = blur(grid, height, GRAIN);
  const shade = shadeOf(grid, broad);
  const hollowness = hollownessOf(grid, broad, VALLEY_REACH);
  const climb = climbFromWater(grid, height, depth);
  const moisture = new Float32Array(height.length);
  for (let i = 0; i < moisture.length; i++) {
    checkpointAt(i);
    const site =
      ORDINARY + SHADE_EFFECT * shade[i] + VALLEY_EFFECT * clamp(hollowness[i] / FULL_VALLEY, -1, 1);
    // Rain scales the odds of being wet, which keeps the result within range.
    const wetOdds = (site / (1 - site)) * rain[i];

    moisture[i] = mix(wetOdds / (1 + wetOdds), 1, smoothstep(SEEPAGE_HEIGHT, 0, climb[i]));
  }
  return moisture;
}
