// Where the brush goes as the pointer moves. The pointer's path is walked in even steps across the screen, so
// neither the stabiliser nor the path over the ground depends on how often the pointer reported.
import { mix } from '../../../shared/math/scalar';
import { add, dot, normalise, scale, subtract } from '../../../shared/math/vector';
import { rig } from '../cameraRig';
import type { Pointer } from '../pointer';

const STEP_PIXELS = 4;

const pixelsApart = (a: Pointer, b: Pointer): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The pointer some share of the way across the screen from one to another. */
function between(from: Pointer, to: Pointer, share: number): Pointer {
  // Directions of equal depth end on the plane of the picture, where they can be mixed as pixels are.
  const [first, last] = [from, to].map(({ ray: { direction } }) =>
    scale(direction, 1 / (Math.abs(dot(direction, rig.forward)) || 1)),
  );
  return {
    ...to,
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    pressure: mix(from.pressure, to.pressure, share),
    ray: {
      origin: add(from.ray.origin, scale(subtract(to.ray.origin, from.ray.origin), share)),
      direction: normalise(add(scale(first, 1 - share), scale(last, share))),
    },
  };
}

/** The brush is pulled along on a string, which takes up any wobble shorter than itself. */
export class Trail {
  private pointer: Pointer;
  private brush: Pointer;
  /** Pixels that the pointer has travelled since its last step. */
  private sinceStep = 0;

  constructor(
    start: Pointer,
    private readonly stringPixels: number,
  ) {
    this.pointer = this.brush = start;
  }

  /** The brush's steps while the pointer goes straight to a new place. */
  stepsTo(next: Pointer): Pointer[] {
    const length = pixelsApart(this.pointer, next);
    const steps: Pointer[] = [];
    let along = STEP_PIXELS - this.sinceStep;
    for (; along <= length; along += STEP_PIXELS) {
      this.brush = this.pulledBy(between(this.pointer, next, along / length));
      steps.push(this.brush);
    }
    this.sinceStep = length - (along - STEP_PIXELS);
    this.pointer = next;
    return steps;
  }

  /** Where the brush is now, which may be part of a step beyond its last. */
  get tip(): Pointer {
    return this.pulledBy(this.pointer);
  }

  private pulledBy(pointer: Pointer): Pointer {
    if (this.stringPixels === 0) return pointer;
    const slack = this.stringPixels / Math.max(this.stringPixels, pixelsApart(this.brush, pointer));
    return { ...between(pointer, this.brush, slack), pressure: pointer.pressure };
  }
}
