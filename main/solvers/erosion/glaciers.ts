// Glacial troughs as geometry. No ice is simulated: it gathers wherever high ground drains, and each sample that
// carries enough scoops out a bowl that widens with its load. Along a valley the bowls merge into a U-shaped trough,
// which leaves side valleys hanging, and at its head the last one is a cirque.
import { mix } from '../../../shared/math/scalar';
import { flowIce } from '../../kernels/built/erosionIce';
import { copyIn, inWorkspace } from '../../kernels/workspace';
import { newField, summaryOf } from './arithmetic';
import type { Drainage } from './drainage';
import type { Land } from './land';

/** The snow line, as a share of the relief, with the least and the most ice. */
const HIGHEST_SNOW_LINE = 0.7;
const LOWEST_SNOW_LINE = 0.35;
/** Snowfall sets in over this share of the relief on each side of it. */
const SNOW_BAND = 0.15;

/** `extent` runs from 0 to 1. The drainage must have been flooded. */
export function carveTroughs(land: Land, drainage: Drainage, extent: number): void {
  const relief = summaryOf(land, land.height).greatest - land.baseLevel;
  if (relief <= 0) return;
  const snowLine = land.baseLevel + relief * mix(HIGHEST_SNOW_LINE, LOWEST_SNOW_LINE, extent);
  const snow = { snowFrom: snowLine - SNOW_BAND * relief, snowTo: snowLine + SNOW_BAND * relief };
  inWorkspace(() => {
    const network = { order: drainage.order, count: drainage.count, receivers: drainage.receivers() };
    flowIce({ ...land, ...network, ...snow, bed: copyIn(land.height), ice: newField(land), extent });
  });
}
