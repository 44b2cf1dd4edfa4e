// What passes from layer to layer within a focus region.
import type { FocusWindow } from '../../shared/landscape/focusWindow';
import type { Field } from '../../shared/landscape/grid';
import { RUNGS } from '../../shared/landscape/ladder';
import type { FieldName, Parts } from '../../shared/landscape/landscape';
import type { KindName } from '../../shared/world/layer';
import type { LayerInput } from '../evaluate/evaluator';
import { runLayer } from '../evaluate/runLayer';
import { evaluatorOf } from '../layers/registry';
import { smoothly } from '../solvers/focus/smoothly';
import { fineParts, type WindowParts } from './windowParts';

/** What the fine cells know that the rung does not. A layer with nothing to add costs nothing, and passes it on. */
export interface Refinement {
  /** The fine ground's height over the rung's, smoothly interpolated. Null while there is none. */
  readonly relief: Field | null;
  readonly fields: Partial<Record<FieldName, Field>>;
  /** The share of each sample that is a boulder or a crag. */
  readonly stone?: Field;
  /** The share that is the bed or the strand of a river. */
  readonly gravel?: Field;
}

/** One layer's turn. */
export interface Step {
  readonly window: FocusWindow;
  /** What the layer was given on the rung, cropped to the window. */
  readonly input: LayerInput<KindName, unknown, unknown>;
  /** The stack that it left there. */
  readonly after: WindowParts;
  readonly refinement: Refinement;
}

/** The fine ground: a rung's heights over the window, with some relief on them. */
export function heightWith(window: FocusWindow, coarse: Field, relief: Field | null): Field {
  const height = smoothly(window, coarse);
  if (relief) for (let i = 0; i < height.length; i++) height[i] += relief[i];
  return height;
}

/** The inverse of `heightWith`. */
export function reliefOf(window: FocusWindow, coarse: Field, height: Field): Field {
  const relief = smoothly(window, coarse);
  for (let i = 0; i < relief.length; i++) relief[i] = height[i] - relief[i];
  return relief;
}

/** Evaluates a step's layer on the fine cells, with some of what it reads already refined. */
export function evaluateFinely({ window, input }: Step, refined: WindowParts): Partial<Parts> {
  const below = fineParts(window, input.below, evaluatorOf(input.layer).reads, refined);
  const level = Math.min(RUNGS.length - 1, input.level + window.halvings);
  return runLayer({ ...input, grid: window.fine, level, below }).parts;
}
