// Wetness of the soil, from 0 to 1. This is an index, not a water balance: shade, cold and hollows hold more of the
// rain, and ground that lies near to open water and little above it is wet whatever the rain.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { markWater, wetSoil } from '../../kernels/built/soilMoisture';
import { copyIn, floats, inWorkspace, keep } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { spreadClimb, UNREACHED } from '../fields/climb';
import { hollownessOf, shadeOf } from '../fields/relief';

export interface Soil {
  readonly grid: Grid;
  readonly height: Field;
  /** The depth of all open water. */
  readonly depth: Field;
  /** In metres a year. */
  readonly rain: Field;
  /** Against that on level ground. Without it, north faces count as shaded. */
  readonly sun?: Field;
  /** In °C. */
  readonly warmth?: Field;
  /** Water wets the ground up to this many metres above it. */
  readonly seepageHeight: number;
}

/** Relief finer than this many metres is ignored, so that coarse and fine grids agree. */
const GRAIN = 60;
/** The distance in metres over which valleys are told from ridges. */
const VALLEY_REACH = 300;
/** Each metre away from water counts as this much above it. */
const SEEPAGE_TOLL = 0.2;

export function moistureOf({ grid, height, depth, rain, sun, warmth, seepageHeight }: Soil): Field {
  const { columns, rows } = grid;
  return inWorkspace(() => {
    const broad = blurInPlace(grid, copyIn(height), GRAIN);
    const exposure = sun ?? shadeOf(grid, broad, floats(height.length));
    const hollowness = hollownessOf(grid, broad, VALLEY_REACH, floats(height.length));
    const climb = floats(height.length);
    markWater(rows, { depth, climb, columns, unreached: UNREACHED });
    spreadClimb(grid, height, climb, SEEPAGE_TOLL);
    const climate = { rain, exposure, isSunshine: !!sun, warmth: warmth ?? rain, hasWarmth: !!warmth };
    const moisture = broad;
    wetSoil(rows, { ...climate, hollowness, climb, moisture, columns, seepageHeight });
    return keep(moisture);
  });
}
