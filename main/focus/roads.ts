// Keeps the refined ground true to the roads' meshes, which are made on the rung.
import { groundOn, spread } from '../../shared/landscape/focusWindow';
import { mix } from '../../shared/math/scalar';
import { heightWith, reliefOf, type Refinement, type Step } from './step';

export function refineRoads({ window, input, after, refinement }: Step): Refinement {
  const moved = after.height.map((height, i) => Number(height !== input.below.height[i]));
  const built = spread(window.coarse, moved, window.halvings);
  const plain = groundOn(window.fine, { grid: window.coarse, height: after.height });
  const height = heightWith(window, after.height, refinement.relief);
  for (let i = 0; i < height.length; i++) height[i] = mix(height[i], plain[i], built[i]);
  return { ...refinement, relief: reliefOf(window, after.height, height) };
}
