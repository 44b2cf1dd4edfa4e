// Runs a liquid for a few frames at a time, and meshes each.
import { ANIMAL_STRIDE } from '../../../shared/motion/flock';
import { fromBox, type LiquidBox, type LiquidFrame, type Reel } from '../../../shared/motion/liquid';
import { cross } from '../../../shared/math/vector';
import { isAllFinite } from '../../kernels/built/finite';
import { floats, inWorkspace, keep } from '../../kernels/workspace';
import { checkpoint } from '../checkpoint';
import type { Froth } from './churning';
import { meshOf } from './mesher';
import { Mud, type MudRecipe } from './mud';
import { Pool, type PoolRecipe } from './pool';
import { addFill, BAND, countOf, insetOf, RIM, type Liquid, type Tank } from './tank';
import { Water, type WaterRecipe } from './water';
import { Wave, type WaveRecipe } from './wave';
import { Whitewater } from './whitewater';

export type Method =
  | ({ readonly purpose: 'water' } & WaterRecipe)
  | ({ readonly purpose: 'mud' } & MudRecipe)
  | ({ readonly purpose: 'pool' } & PoolRecipe)
  | ({ readonly purpose: 'wave' } & WaveRecipe);

export interface LiquidRecipe {
  readonly method: Method;
  readonly box: LiquidBox;
  readonly headStart: number;
  readonly froth: Froth | null;
}

export interface LiquidState {
  /** Frames since the beginning, those of the head start included. */
  readonly step: number;
  readonly values: readonly Float32Array[];
}

export function solverOf(method: Method): Liquid {
  switch (method.purpose) {
    case 'water':
      return new Water(method);
    case 'mud':
      return new Mud(method);
    case 'pool':
      return new Pool(method);
    case 'wave':
      return new Wave(method);
  }
}

export const preRollOf = ({ headStart }: LiquidRecipe, { frameRate }: Reel): number =>
  Math.round(headStart * frameRate);

/** Until it is let go, a thing waits out of sight, under the box. */
function posesOf(liquid: Liquid, { box, method: { tank } }: LiquidRecipe, now: number): Float32Array {
  const poses = new Float32Array(liquid instanceof Pool ? ANIMAL_STRIDE * liquid.floaters.length : 0);
  for (const [i, floater] of liquid instanceof Pool ? liquid.floaters.entries() : []) {
    const [[x, y, z], along, aside] = [floater.get('place'), floater.get('along'), floater.get('aside')];
    const [roll, pitch] = [
      Math.atan2(aside[2], cross(along, aside)[2]),
      Math.atan2(-along[2], Math.hypot(along[0], along[1])),
    ];
    poses.set(
      [
        ...fromBox(
          box,
          x / tank.nx,
          y / tank.ny,
          (now < floater.drop.start ? -2 * floater.drop.radius : z) / tank.nz,
        ),
        0,
        roll,
        pitch,
        Math.atan2(along[1], along[0]) + box.rotation,
      ],
      ANIMAL_STRIDE * i,
    );
  }
  return poses;
}

/** So that the liquid has a surface against its walls. */
function dryRim(tank: Tank, phi: Float32Array): void {
  for (let column = 0; column < tank.floor.length; column++) {
    if (insetOf(tank, column % tank.nx, Math.floor(column / tank.nx)) >= RIM) continue;
    for (let at = column; at < phi.length; at += tank.floor.length) phi[at] = BAND / 4;
  }
}

interface Order {
  readonly recipe: LiquidRecipe;
  readonly reel: Reel;
  readonly state?: LiquidState;
  /** How many frames to run for, at the most. The result does not depend on it. */
  readonly steps: number;
}

export function advanceLiquid({ recipe, reel, state, steps }: Order): {
  state: LiquidState;
  frames: LiquidFrame[];
  failure: string | null;
} {
  const { method, froth } = recipe;
  const { tank } = method;
  const [preRoll, first] = [preRollOf(recipe, reel), state?.step ?? 0];
  const last = Math.min(preRoll + reel.frames, first + steps);
  return inWorkspace(() => {
    const liquid = solverOf(method);
    const whitewater = froth && new Whitewater(tank, froth);
    const columns = [...liquid.state, ...(whitewater?.state ?? [])];
    if (state) for (const [i, column] of columns.entries()) column.set(state.values[i]);
    else liquid.begin();
    const [phi, white, ...velocity] = Array.from({ length: 5 }, () => floats(countOf(tank)));
    const frames: LiquidFrame[] = [];
    for (let step = first; step < last; step++) {
      checkpoint();
      const now = step / reel.frameRate;
      // The first frame shows it as it begins.
      if (step > 0) liquid.advance((step - 1) / reel.frameRate, now);
      if (!liquid.state.every((field) => isAllFinite({ field, count: field.length })))
        return {
          state: { step: last, values: [] },
          frames,
          failure: `The liquid became unstable at ${(now - recipe.headStart).toFixed(1)} s. Make it slower, or its box larger.`,
        };
      liquid.survey({ phi, velocity });
      whitewater?.advance({ phi, velocity }, white, step, 1 / reel.frameRate);
      if (step < preRoll) continue;
      for (const fill of 'fills' in method ? method.fills : [])
        if (fill.start >= now) addFill(tank, phi, fill);
      if (tank.hasWalls) dryRim(tank, phi);
      frames.push({
        ...meshOf(tank, phi, white),
        specks: whitewater?.specks() ?? new Uint16Array(),
        poses: posesOf(liquid, recipe, now),
      });
    }
    return { state: { step: last, values: columns.map(keep) }, frames, failure: null };
  });
}
