// Refines any layer whose heights are a function of place, knowing nothing of how it works. The layer is evaluated
// on the window twice, on the fine cells and on the rung's, and the difference is the detail that the rung missed.
import { spread } from '../../shared/landscape/focusWindow';
import type { Field, Grid } from '../../shared/landscape/grid';
import { clamp, smoothstep } from '../../shared/math/scalar';
import { runLayer } from '../evaluate/runLayer';
import { smoothly } from '../solvers/focus/smoothly';
import { evaluateFinely, heightWith, type Refinement, type Step } from './step';

/** In cells: how far the window's result may stray from the whole world's before its detail is doubted, and dropped. */
const DOUBTED = 0.02;
const DROPPED = 0.2;
/** A mask's rules may read the relief below, and must not turn a pebble into a spire. */
const MOST_MASKED_GAIN = 2;

/** A layer may reach past the window, as a stroke does that starts outside it. Its detail is then worth nothing. */
function trustIn(alone: Field, { after, window }: Step): Field {
  const { cell } = window.coarse;
  return alone.map((height, i) =>
    smoothstep(DROPPED * cell, DOUBTED * cell, Math.abs(height - after.height[i])),
  );
}

/** What a layer looks up outside the window it finds on the border, where there must be no relief to mislead it. */
function withBareBorder({ columns, rows }: Grid, relief: Field): Field {
  const bare = relief.slice().fill(0, 0, columns).fill(0, -columns);
  for (let row = 1; row < rows; row++) bare.fill(0, row * columns - 1, row * columns + 1);
  return bare;
}

export function refineDrawn(step: Step): Refinement {
  const { window, input, refinement } = step;
  const before = refinement.relief && withBareBorder(window.fine, refinement.relief);
  const over = (relief: Field | null): Field =>
    evaluateFinely(step, { height: heightWith(window, input.below.height, relief) }).height!;
  const alone = runLayer(input).parts.height!;
  const trust = trustIn(alone, step);
  const fine = over(before);
  const relief = smoothly(window, alone);
  if (!input.layer.mask && trust.every((share) => share === 1)) {
    for (let i = 0; i < relief.length; i++) relief[i] = fine[i] - relief[i];
    return { ...refinement, relief };
  }

  // What the layer makes of the relief below is told apart from the detail that is its own.
  const plain = before ? over(null) : fine;
  const fineTrust = spread(window.coarse, trust, window.halvings);
  for (let i = 0; i < relief.length; i++) {
    const most = before && input.layer.mask ? MOST_MASKED_GAIN * Math.abs(before[i]) : Infinity;
    relief[i] = clamp(fine[i] - plain[i], -most, most) + fineTrust[i] * (plain[i] - relief[i]);
  }
  return { ...refinement, relief };
}
