// Each camera as a small pyramid that opens the way it looks, and the path of the chosen one.
import type { Flight } from '../../../shared/keys/flight';
import { timeOf, type Track } from '../../../shared/keys/track';
import { mix } from '../../../shared/math/scalar';
import { add, cross, length, normalise, scale, subtract, type Vec3 } from '../../../shared/math/vector';
import type { Camera } from '../../../shared/world/camera';
import { placedCameras } from '../../../shared/world/cameras';
import { SENSOR_WIDTH_MM } from '../../../shared/world/framing';
import { chosenCamera, shownFlight, useCameraView } from '../../store/cameraView';
import { usePlayhead } from '../../store/playhead';
import { rig } from '../../tools/cameraRig';
import { metresPerPixel, pixelOf, viewportPixels } from '../../tools/projection';
import type { Guide, Pen } from './pen';

const COLOURS = { chosen: '#ffd166', other: '#d5d8de' };
const GLYPH_PIXELS = 36;
const PATH_POINTS = 240;
/** A camera this near to the eye, in metres, is not drawn: the view is as good as in it. */
const TOO_NEAR = 2;

/** A glyph and its name reach no farther than this many pixels from their camera. */
const MARGIN = 300;

function isNearScreen(position: Vec3): boolean {
  const pixel = pixelOf(position);
  const { width, height } = viewportPixels;
  return pixel !== null && Math.max(-pixel.x, pixel.x - width, -pixel.y, pixel.y - height) < MARGIN;
}

function drawGlyph(
  pen: Pen,
  { name, position, target, focalLength }: Camera,
  aspect: number,
  colour: string,
): void {
  if (length(subtract(position, rig.position)) < TOO_NEAR || !isNearScreen(position)) return;
  const forward = normalise(subtract(target, position));
  const right = normalise(cross(forward, [0, 0, 1]));
  const up = cross(right, forward);
  const halfWidth = SENSOR_WIDTH_MM / 2 / focalLength;
  const depth = (GLYPH_PIXELS * metresPerPixel(position)) / Math.hypot(1, halfWidth);
  const onFrame = (x: number, y: number): Vec3 => {
    const across = add(scale(right, x * halfWidth), scale(up, (y * halfWidth) / aspect));
    return add(position, scale(add(forward, across), depth));
  };
  const [a, b, c, d] = [onFrame(-1, -1), onFrame(1, -1), onFrame(1, 1), onFrame(-1, 1)];
  pen.line([a, b, c, d, a, position, b, c, position, d], { colour, width: 1.25 });
  pen.line([onFrame(-0.5, 1), onFrame(0, 1.7), onFrame(0.5, 1)], { colour, width: 1.25 });
  pen.label(onFrame(0, 1.7), name);
}

function drawPath(pen: Pen, flight: Flight, { keys }: Track): void {
  const times = keys.map(timeOf);
  const between = Array.from({ length: PATH_POINTS }, (_, step) =>
    mix(times[0], times[times.length - 1], step / PATH_POINTS),
  );
  const placeAt = (seconds: number): Vec3 => flight(seconds).position;
  pen.line([...times, ...between].toSorted((a, b) => a - b).map(placeAt), {
    colour: COLOURS.chosen,
    width: 1.5,
    opacity: 0.8,
  });
  for (const seconds of times) pen.handle(placeAt(seconds), { colour: COLOURS.chosen, hollow: true });
}

export const cameraGuide: Guide = (pen, world) => {
  const { view, showsCameras } = useCameraView.getState();
  if (view === 'through' || !showsCameras) return;
  const chosen = chosenCamera(world);
  const [width, height] = world.timeline.pictureSize;
  if (chosen?.track) drawPath(pen, shownFlight(chosen), chosen.track);
  for (const camera of placedCameras(world)) {
    const pose = shownFlight(camera)(usePlayhead.getState().seconds);
    drawGlyph(pen, pose, width / height, camera === chosen ? COLOURS.chosen : COLOURS.other);
  }
};
