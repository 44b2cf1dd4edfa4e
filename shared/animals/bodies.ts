// Generates an animal's body, and how it flaps, swims or walks. It faces along x, with y to its left and z up.
import { toLinear } from '../landscape/picture';
import { smoothstep } from '../math/scalar';
import type { Vec3 } from '../math/vector';
import { ANIMALS, type AnimalName } from './animals';
import { Loft, type Body, type Rib } from './loft';

type Coat = readonly [back: Vec3, belly: Vec3, ends: Vec3];
/** Along the body, up, and the two radii. */
type Station = readonly [x: number, z: number, wide: number, tall: number];

const [LEFT, RIGHT] = [1, -1];
const BILL = toLinear([214, 170, 60]);

function trunk(
  stations: readonly Station[],
  more: (x: number, z: number) => Omit<Rib, 'centre' | 'across' | 'up'>,
): Rib[] {
  return stations.map(([x, z, wide, tall]) => ({
    centre: [x, 0, z],
    across: [0, wide, 0],
    up: [0, 0, tall],
    ...more(x, z),
  }));
}

function bird(loft: Loft, [back, belly, ends]: Coat, halfSpan: number, chord: number, isGull: boolean): void {
  const stations: Station[] = [
    [-0.55, 0.01, 0.1, 0.002],
    [-0.32, 0.005, 0.05, 0.025],
    [-0.12, -0.01, 0.095, 0.085],
    [0.1, -0.015, 0.105, 0.105],
    [0.26, 0.01, 0.062, 0.065],
    [0.35, 0.025, 0.052, 0.055],
    [0.41, 0.015, 0.018, 0.022],
    [0.5, 0, 0.002, 0.002],
  ];
  loft.skin(
    trunk(stations, (x) => ({
      colours: x > 0.4 ? [BILL, BILL] : [isGull && Math.abs(x) > 0.2 ? belly : back, belly],
      swing: [0, 0, -0.02],
    })),
  );
  for (const side of [LEFT, RIGHT]) {
    const ribs = [0.04, 0.22, 0.42, 0.62, 0.78, 0.88, 1].map((out): Rib => {
      const hand = smoothstep(0.42, 1.1, out);
      const width = chord * (1 - 0.95 * Math.max(0, (out - 0.42) / 0.58) ** 1.8);
      const wrist = Math.min(out, 0.42);
      return {
        centre: [
          0.05 + 0.16 * wrist - 0.34 * hand,
          side * out * halfSpan,
          0.03 + halfSpan * (0.26 * wrist - 0.13 * hand),
        ],
        across: [width / 2, 0, 0],
        up: [0, 0, 0.05 * width],
        colours: out > 0.8 ? [ends, ends] : [back, belly],
        swing: [0, 0, 0.52 * halfSpan * out ** 1.2],
        lift: [-0.07 * out, -side * 0.1 * halfSpan * out * out, 0],
        lag: 0.8 * out,
      };
    });
    loft.skin(ribs, 4);
  }
}

function fish(loft: Loft, [back, belly, fins]: Coat): void {
  const wave = (x: number): Pick<Rib, 'swing' | 'lag'> => ({
    swing: [0, 0.015 + 0.13 * (0.5 - x) ** 2, 0],
    lag: 5 * (0.5 - x),
  });
  const stations: Station[] = [
    [-0.55, 0, 0.002, 0.15],
    [-0.44, 0, 0.008, 0.06],
    [-0.36, 0, 0.016, 0.03],
    [-0.2, 0, 0.04, 0.08],
    [0, 0, 0.06, 0.118],
    [0.2, 0, 0.062, 0.115],
    [0.36, -0.005, 0.045, 0.075],
    [0.46, -0.01, 0.02, 0.03],
    [0.5, -0.012, 0.002, 0.002],
  ];
  loft.skin(trunk(stations, (x) => ({ colours: x < -0.4 ? [fins, fins] : [back, belly], ...wave(x) })));
  const dorsal: Station[] = [
    [-0.18, 0.08, 0.002, 0.005],
    [-0.02, 0.13, 0.006, 0.04],
    [0.08, 0.14, 0.006, 0.07],
    [0.17, 0.11, 0.002, 0.005],
  ];
  loft.skin(
    trunk(dorsal, (x) => ({ colours: [fins, fins], ...wave(x) })),
    4,
  );
}

interface Build {
  /** The height of the middle of the barrel, and its radius. */
  readonly back: number;
  readonly girth: number;
  /** The height of the head while it walks. Standing, it grazes. */
  readonly poll: number;
  readonly hasDarkFace: boolean;
}

function quadruped(loft: Loft, [coat, belly, legs]: Coat, { back, girth, poll, hasDarkFace }: Build): void {
  const barrel = [
    [-0.5, 0.03],
    [-0.47, 0.55],
    [-0.35, 0.95],
    [-0.1, 0.95],
    [0.15, 1.02],
    [0.34, 0.92],
    [0.46, 0.55],
    [0.5, 0.03],
  ];
  loft.skin(
    trunk(
      barrel.map(([x, radius]) => [x, back, 0.85 * girth * radius, girth * radius]),
      () => ({ colours: [coat, belly] }),
    ),
    10,
  );

  const face = hasDarkFace ? legs : coat;
  // Along the body and up while grazing, the same while walking, and the radius.
  const neck = [
    [0.3, back, 0.3, back, 0.75 * girth],
    [0.55, 0.72 * back, 0.5, (back + poll) / 2, 0.55 * girth],
    [0.68, 0.27, 0.6, poll - 0.02, 0.07],
    [0.74, 0.2, 0.68, poll, 0.075],
    [0.8, 0.06, 0.84, poll - 0.07, 0.036],
    [0.81, 0.04, 0.86, poll - 0.08, 0.003],
  ];
  loft.skin(
    neck.map(([x, z, raisedX, raisedZ, radius], i): Rib => ({
      centre: [x, 0, z],
      across: [0, 0.85 * radius, 0],
      up: [0.25 * radius, 0, radius],
      colours: i > 3 ? [legs, legs] : i > 1 ? [face, face] : [coat, belly],
      lean: [raisedX - x, 0, raisedZ - z],
    })),
  );

  for (const side of [LEFT, RIGHT]) {
    const [x, z, raisedX, raisedZ] = neck[3];
    const ear = [0.012, 0.028, 0.003].map((radius, i): Rib => ({
      centre: [x - 0.03 - 0.015 * i, side * (0.04 + 0.05 * i), z + 0.04 + (hasDarkFace ? 0 : 0.04) * i],
      across: [0.4 * radius, 0, 0],
      up: [0, 0, radius],
      colours: [face, face],
      lean: [raisedX - x, 0, raisedZ - z],
    }));
    loft.skin(ear, 4);
    // A walk lifts a hind foot, the fore foot on that side, and then the same on the other.
    for (const [hip, beat] of [
      [-0.34, 0],
      [0.3, 0.25],
    ]) {
      const leg = [
        [0, 0.5 * girth],
        [0.35, 0.3 * girth],
        [0.6, 0.028],
        [0.92, 0.02],
        [1, 0.026],
      ].map(([down, radius]): Rib => ({
        centre: [hip - (beat === 0 && down === 0.6 ? 0.06 : 0), side * 0.48 * girth, back * (1 - down)],
        across: [radius, 0, 0],
        up: [0, 0.7 * radius, 0],
        colours: down > 0.5 ? [legs, legs] : [coat, coat],
        swing: [0.36 * back * down, 0, 0],
        lift: [0.05 * Number(down === 0.6), 0, 0.03 * down],
        lean: [0, 0, 0.025 * down],
        lag: 2 * Math.PI * (beat + (side === LEFT ? 0 : 0.5)),
      }));
      loft.skin(leg, 6);
    }
  }
}

const SHAPES: Record<AnimalName, (loft: Loft, coat: Coat) => void> = {
  gull: (loft, coat) => bird(loft, coat, 1.2, 0.3, true),
  starling: (loft, coat) => bird(loft, coat, 0.9, 0.42, false),
  fish,
  deer: (loft, coat) => quadruped(loft, coat, { back: 0.68, girth: 0.19, poll: 0.98, hasDarkFace: false }),
  sheep: (loft, coat) => quadruped(loft, coat, { back: 0.53, girth: 0.26, poll: 0.76, hasDarkFace: true }),
};

export function bodyOf(animal: AnimalName): Body {
  const { coat, length } = ANIMALS[animal];
  const loft = new Loft();
  SHAPES[animal](loft, [toLinear(coat[0]), toLinear(coat[1]), toLinear(coat[2])]);
  return loft.finish(length);
}
