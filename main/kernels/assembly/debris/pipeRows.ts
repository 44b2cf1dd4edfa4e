// The two halves of a pipe step, each for one row.
import { add, div, max, min, mul, positive, splat, sub } from '../simd/lanes';
import { beside, fromEast, fromWest, Group, levelOf } from './catchment';

/** The rules and constants of solvers/debris/pipes.ts, each in all four lanes. */
@unmanaged
export class Rules {
  gravity: v128 = splat(0);
  deepestPipe: v128 = splat(0);
  carrying: v128 = splat(0);
  threshold: v128 = splat(0);
  mostCarried: v128 = splat(0);
  steepestDrop: v128 = splat(0);
  scouring: v128 = splat(0);
  settling: v128 = splat(0);
  retention: v128 = splat(0);
  inertia: v128 = splat(0);
  fastest: v128 = splat(0);
  focus: v128 = splat(0);
  diagonalFocus: v128 = splat(0);
  rootHalf: v128 = splat(0);
  roomShare: v128 = splat(0);
  film: v128 = splat(0);
}

function pushed(flow: v128, drop: v128, push: v128, inertia: v128): v128 {
  return positive(add(mul(flow, inertia), mul(push, drop)));
}

function leastOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return min(min(a, b), min(c, d));
}

function sumOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return add(add(a, b), add(c, d));
}

function levelToWest(group: Group): v128 {
  return fromWest(levelOf(beside(group, -1)), levelOf(group));
}

function levelToEast(group: Group): v128 {
  return fromEast(levelOf(group), levelOf(beside(group, 1)));
}

/** Leaves the steepest drop in `load`. */
function pushWater(here: Group, above: Group, below: Group, rules: Rules): void {
  const level = levelOf(here);
  const west = levelToWest(here);
  const east = levelToEast(here);
  const north = levelOf(above);
  const south = levelOf(below);
  const northWest = levelToWest(above);
  const northEast = levelToEast(above);
  const southWest = levelToWest(below);
  const southEast = levelToEast(below);
  const diagonalDrop = mul(sub(level, leastOf(northWest, northEast, southWest, southEast)), rules.rootHalf);
  const drop = positive(max(sub(level, leastOf(west, east, north, south)), diagonalDrop));
  here.load = drop;
  const push = mul(min(here.water, rules.deepestPipe), rules.gravity);
  const head = sub(level, mul(drop, rules.focus));
  const diagonalPush = mul(push, rules.rootHalf);
  const diagonalHead = sub(level, mul(drop, rules.diagonalFocus));
  const inertia = rules.inertia;
  here.toWest = pushed(here.toWest, sub(head, west), push, inertia);
  here.toEast = pushed(here.toEast, sub(head, east), push, inertia);
  here.toNorth = pushed(here.toNorth, sub(head, north), push, inertia);
  here.toSouth = pushed(here.toSouth, sub(head, south), push, inertia);
  here.toNorthWest = pushed(here.toNorthWest, sub(diagonalHead, northWest), diagonalPush, inertia);
  here.toNorthEast = pushed(here.toNorthEast, sub(diagonalHead, northEast), diagonalPush, inertia);
  here.toSouthWest = pushed(here.toSouthWest, sub(diagonalHead, southWest), diagonalPush, inertia);
  here.toSouthEast = pushed(here.toSouthEast, sub(diagonalHead, southEast), diagonalPush, inertia);
}

/** What the bed gives up to the water, or takes from it if negative. `room` is how far it may rise. */
function exchange(here: Group, discharge: v128, drop: v128, room: v128, rules: Rules): v128 {
  const carried = min(positive(sub(mul(discharge, rules.carrying), rules.threshold)), rules.mostCarried);
  const spare = sub(mul(carried, min(drop, rules.steepestDrop)), here.sediment);
  const scoured = mul(positive(spare), rules.scouring);
  const settled = min(mul(sub(positive(spare), spare), rules.settling), room);
  // Only what the bed can really lose after rounding, so that none goes missing.
  return sub(here.bed, sub(here.bed, sub(scoured, settled)));
}

function limitAndScour(here: Group, above: Group, below: Group, rules: Rules): void {
  const wanted = outflowOf(here);
  const discharge = min(wanted, mul(here.water, rules.fastest));
  const scale = div(discharge, add(wanted, rules.film));
  here.toWest = mul(here.toWest, scale);
  here.toEast = mul(here.toEast, scale);
  here.toNorth = mul(here.toNorth, scale);
  here.toSouth = mul(here.toSouth, scale);
  here.toNorthWest = mul(here.toNorthWest, scale);
  here.toNorthEast = mul(here.toNorthEast, scale);
  here.toSouthWest = mul(here.toSouthWest, scale);
  here.toSouthEast = mul(here.toSouthEast, scale);
  const bank = max(
    max(fromWest(beside(here, -1).bed, here.bed), fromEast(here.bed, beside(here, 1).bed)),
    max(above.bed, below.bed),
  );
  const room = mul(add(positive(sub(bank, here.bed)), here.water), rules.roomShare);
  const taken = exchange(here, discharge, here.load, room, rules);
  here.load = div(add(here.sediment, taken), add(here.water, rules.film));
  here.sediment = taken;
}

/** `stride` is the number of groups from one row to the next. Two short loops overlap better than one long one. */
export function findFlows(start: Group, stride: i32, rules: Rules): void {
  const end = beside(start, stride - 2);
  for (let here = start; here !== end; here = beside(here, 1))
    pushWater(here, beside(here, -stride), beside(here, stride), rules);
  for (let here = start; here !== end; here = beside(here, 1))
    limitAndScour(here, beside(here, -stride), beside(here, stride), rules);
}

function outflowOf(group: Group): v128 {
  return add(
    sumOf(group.toWest, group.toEast, group.toNorth, group.toSouth),
    sumOf(group.toNorthWest, group.toNorthEast, group.toSouthWest, group.toSouthEast),
  );
}

function loadToWest(group: Group): v128 {
  return fromWest(beside(group, -1).load, group.load);
}

function loadToEast(group: Group): v128 {
  return fromEast(group.load, beside(group, 1).load);
}

export function moveWaterAndBed(start: Group, stride: i32, rules: Rules): void {
  const end = beside(start, stride - 2);
  for (let here = start; here !== end; here = beside(here, 1)) {
    const above = beside(here, -stride);
    const below = beside(here, stride);
    const west = fromWest(beside(here, -1).toEast, here.toEast);
    const east = fromEast(here.toWest, beside(here, 1).toWest);
    const northWest = fromWest(beside(above, -1).toSouthEast, above.toSouthEast);
    const northEast = fromEast(above.toSouthWest, beside(above, 1).toSouthWest);
    const southWest = fromWest(beside(below, -1).toNorthEast, below.toNorthEast);
    const southEast = fromEast(below.toNorthWest, beside(below, 1).toNorthWest);
    const inflow = add(
      sumOf(west, east, above.toSouth, below.toNorth),
      sumOf(northWest, northEast, southWest, southEast),
    );
    const carriedIn = add(
      sumOf(
        mul(west, loadToWest(here)),
        mul(east, loadToEast(here)),
        mul(above.toSouth, above.load),
        mul(below.toNorth, below.load),
      ),
      sumOf(
        mul(northWest, loadToWest(above)),
        mul(northEast, loadToEast(above)),
        mul(southWest, loadToWest(below)),
        mul(southEast, loadToEast(below)),
      ),
    );
    const staying = sub(here.water, outflowOf(here));
    here.bed = sub(here.bed, here.sediment);
    here.sediment = add(mul(add(staying, rules.film), here.load), carriedIn);
    here.water = add(mul(add(staying, inflow), rules.retention), here.rain);
  }
}
