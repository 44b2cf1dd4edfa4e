// What the artist can do to one building. Each edit is tied to a place, and so leaves every other lot as it was.
import type { Place } from '../curves/spline';
import { hash } from '../math/random';
import { MOST_EDITS } from '../world/kinds/settlement';
import type { ParamsOf } from '../world/layer';
import { gapToPlot, type Lot } from './settlement';

type Params = ParamsOf<'settlement'>;

export const isOn =
  (lot: Lot) =>
  ({ x, y }: Place): boolean =>
    Math.abs(x - lot.x) < lot.width + lot.depth && gapToPlot(lot, x, y) === 0;

export const isKept = ({ kept }: Params, lot: Lot): boolean => kept.some(isOn(lot));
export const isDeleted = (params: Params, lot: Lot): boolean =>
  !isKept(params, lot) && params.deleted.some(isOn(lot));

function replacing<T extends Place>(list: readonly T[], lot: Lot, ...entries: T[]): T[] {
  const changed = [...list.filter((entry) => !isOn(lot)(entry)), ...entries];
  if (changed.length > MOST_EDITS)
    throw new Error(`A layer holds at most ${MOST_EDITS} such changes. Start another layer.`);
  return changed;
}

/** It follows from the document, so a lot that was built before the last reroll still gives the latest. */
export function rolled({ rerolled }: Pick<Params, 'rerolled'>, lot: Lot, firstKey = lot.key): Lot {
  const times = rerolled.find(isOn(lot))?.times;
  return { ...lot, firstKey, key: times ? hash(firstKey, times, 0) : firstKey };
}

export function rerolling(params: Params, lot: Lot): Partial<Params> {
  if (isKept(params, lot)) throw new Error('That building is locked.');
  const times = 1 + (params.rerolled.find(isOn(lot))?.times ?? 0);
  return {
    rerolled: replacing(params.rerolled, lot, { x: lot.x, y: lot.y, times }),
    deleted: replacing(params.deleted, lot),
  };
}

/** Locks it, or unlocks it. */
export function locking(params: Params, lot: Lot): Partial<Params> {
  const { x, y, rotation, width, depth, key } =
    lot.firstKey === undefined ? lot : rolled(params, lot, lot.firstKey);
  const entry = {
    x,
    y,
    rotation,
    width,
    depth,
    key,
    style: params.rules ? null : params.style,
    sliders: params.sliders,
  };
  return { kept: replacing(params.kept, lot, ...(isKept(params, lot) ? [] : [entry])) };
}

/** Deletes it, or puts it back. */
export function deleting(params: Params, lot: Lot): Partial<Params> {
  if (isKept(params, lot)) throw new Error('That building is locked.');
  return {
    deleted: replacing(params.deleted, lot, ...(isDeleted(params, lot) ? [] : [{ x: lot.x, y: lot.y }])),
  };
}
