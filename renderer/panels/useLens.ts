import { FOCAL_RANGE } from '../../shared/world/camera';
import type { NumberControl } from '../../shared/world/controls';
import { withReference } from '../commands/references';
import { currentWorld, draft, edit, useDocument, type Change } from '../store/document';
import { rig } from '../tools/cameraRig';
import { isOverView } from '../tools/pictureView';
import { useRig } from './useRig';

const FOCAL_LENGTH: NumberControl = {
  type: 'number',
  label: 'Focal length',
  help: 'On a sensor 36 mm wide. Under a reference picture it is the lens that the picture was taken with.',
  unit: 'mm',
  min: FOCAL_RANGE[0],
  max: FOCAL_RANGE[1],
  usual: [14, 200],
  default: 35,
};

interface Lens {
  readonly control: NumberControl;
  readonly value: number;
  readonly onDraft: (value: number | null) => void;
  readonly onCommit: (value: unknown) => void;
}

/** The focal length, for a number field. It is the picture's while that is over the view, and so part of the document. */
export function useLens(): Lens {
  const picture = useDocument((document) => currentWorld(document)?.references.picture);
  const isPictures = useRig(() => picture !== undefined && isOverView(picture));
  const own = useRig(() => rig.focalLength);
  if (!picture || !isPictures) {
    const set = (value: unknown): void => {
      if (value !== null && rig.mayMove()) rig.setLens(Number(value));
    };
    return { control: FOCAL_LENGTH, value: own, onDraft: set, onCommit: set };
  }
  const change =
    (focalLength: number): Change =>
    (world) =>
      withReference(world, 'picture', { camera: { ...picture.camera, focalLength } });
  return {
    control: FOCAL_LENGTH,
    value: picture.camera.focalLength,
    onDraft: (value) => draft(value === null ? null : change(value)),
    onCommit: (value) => edit('Change focal length', change(Number(value))),
  };
}
