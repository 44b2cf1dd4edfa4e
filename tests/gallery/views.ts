// The pictures of the gallery. Each is a template with a camera, a sun and some weather of its own.
import type { Vec3 } from '../../shared/math/vector';

interface Aim {
  bearingDeg: number;
  pitchDeg: number;
  focalLength: number;
}

function from(position: Vec3, { bearingDeg, pitchDeg, focalLength }: Aim) {
  const [bearing, pitch] = [bearingDeg, pitchDeg].map((degrees) => (degrees * Math.PI) / 180);
  const direction = [
    Math.sin(bearing) * Math.cos(pitch),
    Math.cos(bearing) * Math.cos(pitch),
    Math.sin(pitch),
  ];
  return [{ position, target: position.map((part, axis) => part + 100 * direction[axis]), focalLength }];
}

/** The editor lifts a camera that is under the ground to eye height. */
const standingAt = (x: number, y: number, aim: Aim) => from([x, y, -100], aim);

const sun = (azimuthDeg: number, elevationDeg: number) => ({ azimuthDeg, elevationDeg });

export const VIEWS = {
  alpine: {
    far: { edge: 'cut', cameras: [] },
    middle: {
      edge: 'horizon',
      sun: sun(160, 25),
      cameras: from([-4900, -3100, 1480], { bearingDeg: 28, pitchDeg: -1, focalLength: 24 }),
    },
    near: {
      edge: 'horizon',
      sun: sun(262, 27),
      cameras: standingAt(-4200, -1124, { bearingDeg: 34, pitchDeg: 4, focalLength: 18 }),
    },
  },
  island: {
    far: { edge: 'cut', cameras: [] },
    middle: {},
    near: {
      sun: sun(250, 14),
      cameras: from([330, -1830, 7], { bearingDeg: -8, pitchDeg: 7, focalLength: 24 }),
    },
  },
  meadow: {
    far: { edge: 'cut', cameras: [] },
    middle: {},
    near: {
      sun: sun(290, 20),
      cameras: standingAt(-20, -110, { bearingDeg: 10, pitchDeg: -5, focalLength: 24 }),
    },
  },
  canyon: {
    far: { edge: 'cut', cameras: [] },
    middle: {
      edge: 'horizon',
      sun: sun(285, 16),
      cameras: from([-1300, -2300, 2150], { bearingDeg: 31, pitchDeg: -11, focalLength: 28 }),
    },
    near: {
      edge: 'horizon',
      sun: sun(290, 30),
      cameras: standingAt(285, 333, { bearingDeg: 52, pitchDeg: 4, focalLength: 20 }),
    },
  },
  blank: {
    far: { edge: 'cut', cameras: [] },
    middle: {
      edge: 'horizon',
      sun: sun(20, 3),
      cameras: from([0, 0, 120], { bearingDeg: 0, pitchDeg: -2, focalLength: 24 }),
    },
    near: {
      edge: 'horizon',
      sun: sun(25, 5),
      cameras: standingAt(0, 0, { bearingDeg: 0, pitchDeg: -2, focalLength: 24 }),
    },
  },
};
