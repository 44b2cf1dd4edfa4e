// Glacial troughs as geometry. No ice is simulated: it gathers wherever high ground drains, and each sample that
// carries enough scoops out a bowl that widens with its load. Along a valley the bowls merge into a U-shaped trough,
// which leaves side valleys hanging, and at its head the last one is a cirque.
import { smoothstep } from '../../../shared/math/scalar';
import { scoopBowl } from '../../kernels/built/erosionCones';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { newField, summaryOf } from './arithmetic';
import type { Drainage } from './drainage';
import type { Land } from './land';

/** The snow line, as a share of the relief, with the least and the most ice. */
const HIGHEST_SNOW_LINE = 0.7;
const LOWEST_SNOW_LINE = 0.35;
/** The share of the relief over which snowfall sets in. */
const SNOW_BAND = 0.15;
/** Ice is measured by the km² of snowfield that feed it. Below the snow line it melts by this share each km. */
const LEAST_ICE = 0.12;
const MELT_PER_KM = 0.3;
/** In metres, for 1 km² of ice. */
const HALF_WIDTH = 340;
const DEEPENING = 25;
const WIDTH_EXPONENT = 0.22;
/** The mean slope of a trough's side. */
const SIDE_SLOPE = 0.42;

/** `extent` runs from 0 to 1. The drainage must have been flooded. */
export function carveTroughs(land: Land, drainage: Drainage, extent: number): void {
  const { cell, baseLevel, erodibility } = land;
  const relief = summaryOf(land, land.height).greatest - baseLevel;
  if (relief <= 0) return;
  const snowLine = baseLevel + relief * (HIGHEST_SNOW_LINE + extent * (LOWEST_SNOW_LINE - HIGHEST_SNOW_LINE));
  inWorkspace(() => {
    const [bed, ice, receivers] = [copyIn(land.height), newField(land), drainage.receivers()];
    for (let rank = drainage.count - 1; rank >= 0; rank--) {
      checkpointAt(rank);
      const i = drainage.order[rank];
      const snow = smoothstep(snowLine - SNOW_BAND * relief, snowLine + SNOW_BAND * relief, bed[i]);
      ice[i] += (snow * cell * cell) / 1e6;
      ice[receivers[i]] += ice[i] * (1 - ((1 - snow) * MELT_PER_KM * cell) / 1000);
      if (ice[i] < LEAST_ICE) continue;
      const size = Math.sqrt(extent * Math.min(1, erodibility[i])) * ice[i] ** WIDTH_EXPONENT;
      const halfWidth = HALF_WIDTH * size;
      if (halfWidth < cell) continue;
      const bowl = {
        floor: bed[i] - DEEPENING * size,
        rise: SIDE_SLOPE * halfWidth,
        radius: halfWidth / cell,
      };
      scoopBowl({ ...land, ...bowl, centre: i });
    }
  });
}
