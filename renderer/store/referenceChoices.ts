export interface ReferenceChoices {
  /** The view cannot be moved. Set it through the camera rig. */
  readonly cameraLocked: boolean;
  /** The reference picture travels with the view, until the camera is locked. */
  readonly liningUp: boolean;
  /** Which skyline of the selected layer the inspector shows. */
  readonly skylineIndex: number;
}

export const FIRST_REFERENCE_CHOICES: ReferenceChoices = {
  cameraLocked: false,
  liningUp: false,
  skylineIndex: 0,
};
