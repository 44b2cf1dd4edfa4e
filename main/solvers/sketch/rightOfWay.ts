// Lines that cross at different heights cannot both be met. The earlier one gives way about the crossing, the farther the
// more they differ, and there wants only the height that it has.
import type { Ground } from '../../../shared/landscape/sampling';
import { overlap, type Bounds } from '../../../shared/landscape/grid';
import { clamp, mix, smoothstep } from '../../../shared/math/scalar';
import { checkpoint } from '../checkpoint';
import { boundsOf, distancesAlong, risesOf, thinned, type Line } from './line';
import { bytesOfLists, Memory } from './memory';

export interface Target {
  readonly line: Line;
  /** In metres: how far its landform reaches. */
  readonly reach: number;
}

interface Rival extends Target {
  readonly bounds: Bounds;
}

/** A target that is the same object for as long as it is unchanged, so that two are compared only once. */
interface Party {
  readonly line: Line;
  readonly along: readonly number[];
  readonly bounds: Bounds;
  readonly asRival: Rival;
  readonly givenTo: WeakMap<Rival, Float32Array | null>;
}

/** Between these gradients to a later line, a line gives up its height. */
const [STEEP, IMPOSSIBLE] = [1.3, 2.2];
/** How far along it a line gives way, against the difference in height. */
const ROOM = 5;
/** A rival is compared by this many chords for each length of its reach. */
const CHORDS_PER_REACH = 2.5;
/** Its own, and an allowance for what it gives to rivals. */
const LISTS_PER_PARTY = 16;

/** The greatest difference in height between a place and a rival that reaches it, as far as it is too steep. */
function conflictWith({ line, reach, bounds }: Rival, x: number, y: number, z: number): number {
  if (x < bounds.west || x > bounds.east || y < bounds.south || y > bounds.north) return 0;
  let conflict = 0;
  for (let i = 0; i < line.x.length; i++) {
    const next = Math.min(i + 1, line.x.length - 1);
    const runX = line.x[next] - line.x[i];
    const runY = line.y[next] - line.y[i];
    const share = clamp(((x - line.x[i]) * runX + (y - line.y[i]) * runY) / (runX ** 2 + runY ** 2) || 0);
    const gap = (line.x[i] + share * runX - x) ** 2 + (line.y[i] + share * runY - y) ** 2;
    const step = Math.abs(mix(line.z[i], line.z[next], share) - z);
    if (gap < reach * reach && step * step > STEEP * STEEP * gap)
      conflict = Math.max(conflict, step * smoothstep(STEEP, IMPOSSIBLE, step / Math.sqrt(gap)));
  }
  return conflict;
}

/** The share of its height that each vertex gives up to a rival, or null if none gives any. */
function givenUp({ line, along }: Party, rival: Rival): Float32Array | null {
  checkpoint();
  let given: Float32Array | null = null;
  for (let i = 0; i < along.length; i++) {
    const room = Math.min(rival.reach, ROOM * conflictWith(rival, line.x[i], line.y[i], line.z[i]));
    if (room === 0) continue;
    given ??= new Float32Array(along.length);
    for (let way = -1; way <= 1; way += 2)
      for (let j = i; j >= 0 && j < along.length && Math.abs(along[j] - along[i]) < room; j += way)
        given[j] = Math.max(given[j], smoothstep(room, 0.3 * room, Math.abs(along[j] - along[i])));
  }
  return given;
}

const parties = new Memory<Party>(({ along }) => bytesOfLists(LISTS_PER_PARTY, along.length));

function partyOf({ line, reach }: Target): Party {
  return parties.recall([line.x, line.y, line.z, reach], () => ({
    line,
    along: distancesAlong(line),
    bounds: boundsOf(line, 0),
    asRival: { line: thinned(line, reach / CHORDS_PER_REACH), reach, bounds: boundsOf(line, reach) },
    givenTo: new WeakMap(),
  }));
}

/** The most that each vertex gives up to any of some later lines. */
function givenToAll(party: Party, later: readonly Party[]): Float32Array {
  const most = new Float32Array(party.along.length);
  for (const { asRival } of later) {
    if (!overlap(party.bounds, asRival.bounds)) continue;
    if (!party.givenTo.has(asRival)) party.givenTo.set(asRival, givenUp(party, asRival));
    const given = party.givenTo.get(asRival);
    for (let i = 0; given && i < most.length; i++) most[i] = Math.max(most[i], given[i]);
  }
  return most;
}

/** The targets, with the heights that they may still ask for. */
export function afterGivingWay(ground: Ground, targets: readonly Target[]): Target[] {
  const all = targets.map(partyOf);
  return targets.map(({ line, reach }, index) => {
    checkpoint();
    const given = givenToAll(all[index], all.slice(index + 1));
    const z = risesOf(ground, line).map((miss, i) => line.z[i] - given[i] * miss);
    return { line: { ...line, z }, reach };
  });
}
