// Edits that take several layers at once: groups, and what is copied and pasted.
import { produce, type Draft } from 'immer';
import { findGroup, groupSchema, membersOf, withoutEmptyGroups, type Group } from './groups';
import { KINDS, type Layer } from './layer';
import { addLayer, identity } from './stack';
import { stageOrder } from './stages';
import type { World } from './world';

/** Gathers layers beneath the topmost of them, in a new group, which comes last among the world's. */
export function groupLayers(world: World, chosen: readonly Layer[]): World {
  const members = world.layers.filter((layer) => chosen.includes(layer));
  const top = members[members.length - 1];
  if (members.some(({ stage }) => stage !== top.stage))
    throw new Error('A group holds layers of one stage, since the stages are computed in a fixed order.');
  const group = groupSchema.parse(identity(world, 'group', 'Group'));
  // It must not land in the middle of another group.
  const place = world.layers.findLastIndex(
    (layer) => layer === top || (top.group !== null && layer.group === top.group),
  );
  const layers = world.layers.flatMap((layer, index) => [
    ...(members.includes(layer) ? [] : [layer]),
    ...(index === place ? members.map((member) => ({ ...member, group: group.id })) : []),
  ]);
  return withoutEmptyGroups({ ...world, layers, groups: [...world.groups, group] });
}

export function updateGroup(
  world: World,
  id: string,
  change: (group: Draft<Group>, members: Draft<Layer>[]) => unknown,
): World {
  return produce(world, (draft) => {
    const group = findGroup(draft, id);
    if (group) change(group, membersOf(draft, group));
  });
}

/** The layers stay as they act, so they take the group's strength with them. */
export function ungroup(world: World, id: string): World {
  return withoutEmptyGroups(
    updateGroup(world, id, ({ strength }, members) => {
      for (const member of members)
        Object.assign(member, { group: null, strength: strength * member.strength });
    }),
  );
}

export function toggleGroupVisible(world: World, id: string): World {
  return updateGroup(world, id, (group, members) => {
    const wasShown = members.some(({ visible }) => visible);
    if (wasShown) group.keepsHidden = members.filter(({ visible }) => !visible).map((member) => member.id);
    const staying = members.every((member) => group.keepsHidden.includes(member.id)) ? [] : group.keepsHidden;
    for (const member of members) member.visible = !wasShown && !staying.includes(member.id);
  });
}

export interface Placing {
  readonly neighbour: Layer;
  readonly side: 'above' | 'below';
  /** The group that the layers join there. */
  readonly group: string | null;
}

/**
 * Puts layers beside another, in its stage if they may sit there, or else as near as their own stage allows. A whole
 * group that is moved stays one, unless it is dropped into another.
 */
export function placeLayers(
  world: World,
  chosen: readonly Layer[],
  { neighbour, side, group }: Placing,
): World {
  if (chosen.includes(neighbour)) return world;
  const { layers: moving } = excerpt(world, chosen);
  const others = world.layers.filter((layer) => !chosen.includes(layer));
  const fits = moving.every(({ kind }) => KINDS[kind].stages.includes(neighbour.stage));
  const moved = fits
    ? moving.map((layer) => ({ ...layer, stage: neighbour.stage, group: group ?? layer.group }))
    : moving;
  // Those that do not join a group go past the whole of it.
  const isPassed = (other: Layer): boolean =>
    other === neighbour || (other.group !== null && other.group === neighbour.group && !(fits && group));
  const index = side === 'above' ? others.findLastIndex(isPassed) + 1 : others.findIndex(isPassed);
  const layers = others.toSpliced(index, 0, ...moved);
  return withoutEmptyGroups({
    ...world,
    layers: layers.toSorted((a, b) => stageOrder(a.stage) - stageOrder(b.stage)),
  });
}

/** A world that holds only some layers of another, and those of its groups that they make up whole. */
export function excerpt(world: World, chosen: readonly Layer[]): World {
  const groups = world.groups.filter((group) =>
    membersOf(world, group).every((layer) => chosen.includes(layer)),
  );
  const layers = world.layers
    .filter((layer) => chosen.includes(layer))
    .map((layer) => (groups.some(({ id }) => id === layer.group) ? layer : { ...layer, group: null }));
  return { ...world, layers, groups };
}

/** Adds an excerpt's layers, each on top of its stage. An id is kept if it is free, as it keys the randomness. */
export function pasteLayers(world: World, pasted: Pick<World, 'layers' | 'groups'>): World {
  let result = world;
  const groupIds = new Map<string | null, string>();
  for (const group of pasted.groups) {
    const renamed = { ...group, ...identity(result, group.id, group.name) };
    groupIds.set(group.id, renamed.id);
    result = { ...result, groups: [...result.groups, renamed] };
  }
  for (const layer of pasted.layers)
    result = addLayer(result, {
      ...layer,
      ...identity(result, layer.id, layer.name),
      group: groupIds.get(layer.group) ?? null,
    });
  return withoutEmptyGroups(result);
}
