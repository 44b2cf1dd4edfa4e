// Balances the sediment against the wear, in true metres. Each closed basin keeps its own account, and the rest of
// the world shares one. Sediment that an account cannot pay for is taken off the ground, and what a closed basin has
// left over settles on its floor. The remainder is carried off.
import type { Field } from '../../../shared/landscape/grid';
import { rescale } from '../../kernels/built/erosionFields';
import { ints, inWorkspace } from '../../kernels/workspace';
import { checkpointAt } from '../checkpoint';
import { blurInPlace } from '../fields/blur';
import { summaryOf } from './arithmetic';
import type { Drainage } from './drainage';
import { spreadFloors, type ClosedBasins } from './floors';
import type { Land } from './land';
import { OPEN } from './pools';

export interface Earthworks {
  /** The ground before and after. */
  readonly ground: Field;
  readonly height: Field;
  readonly wear: Field;
  readonly deposit: Field;
  /** Room to work in. */
  readonly spare: Field;
  /** As in `Frame`. */
  readonly scale: number;
  /** The most that the ground may rise. */
  readonly limit: number;
}

/** In reference metres: see `Flooring`. */
const APRON = 40;
/** Over this many of them, the taking of sediment fades out beyond a divide. */
const FEATHERING = 200;
/** That of a filled hollow, with its fans. */
const PLAIN_SLOPE = 0.01;
/** A floor stops at this share of the limit, so that rounding cannot take it past. */
const USABLE = 0.99;

/** Null if there are none. The drainage must have been flooded. */
export function closedBasinsOf(drainage: Drainage, sinks: readonly number[]): ClosedBasins | null {
  if (sinks.length === 0) return null;
  const { order, count } = drainage;
  // To save a field, each sample's receiver is replaced by its account, from the outlets up.
  const accounts = drainage.receivers();
  for (let i = 0; i < accounts.length; i++) if (accounts[i] === i) accounts[i] = OPEN;
  sinks.forEach((sink, index) => (accounts[sink] = index + 1));
  for (let rank = 0; rank < count; rank++) {
    checkpointAt(rank);
    accounts[order[rank]] = accounts[accounts[order[rank]]];
  }
  return { count: sinks.length, accounts };
}

function balancesOf({ wear, deposit }: Earthworks, { count, accounts }: ClosedBasins): Float64Array {
  const balances = new Float64Array(count + 1);
  for (let i = 0; i < wear.length; i++) balances[accounts[i]] += wear[i] - deposit[i];
  return balances;
}

/** Sediment below the old ground only refills wear, so any debt can be met from what stands above it. */
function repayDebts(land: Land, works: Earthworks, basins: ClosedBasins, balances: Float64Array): void {
  const { ground, height, deposit, spare: near } = works;
  const { count, accounts } = basins;
  const proudAt = (i: number): number => Math.min(deposit[i], Math.max(0, height[i] - ground[i]));
  const proud = new Float64Array(count + 1);
  for (let i = 0; i < height.length; i++) proud[accounts[i]] += proudAt(i);
  const shares = balances.map((balance, at) => (balance < 0 ? Math.min(1, -balance / proud[at]) : 0));

  // A divide may cross a plain, and must not become a step. The blur is one half there, so it is doubled.
  near.fill(0);
  if (count > 0) {
    for (let i = 0; i < near.length; i++) near[i] = shares[accounts[i]];
    rescale(land.rows, {
      ...land,
      from: blurInPlace(land, near, FEATHERING),
      into: near,
      offset: 0,
      factor: 2,
    });
  }
  for (let i = 0; i < height.length; i++) {
    checkpointAt(i);
    if (deposit[i] === 0) continue;
    const taken = Math.max(shares[accounts[i]], Math.min(1, near[i])) * proudAt(i);
    height[i] -= taken;
    deposit[i] -= taken;
    balances[accounts[i]] += taken;
  }
}

function layFloors(land: Land, works: Earthworks, basins: ClosedBasins, balances: Float64Array): number[] {
  const { ground, height, deposit, spare: depths, scale, limit } = works;
  const shape = { apron: APRON * scale, plainRise: PLAIN_SLOPE * land.cell * scale };
  const plains = spreadFloors(land, { ...shape, height, freedom: land.freedom }, basins, balances, depths);
  for (let i = 0; i < height.length; i++) {
    if (depths[i] === 0) continue;
    const depth = Math.min(depths[i], Math.max(0, ground[i] + USABLE * limit - height[i]));
    height[i] += depth;
    deposit[i] += depth;
  }
  return plains;
}

/** Changes the height and the deposit alike, but no bedrock. Gives the accounts that could be plains. */
export function balanceSediment(land: Land, closed: ClosedBasins | null, works: Earthworks): number[] {
  if (!closed && summaryOf(land, works.deposit).mean <= summaryOf(land, works.wear).mean) return [];
  return inWorkspace(() => {
    const basins = closed ?? { count: 0, accounts: ints(works.wear.length) };
    const balances = balancesOf(works, basins);
    if (balances.some((balance) => balance < 0)) repayDebts(land, works, basins, balances);
    return closed ? layFloors(land, works, closed, balances) : [];
  });
}
