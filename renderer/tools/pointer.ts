import type { Vec3 } from '../../shared/math/vector';

export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

/** A pointer event with nothing of the DOM left in it. */
export interface Pointer {
  /** In CSS pixels within the viewport. */
  readonly x: number;
  readonly y: number;
  readonly ray: Ray;
  /** A mouse always presses in full. */
  readonly pressure: number;
  readonly button: 'left' | 'middle' | 'right';
  readonly ctrl: boolean;
  readonly shift: boolean;
  readonly alt: boolean;
}
