import { Box3, type Frustum, type Object3D, type WebGLRenderer } from 'three';
import type { Bounds } from '../../shared/landscape/grid';
import type { Vec3 } from '../../shared/math/vector';
import type { World } from '../../shared/world/world';
import type { Shown } from '../store/displayedGround';

/** What to draw: from where, and when. */
export interface Shot {
  readonly eye: Vec3;
  readonly forward: Vec3;
  /** Half the view's width at a distance of 1. */
  readonly halfWidth: number;
  /** The document, with whatever is keyed set to its value at this time. */
  readonly world: World;
  readonly seconds: number;
}

/** What each part of the scene needs in order to choose its detail for a frame. */
export interface Viewpoint extends Shot {
  /** Roughly how far the nearest ground is. */
  readonly clearance: number;
  readonly frustum: Frustum;
  readonly shown: Shown;
  /** Counts changes to the heights on show, a brush's dabs among them. */
  readonly groundVersion: number;
  /** Counts changes to the camera or the ground. It stays put while the timeline plays before a still camera. */
  readonly sightVersion: number;
  readonly renderer: WebGLRenderer;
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
