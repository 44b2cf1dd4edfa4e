// Refines any layer whose heights are a function of place, knowing nothing of how it works. The layer is evaluated
// on the window twice, on the fine cells and on the rung's, and the difference is the detail that the rung missed.
import { spread } from '../../shared/landscape/focusWindow';
import type { Field, Grid } from '../../shared/landscape/grid';
import { mix, smoothstep } from '../../shared/math/scalar';
import type { LayerMask } from '../../shared/world/mask';
import { runLayer } from '../evaluate/runLayer';
import { maskField, maskReads, type MaskImages } from '../layers/maskField';
import { smoothly } from '../solvers/focus/smoothly';
import { evaluateFinely, heightWith, type Refinement, type Step } from './step';

/** In cells: how far the window's result may stray from the whole world's before its detail is doubted, and dropped. */
const DOUBTED = 0.02;
const DROPPED = 0.2;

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

function reliefAfter(step: Step): Field {
  const { window, input, refinement } = step;
  const before = refinement.relief && withBareBorder(window.fine, refinement.relief);
  const over = (relief: Field | null): Field =>
    evaluateFinely(step, { height: heightWith(window, input.below.height, relief) }).height!;
  const alone = runLayer(input).parts.height!;
  const trust = trustIn(alone, step);
  const fine = over(before);
  const relief = smoothly(window, alone);
  if (trust.every((share) => share === 1)) {
    for (let i = 0; i < relief.length; i++) relief[i] = fine[i] - relief[i];
    return relief;
  }

  // What the layer makes of the relief below is told apart from the detail that is its own.
  const plain = before ? over(null) : fine;
  const fineTrust = spread(window.coarse, trust, window.halvings);
  for (let i = 0; i < relief.length; i++)
    relief[i] = fine[i] - plain[i] + fineTrust[i] * (plain[i] - relief[i]);
  return relief;
}

/** A rule on the fine slopes would turn each pebble into a spire, so a mask that reads the land stays on the rung. */
function reliefUnderRules(step: Step, mask: LayerMask): Field {
  const { window, input, refinement } = step;
  const { layer, grid, size, key, below } = input;
  const [prepared, images] = input.prepared as [unknown, MaskImages];
  const bare = { ...input, layer: { ...layer, mask: null }, prepared };
  const relief = reliefAfter({ ...step, input: bare, after: { height: runLayer(bare).parts.height! } });
  const weight = spread(
    grid,
    maskField({ mask, below: { grid, size, parts: below }, key, images }),
    window.halvings,
  );
  for (let i = 0; i < relief.length; i++) relief[i] = mix(refinement.relief?.[i] ?? 0, relief[i], weight[i]);
  return relief;
}

export function refineDrawn(step: Step): Refinement {
  const { mask } = step.input.layer;
  const relief = mask && maskReads(mask).length > 0 ? reliefUnderRules(step, mask) : reliefAfter(step);
  return { ...step.refinement, relief };
}
