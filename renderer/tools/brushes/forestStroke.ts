// What a forest brush adds to a stroke.
import type { Layer } from '../../../shared/world/layer';
import type { SampledPatch } from '../../../shared/brushes/patch';
import { MOST_PATCHES, type ForestStroke, type Seed } from '../../../shared/brushes/tending';
import type { World } from '../../../shared/world/world';
import { useForestChoices } from '../../store/forestChoices';
import { catalogue } from '../../store/species';
import type { Tool } from '../tool';

export const patchesOf = ({ params }: Pick<Layer, 'params'>): SampledPatch[] =>
  'patches' in params ? params.patches : [];

/** Those of every layer, since any can paint with any. */
export const patchesIn = ({ layers }: World): SampledPatch[] => [
  ...new Map(layers.flatMap(patchesOf).map((patch) => [patch.name, patch])).values(),
];

/** The seed in hand, unless it has gone from the project. */
export function seedIn(world: World, seed = useForestChoices.getState().seed): Seed | undefined {
  if (!seed || 'biome' in seed) return seed ?? undefined;
  const isThere =
    'patch' in seed
      ? patchesIn(world).some(({ name }) => name === seed.patch)
      : catalogue().some(({ id }) => id === seed.species);
  return isThere ? seed : undefined;
}

export function forestParticulars(
  world: World,
  { tends }: Tool,
  paints: boolean,
  shift: boolean,
): Partial<ForestStroke> {
  if (tends) return { tends };
  const [sows, anyway] = [seedIn(world), shift || useForestChoices.getState().anyway];
  return paints ? { ...(sows && { sows }), ...(anyway && { anyway }) } : {};
}

/** The patch that a stroke paints with, if its layer has yet to be given it. It throws if there is no room. */
export function patchToCopy(
  world: World,
  target: Layer,
  { sows }: Partial<ForestStroke>,
): SampledPatch | undefined {
  const name = sows && 'patch' in sows ? sows.patch : null;
  if (name === null || patchesOf(target).some((patch) => patch.name === name)) return undefined;
  if (patchesOf(target).length >= MOST_PATCHES)
    throw new Error(`A layer holds at most ${MOST_PATCHES} samples.`);
  return patchesIn(world).find((patch) => patch.name === name);
}
