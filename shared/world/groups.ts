// A group is a run of neighbouring layers in one stage. Its eye and its lock work by setting its layers' own.
import { z } from 'zod';
import { share } from './controls';
import { layerBasics, type Layer } from './layer';

export const groupSchema = z.strictObject({
  id: layerBasics.shape.id,
  name: layerBasics.shape.name,
  strength: share({
    label: 'Strength',
    default: 1,
    help: 'Scales the strength of every layer in the group.',
  }),
  /** The layers that were hidden already when the group was, and stay so when it is shown again. */
  keepsHidden: z.array(layerBasics.shape.id).default([]),
});
export type Group = z.infer<typeof groupSchema>;

interface Stack {
  readonly layers: readonly Layer[];
  readonly groups: readonly Group[];
}

export const findGroup = ({ groups }: Stack, id: string | null): Group | undefined =>
  groups.find((group) => group.id === id);

export const membersOf = ({ layers }: Stack, { id }: Pick<Group, 'id'>): Layer[] =>
  layers.filter(({ group }) => group === id);

/** The layers as they act, with their groups' strengths folded in. */
export function effectiveLayers(stack: Stack): readonly Layer[] {
  return stack.layers.map((layer) => {
    const { strength = 1 } = findGroup(stack, layer.group) ?? {};
    return strength === 1 ? layer : { ...layer, strength: strength * layer.strength };
  });
}

/** The group of a layer that is put in at an index: the one around it there, or its own if it stays beside that. */
export function groupAt(layers: readonly Layer[], index: number, { group, stage }: Layer): string | null {
  const [below, above] = [layers[index - 1], layers[index]].map((other) =>
    other?.stage === stage ? other.group : null,
  );
  if (below !== null && below === above) return below;
  return below === group || above === group || !layers.some((other) => other.group === group) ? group : null;
}

export function withoutEmptyGroups<S extends Stack>(stack: S): S {
  const groups = stack.groups.filter((group) => membersOf(stack, group).length > 0);
  return groups.length === stack.groups.length ? stack : { ...stack, groups };
}
