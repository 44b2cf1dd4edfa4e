import { Box3, type Frustum, type Object3D } from 'three';
import type { Bounds } from '../../shared/landscape/grid';
import type { Vec3 } from '../../shared/math/vector';
import type { Shown } from '../store/displayedGround';
import type { QualityPreset } from './quality';

/** What each part of the scene needs in order to choose its detail for a frame. */
export interface Viewpoint {
  readonly eye: Vec3;
  readonly forward: Vec3;
  /** Roughly how far the nearest ground is. */
  readonly clearance: number;
  readonly frustum: Frustum;
  readonly shown: Shown;
  readonly preset: QualityPreset;
}

/** Something in the scene that follows the stores by itself. */
export interface ScenePart extends Object3D {
  /** Prepares for a frame, and says whether it has all that it should show. */
  update(view: Viewpoint): boolean;
  dispose(): void;
}

const box = new Box3();

/** Whether anything between two heights over some bounds, grown by a margin, could be in view. */
export function isInView(frustum: Frustum, bounds: Bounds, low: number, high: number, margin = 0): boolean {
  box.min.set(bounds.west, bounds.south, low);
  box.max.set(bounds.east, bounds.north, high);
  return frustum.intersectsBox(box.expandByScalar(margin));
}
