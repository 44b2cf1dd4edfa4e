// Rock basins, such as glaciers leave in trunk valleys. No ice is simulated: the gentlest, best enclosed stretches
// of the larger rivers are chosen, and the floor around each is scooped out. The valley gives the lake its shape.
import type { Field } from '../../../shared/landscape/grid';
import { fade } from '../../kernels/built/erosionFields';
import { inWorkspace, keep } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { spreadClimb, UNREACHED } from '../fields/climb';
import { hollownessOf } from '../fields/relief';
import { addTo, newField } from './arithmetic';
import type { Drainage } from './drainage';
import type { Land } from './land';

// Lengths in metres.
const BASIN_LENGTH = 1000;
const BASIN_SPACING = 3800;
const EDGE_MARGIN = 1300;
const VALLEY_REACH = 900;
/** In square metres. */
const LEAST_CATCHMENT = 2.5e6;
/** A basin is this much deeper than its river falls along it, so that its outlet holds the water back. */
const OVERDEEPENING = 45;
const GREATEST_FALL = 70;
/** Scouring fades out this far up the valley's sides, less a toll for each metre from the river. */
const SCOUR_HEIGHT = 110;
const SCOUR_TOLL = 0.17;

interface Site {
  /** The river's samples, going downstream. */
  readonly course: readonly number[];
  readonly fall: number;
  readonly merit: number;
}

function courseFrom(receivers: Int32Array, head: number, samples: number): number[] {
  const course = [head];
  for (let i = head; course.length < samples && receivers[i] !== i;) course.push((i = receivers[i]));
  return course;
}

/** The stretches that could hold a basin, best first. */
function sitesOn(land: Land, drainage: Drainage): Site[] {
  const { columns, rows, cell, height, freedom } = land;
  const receivers = drainage.receivers();
  const hollowness = hollownessOf(land, height, VALLEY_REACH, newField(land));
  const isInland = (i: number): boolean => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    return cell * Math.min(column, row, columns - 1 - column, rows - 1 - row) >= EDGE_MARGIN;
  };
  const sites: Site[] = [];
  for (let head = 0; head < height.length; head++) {
    checkpointAt(head);
    if (drainage.area[head] * cell * cell < LEAST_CATCHMENT || freedom[head] < 1) continue;
    const course = courseFrom(receivers, head, BASIN_LENGTH / cell);
    const mouth = course[course.length - 1];
    const fall = height[head] - height[mouth];
    if (fall > GREATEST_FALL || !course.every(isInland)) continue;
    const merit = Math.min(hollowness[head], hollowness[mouth]) / (fall + OVERDEEPENING);
    if (merit > 0) sites.push({ course, fall, merit });
  }
  return sites.sort((a, b) => b.merit - a.merit);
}

function spacedOut({ columns, cell }: Land, sites: readonly Site[], count: number): Site[] {
  const apart = ({ course: [a] }: Site, { course: [b] }: Site): boolean =>
    cell * Math.hypot((a % columns) - (b % columns), Math.floor(a / columns) - Math.floor(b / columns)) >
    BASIN_SPACING;
  const chosen: Site[] = [];
  for (const site of sites) {
    if (chosen.length < count && chosen.every((other) => apart(site, other))) chosen.push(site);
  }
  return chosen;
}

/** The depth to take from the land for up to `count` basins. The drainage must have been accumulated. */
export function scourBasins(land: Land, drainage: Drainage, count: number): Field {
  return inWorkspace(() => {
    const sites = inWorkspace(() => spacedOut(land, sitesOn(land, drainage), count));
    const [scour, climb, field] = [newField(land), newField(land), newField(land)];
    for (const { course, fall } of sites) {
      climb.fill(UNREACHED);
      for (const i of course) climb[i] = 0;
      spreadClimb(land, land.height, climb, SCOUR_TOLL);
      fade(land.rows, { ...land, field: field.fill(1), by: climb, from: SCOUR_HEIGHT, to: 0 });
      addTo(land, scour, field, fall + OVERDEEPENING);
    }
    return keep(scour);
  });
}
