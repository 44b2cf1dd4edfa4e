// The parts of a world whose numbers can be keyed. To key another, name it here and in `timelineSchema.tracks`.
import type { World } from '../world/world';
import { glideOf, type Channel } from './glide';
import { timeOf, withKeys, type Key, type Track } from './track';

export type PartName = keyof World['timeline']['tracks'];

interface KeyedPart<P extends PartName> {
  readonly label: string;
  readonly channels: { readonly [Name in keyof World[P]]?: Channel };
  /** For a part that the engine reads, which knows no time: the channel whose greatest key stands for them all. */
  readonly prevailsBy?: keyof World[P] & string;
}

export const KEYED_PARTS: { readonly [P in PartName]-?: KeyedPart<P> } = {
  sun: { label: 'Sun', channels: { azimuthDeg: 'bearing', elevationDeg: 'number' } },
  wind: { label: 'Wind', channels: { fromDeg: 'bearing', speed: 'number' }, prevailsBy: 'speed' },
};
export const PART_NAMES = Object.keys(KEYED_PARTS) as PartName[];

/** Whatever holds a part's channels: the part itself, or one of its keys. */
const channelIn = (holder: object, name: string): number => (holder as Record<string, number>)[name];
const channelsOf = (part: PartName): [string, Channel][] => Object.entries(KEYED_PARTS[part].channels);

export function valuesAt(part: PartName, { keys, motion }: Track, seconds: number): Record<string, number> {
  const values = channelsOf(part).map(([name, channel]) => {
    const keyed = keys.map((key) => channelIn(key, name));
    return [name, glideOf(channel, keys.map(timeOf), keyed, motion)(seconds)] as const;
  });
  return Object.fromEntries(values);
}

/** The world with each keyed part as it is at a time. Without keys, it is the same object. */
export function worldAt(world: World, seconds: number): World {
  return PART_NAMES.reduce((then, part) => {
    const track = world.timeline.tracks[part];
    return track ? { ...then, [part]: { ...world[part], ...valuesAt(part, track, seconds) } } : then;
  }, world);
}

function prevailing(world: World, part: PartName, track: Track | undefined): object {
  const { prevailsBy } = KEYED_PARTS[part];
  if (!track || !prevailsBy) return world[part];
  const greatest = track.keys.reduce((a, b) => (channelIn(b, prevailsBy) > channelIn(a, prevailsBy) ? b : a));
  const values = channelsOf(part).map(([name]) => [name, channelIn(greatest, name)] as const);
  const isSame = values.every(([name, value]) => channelIn(world[part], name) === value);
  return isSame ? world[part] : { ...world[part], ...Object.fromEntries(values) };
}

/** Sets a part's track, or takes it away. */
export function withPartTrack(world: World, part: PartName, track: Track | undefined): World {
  const { [part]: _replaced, ...others } = world.timeline.tracks;
  const tracks = track ? { ...others, [part]: track } : others;
  return { ...world, [part]: prevailing(world, part, track), timeline: { ...world.timeline, tracks } };
}

/** Keys a part with the values that it has in the world. */
export function withPartKeyed(world: World, part: PartName, seconds: number): World {
  const values = channelsOf(part).map(([name]) => [name, channelIn(world[part], name)] as const);
  const key: Key = { seconds, ...Object.fromEntries(values) };
  const { tracks, frameRate } = world.timeline;
  return withPartTrack(world, part, withKeys<Key>(tracks[part], [key], frameRate));
}

/**
 * Applies a change to the world as it is at a time. Whatever the change does to a keyed value becomes a key there,
 * so the rows and tools that edit a part need know nothing of keys.
 */
export function changedAt(world: World, seconds: number, change: (world: World) => World): World {
  const before = worldAt(world, seconds);
  const after = change(before);
  if (after === before) return world;
  return PART_NAMES.reduce((result, part) => {
    if (!world.timeline.tracks[part] || !after.timeline.tracks[part]) return result;
    if (after[part] === before[part] || after[part] === world[part])
      return { ...result, [part]: world[part] };
    const differs = channelsOf(part).some(
      ([name]) => channelIn(after[part], name) !== channelIn(before[part], name),
    );
    return differs ? withPartKeyed(result, part, seconds) : result;
  }, after);
}
