// Rivers while they are being laid out: traced, smoothed, set meandering, joined and graded. None splits or braids.
// They are records in the workspace, which only the kernels read. kernels/assembly/water/course.ts describes them.
import type { Size } from '../../../shared/landscape/grid';
import { DRY } from '../../../shared/landscape/landscape';
import type { Ground } from '../../../shared/landscape/sampling';
import { claimBanks, isStub, joinCourse } from '../../kernels/built/riverJunctions';
import { describeSite, openCourse, traceCentreline } from '../../kernels/built/riverLine';
import { meander } from '../../kernels/built/riverMeanders';
import { gradeCourses } from '../../kernels/built/riverProfile';
import { bytes, copyIn, floats, ints } from '../../kernels/workspace';
import { traceChannels, type Channel, type ChannelRules } from './channels';
import type { Drainage } from './drainage';
import type { Reach } from './drawnRivers';

export interface RiverRules extends ChannelRules {
  readonly size: Size;
  /** Width against that of an average river. */
  readonly widening: number;
  /** In metres. */
  readonly greatestWidth: number;
  /** From 0 to 1. */
  readonly meander: number;
  /** Drawn rivers, which keep to their lines. */
  readonly reaches?: readonly Reach[];
  readonly key: number;
}

export interface Network {
  readonly site: Int32Array;
  /** Each comes after the one that it joins. */
  readonly courses: Int32Array;
  readonly count: number;
}

/** The room that the kernels' records take, in words of four bytes. */
const SITE_WORDS = 16;
const COURSE_WORDS = 10;
const STATION_WORDS = 12;
const BELT_WORDS = 8;
/** Meanders split a reach into at most this many parts, and a junction or a plume adds at most this many stations. */
const MOST_PARTS = 24;
const NONE = -1;
/** A river has all its width after this many widths, or one for a spring's. */
const TAPER_WIDTHS = 25;

type Draw = (channel: Channel, number: number) => void;

/** Returns a function that makes a channel into a meandering course, with scratch arrays to suit the longest. */
function drawerFor(
  { site, courses }: Omit<Network, 'count'>,
  { flow }: Drainage,
  channels: readonly Channel[],
  rules: RiverRules,
): Draw {
  const longest = channels.reduce((most, { samples }) => Math.max(most, samples.length), 0);
  const valley = floats(longest * STATION_WORDS);
  const belts = floats(longest * BELT_WORDS);
  const line = floats((longest + 1) * MOST_PARTS * STATION_WORDS);
  const drawn = bytes(flow.length);
  for (const { samples } of rules.reaches ?? []) for (const sample of samples) drawn[sample] = 1;
  const shared = { drawn, site, flow, valley, belts, line, key: rules.key };
  return ({ samples }, number) => {
    const spring = rules.springs.get(samples[0]);
    const { widening, greatestWidth } = rules;
    const source = { sourceX: spring?.x ?? NaN, sourceY: spring?.y ?? NaN };
    const traced = traceCentreline({
      ...shared,
      ...source,
      widening,
      greatestWidth,
      samples,
      count: samples.length,
    });
    const count = meander({ ...shared, count: traced, vigour: rules.meander, mostParts: MOST_PARTS });
    openCourse({
      site,
      courses,
      number,
      stations: copyIn(line.subarray(0, (count + MOST_PARTS) * STATION_WORDS)),
      count,
      source: samples[0],
      mouth: samples[samples.length - 1],
      taperWidths: spring ? 1 : TAPER_WIDTHS,
    });
  };
}

/** The rivers outside standing water. The ground and the drainage must be in the workspace, as the result is. */
export function layCourses(ground: Ground, drainage: Drainage, rules: RiverRules): Network {
  const { grid, height } = ground;
  const { level } = drainage;
  const channels = traceChannels(ground, drainage, rules);
  const [site, courses] = [ints(SITE_WORDS), ints(channels.length * COURSE_WORDS)];
  describeSite({ ...grid, site, height, level, width: rules.size[0], length: rules.size[1], dry: DRY });
  const draw = drawerFor({ site, courses }, drainage, channels, rules);
  // A pair of integers for each square of four cells.
  const buckets = ints(2 * Math.ceil(grid.columns / 2) * Math.ceil(grid.rows / 2));

  const parents = new Set(channels.map(({ parent }) => parent));
  const laid = new Map<Channel | undefined, number>();
  let count = 0;
  for (const channel of channels) {
    draw(channel, count);
    const own = { site, courses, buckets, number: count };
    const host = joinCourse({ ...own, parent: laid.get(channel.parent) ?? NONE, mostParts: MOST_PARTS });
    const isKept = channel.isNeeded || (parents.has(channel) && host === NONE) || !isStub(own);
    if (isKept) claimBanks(own);
    laid.set(channel, isKept ? count++ : host);
  }
  gradeCourses({ site, courses, count });
  return { site, courses, count };
}
