// Keeps the view and the reference picture in register. The picture spans its camera's view from side to side, so
// fitting it to the window is a zoom of the view, and the land zooms with it.
import { clamp } from '../../shared/math/scalar';
import { FOCAL_RANGE, hasPose } from '../../shared/world/camera';
import type { Picture } from '../../shared/world/references';
import { currentWorld } from '../store/document';
import { useEditor } from '../store/editor';
import { rig } from './cameraRig';

export const currentPicture = (): Picture | undefined => currentWorld()?.references.picture;

/** The picture's width as a share of the view's. */
const spanOf = ({ aspect, fit }: Picture): number =>
  (fit === 'whole' ? Math.min : Math.max)(1, aspect / rig.aspect);

export const isOverView = ({ camera }: Picture): boolean =>
  useEditor.getState().liningUp || hasPose(camera, rig.position, rig.forward);

export function fitViewTo(picture: Picture): void {
  const focalLength = clamp(picture.camera.focalLength * spanOf(picture), ...FOCAL_RANGE);
  if (isOverView(picture) && focalLength !== rig.focalLength) rig.setLens(focalLength);
}

export function lookThroughPicture(picture: Picture): void {
  rig.lookThrough(picture.camera);
  fitViewTo(picture);
}
