// Edits to the layer stack. Each returns a new world that shares what it does not change.
import { produce, type Draft } from 'immer';
import { groupAt, withoutEmptyGroups } from './groups';
import {
  KINDS,
  layerSchema,
  LONGEST_NAME,
  type KindName,
  type Layer,
  type LayerOf,
  type ParamsOf,
} from './layer';
import { stageOrder, type Stage } from './stages';
import { MOST_LAYERS, type World } from './world';

/** The first of `stem`, `stem 2`, `stem 3` … that is not taken. */
function unused(stem: string, separator: string, taken: readonly string[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}${separator}${count}`;
  return name;
}

/** An id and a name like those given, that no layer or group of a world has. */
export function identity(world: World, id: string, name: string): { id: string; name: string } {
  if (world.layers.length >= MOST_LAYERS) throw new Error(`A world holds at most ${MOST_LAYERS} layers.`);
  const taken = (key: 'id' | 'name'): string[] => [...world.layers, ...world.groups].map((row) => row[key]);
  return {
    id: unused(id.slice(0, 60), '-', taken('id')),
    name: unused(name.slice(0, LONGEST_NAME - 4), ' ', taken('name')),
  };
}

/** A layer with default values, and an id and a name that are new to a world. */
export function makeLayer<K extends KindName>(
  world: World,
  kind: K,
  params: Partial<ParamsOf<K>> = {},
  name = KINDS[kind].label,
): Layer & LayerOf<K> {
  const given = { ...KINDS[kind].startsWith, ...params };
  return layerSchema.parse({ ...identity(world, kind, name), kind, params: given }) as Layer & LayerOf<K>;
}

export function findLayer(world: World, id: string | null): Layer | undefined {
  return world.layers.find((layer) => layer.id === id);
}

/** Puts a layer at an index, or as near to it as its stage allows. By default it tops its stage. */
export function addLayer(world: World, layer: Layer, index = Infinity): World {
  const order = stageOrder(layer.stage);
  const lowest = world.layers.filter(({ stage }) => stageOrder(stage) < order).length;
  const highest = world.layers.filter(({ stage }) => stageOrder(stage) <= order).length;
  const place = Math.min(highest, Math.max(lowest, index));
  const group = groupAt(world.layers, place, layer);
  return {
    ...world,
    layers: world.layers.toSpliced(place, 0, group === layer.group ? layer : { ...layer, group }),
  };
}

/** Puts a layer that has just been made where its kind works best. */
export function addNewLayer(world: World, layer: Layer): World {
  return addLayer(world, layer, KINDS[layer.kind].goesFirst ? 0 : Infinity);
}

export function removeLayer(world: World, id: string): World {
  return withoutEmptyGroups({ ...world, layers: world.layers.filter((layer) => layer.id !== id) });
}

export function updateLayer(world: World, id: string, change: (layer: Draft<Layer>) => void): World {
  return produce(world, ({ layers }) => {
    const layer = layers.find((candidate) => candidate.id === id);
    if (layer) change(layer);
  });
}

/** Moves a layer to an index among the others. It changes stage only if its kind may sit in `stage`. */
export function moveLayer(world: World, layer: Layer, index: number, stage: Stage = layer.stage): World {
  const moved =
    stage !== layer.stage && KINDS[layer.kind].stages.includes(stage) ? { ...layer, stage } : layer;
  const others = world.layers.filter(({ id }) => id !== layer.id);
  const result = withoutEmptyGroups(addLayer({ ...world, layers: others }, moved, index));
  return result.layers.every((other, i) => other === world.layers[i]) ? world : result;
}

export function copyOfLayer(world: World, layer: Layer): Layer {
  return { ...layer, ...identity(world, layer.kind, layer.name), locked: false };
}

/** The world with one layer shown alone in its stage, over the stages that it builds on. */
export function soloLayer(world: World, id: string | null): World {
  const solo = findLayer(world, id);
  if (!solo) return world;
  const shown = (layer: Layer): boolean =>
    layer === solo || (layer.visible && stageOrder(layer.stage) < stageOrder(solo.stage));
  return { ...world, layers: world.layers.map((layer) => ({ ...layer, visible: shown(layer) })) };
}

export function withParams<L extends Layer>(world: World, { id }: L, change: Partial<L['params']>): World {
  return updateLayer(world, id, ({ params }) => void Object.assign(params, change));
}
