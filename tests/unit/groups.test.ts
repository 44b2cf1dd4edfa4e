import { describe, expect, it } from 'vitest';
import { evaluateWorld } from '../../main/evaluate/evaluateWorld';
import { readClipboard, writeClipboard } from '../../main/project/clipboard';
import { random } from '../../shared/math/random';
import {
  excerpt,
  groupLayers,
  pasteLayers,
  placeLayers,
  toggleGroupVisible,
  ungroup,
  updateGroup,
} from '../../shared/world/grouping';
import { membersOf } from '../../shared/world/groups';
import { findLayer, moveLayer, removeLayer, updateLayer } from '../../shared/world/stack';
import { parseWorld, type World } from '../../shared/world/world';
import { expectSameBits, inlineEngine, worldOf } from '../support/engine';
import { scratchFolder } from '../support/scratchFolder';

const plain = worldOf(
  [
    ...['a', 'b', 'c', 'd'].map((id) => ({ id, name: id, kind: 'noise' })),
    { id: 's', name: 's', kind: 'sculpt' },
    { id: 'w', name: 'w', kind: 'water' },
  ],
  { resolution: 65 },
);
const pick = (world: World, ids: string) => ids.split('').map((id) => findLayer(world, id)!);
/** The stack from the bottom up, with grouped layers in capitals. */
const spelt = ({ layers }: World) => layers.map(({ id, group }) => (group ? id.toUpperCase() : id)).join('');
const grouped = groupLayers(plain, pick(plain, 'ca'));
const heightOf = async (world: World) => (await evaluateWorld(inlineEngine(), world)).landscape.parts.height;

describe('groups', () => {
  it('gather layers of one stage under the topmost, and go with their last layer', () => {
    expect(spelt(grouped)).toBe('bACdsw');
    expect(['a', 'c'].reduce(removeLayer, grouped).groups).toEqual([]);
    expect(() => groupLayers(plain, pick(plain, 'aw'))).toThrow('one stage');
  });

  it('take in a layer that is dropped within them, and let go of one that leaves', () => {
    const [a, b, c, d] = pick(grouped, 'abcd');
    expect(spelt(placeLayers(grouped, [d], { neighbour: a, side: 'above', group: a.group }))).toBe('bADCsw');
    expect(spelt(placeLayers(grouped, [a], { neighbour: c, side: 'above', group: null }))).toBe('bCadsw');
    expect(spelt(placeLayers(grouped, [a, c], { neighbour: b, side: 'below', group: null }))).toBe('ACbdsw');
    expect(spelt(moveLayer(grouped, b, 1))).toBe('ABCdsw');
  });

  it('stay whole runs within a stage, whatever is done to the stack', () => {
    let [world, draws] = [grouped, 0];
    const any = <T>(items: readonly T[]) => items[Math.floor(items.length * random(draws++, 0, 3))];
    for (let turn = 0; turn < 600; turn++) {
      const [one, other] = [any(world.layers), any(world.layers)];
      const some = any([[one], [one, other], one.group ? membersOf(world, { id: one.group }) : [one]]);
      const neighbour = any(world.layers);
      world = any([
        () =>
          groupLayers(
            world,
            some.filter(({ stage }) => stage === one.stage),
          ),
        () => moveLayer(world, one, any([0, 1, 2, 3, 4, 5]), other.stage),
        () =>
          placeLayers(world, some, {
            neighbour,
            side: any(['above', 'below'] as const),
            group: any([null, neighbour.group]),
          }),
        () =>
          world.layers.length < 9 ? pasteLayers(world, excerpt(world, some)) : removeLayer(world, one.id),
      ])();
      expect(parseWorld(world)).toEqual(world);
      expect(new Set(world.layers.flatMap(({ group }) => group ?? []))).toEqual(
        new Set(world.groups.map(({ id }) => id)),
      );
      for (const members of world.groups.map((group) => membersOf(world, group))) {
        const first = world.layers.indexOf(members[0]);
        expect(world.layers.slice(first, first + members.length)).toEqual(members);
        expect(members.at(-1)!.stage).toBe(members[0].stage);
      }
    }
  });

  it('scale their layers, which keep that strength when ungrouped', async () => {
    const halved = updateGroup(grouped, 'group', (group) => (group.strength = 0.5));
    const byHand = ['a', 'c'].reduce(
      (world, id) => updateLayer(world, id, (layer) => void (layer.strength = 0.5)),
      grouped,
    );
    expectSameBits(await heightOf(halved), await heightOf(byHand));
    expectSameBits(await heightOf(ungroup(halved, 'group')), await heightOf(byHand));
  });

  it('show again only the layers that were shown before', () => {
    const shown = (world: World) => pick(world, 'ac').map(({ visible }) => visible);
    const hidden = toggleGroupVisible(
      updateLayer(grouped, 'a', (layer) => void (layer.visible = false)),
      'group',
    );
    expect([shown(hidden), shown(toggleGroupVisible(hidden, 'group'))]).toEqual([
      [false, false],
      [false, true],
    ]);
  });
});

describe('the clipboard', () => {
  it('carries layers, their group and their assets to another engine', async () => {
    const [folder, from, to] = [scratchFolder(), inlineEngine(), inlineEngine()];
    expect(await readClipboard(to, folder)).toBeNull();
    const asset = from.addAsset(Uint8Array.of(1, 2, 3));
    const world = updateLayer(grouped, 'a', (layer) => void (layer.frozen = { asset, resolution: 65 }));
    await writeClipboard(from, folder, excerpt(world, pick(world, 'acw')));
    const pasted = pasteLayers(worldOf([]), (await readClipboard(to, folder))!);
    expect([pasted.layers, pasted.groups]).toEqual([pick(world, 'acw'), world.groups]);
    expect([...to.asset(asset)!]).toEqual([1, 2, 3]);
  });

  it('renames what is pasted beside its original', () => {
    const twice = pasteLayers(grouped, excerpt(grouped, pick(grouped, 'ac')));
    expect(twice.layers.slice(4, 6).map(({ id, name, group }) => [id, name, group])).toEqual([
      ['a-2', 'a 2', 'group-2'],
      ['c-2', 'c 2', 'group-2'],
    ]);
  });
});
