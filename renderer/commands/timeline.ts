import { withPartKeyed, type PartName } from '../../shared/keys/keyedParts';
import { lanesOf, reachOf, type FrameSpan } from '../../shared/keys/lanes';
import { frameAt, timeOf } from '../../shared/keys/track';
import { clamp } from '../../shared/math/scalar';
import { framesOf, type Timeline } from '../../shared/world/timeline';
import type { World } from '../../shared/world/world';
import { chosenCamera, useCameraView } from '../store/cameraView';
import { committedWorld, currentWorld, edit, useDocument } from '../store/document';
import { notify } from '../store/notices';
import { isPlaying, pause, play, seek, usePlayhead } from '../store/playhead';
import { followChosenCamera, lookThroughCamera } from '../tools/throughCamera';
import type { Command } from './command';

const timeline = (): Timeline => currentWorld()!.timeline;
export const presentFrame = (): number => frameAt(usePlayhead.getState().seconds, timeline().frameRate);

const reachIn = (world: World): FrameSpan => reachOf(world, lanesOf(world, chosenCamera(world)));

export function goToFrame(frame: number, motion?: 'scrubbing'): void {
  seek(clamp(Math.round(frame), ...reachIn(currentWorld()!)) / timeline().frameRate, motion);
}

export const withTimeline = (world: World, change: Partial<Timeline>): World => ({
  ...world,
  timeline: { ...world.timeline, ...change },
});

/** To the nearest key in one direction. The ends of the range count as keys. */
function goToKey(direction: 1 | -1): void {
  const world = currentWorld()!;
  const { frameRate } = world.timeline;
  const stops = [
    ...lanesOf(world, chosenCamera()).flatMap(({ track }) => track.keys.map(timeOf)),
    ...framesOf(world.timeline).map((frame) => frame / frameRate),
  ];
  const present = presentFrame();
  const ahead = stops.filter((seconds) => direction * (frameAt(seconds, frameRate) - present) > 0);
  if (ahead.length > 0) seek(direction > 0 ? Math.min(...ahead) : Math.max(...ahead));
}

function startPlaying(): void {
  const camera = chosenCamera();
  if (camera?.track && useCameraView.getState().view === 'moved') lookThroughCamera(camera.id);
  play(timeline());
}

const goToEnd = (end: 0 | 1): void => goToFrame(framesOf(timeline())[end]);

function keyPart(part: PartName): void {
  pause();
  const isFirst = !timeline().tracks[part];
  edit(`Key ${part}`, (world) => withPartKeyed(world, part, usePlayhead.getState().seconds));
  if (isFirst)
    notify(
      'info',
      `Keyed the ${part} at frame ${presentFrame()}. From now on, moving the ${part} keys it at the playhead.`,
    );
}

/** Plays on through a change of range or rate, and keeps a resting playhead within reach. */
function followTimeline(world: World, before: World): void {
  const { start, end, frameRate } = world.timeline;
  if (
    start === before.timeline.start &&
    end === before.timeline.end &&
    frameRate === before.timeline.frameRate
  )
    return;
  const [first, last] = reachIn(world);
  if (isPlaying()) play(world.timeline);
  else if (presentFrame() < first || presentFrame() > last) goToFrame(presentFrame());
}

/** Keeps the playhead and the view in step with the document, for as long as the page lives. */
export function startTimeline(): void {
  followChosenCamera();
  useDocument.subscribe((now, then) => {
    const [world, before] = [committedWorld(now), committedWorld(then)];
    if (world && before && now.serial === then.serial) followTimeline(world, before);
  });
}

export const TIMELINE_COMMANDS = {
  keySun: { label: 'Key sun', shortcuts: ['Shift+J'], run: () => keyPart('sun') },
  keyWind: { label: 'Key wind', run: () => keyPart('wind') },
  play: { label: 'Play or pause', shortcuts: ['Space'], run: () => (isPlaying() ? pause() : startPlaying()) },
  replay: {
    label: 'Play from the start',
    shortcuts: ['Shift+Space'],
    run() {
      goToEnd(0);
      startPlaying();
    },
  },
  loop: {
    label: 'Loop',
    checked: () => usePlayhead.getState().loops,
    run: () => usePlayhead.setState(({ loops }) => ({ loops: !loops })),
  },
  stepBack: { label: 'Previous frame', shortcuts: [','], run: () => goToFrame(presentFrame() - 1) },
  stepOn: { label: 'Next frame', shortcuts: ['.'], run: () => goToFrame(presentFrame() + 1) },
  previousKey: { label: 'Previous key', shortcuts: ['Shift+,'], run: () => goToKey(-1) },
  nextKey: { label: 'Next key', shortcuts: ['Shift+.'], run: () => goToKey(1) },
  toStart: { label: 'First frame', run: () => goToEnd(0) },
  toEnd: { label: 'Last frame', run: () => goToEnd(1) },
} satisfies Record<string, Command>;
