// Turns a rung's land into what the artist sees. Strata, lake basins and the bound on change are applied here, to a
// copy, since the next rung would wear them away or apply them twice.
import type { Field, Grid } from '../../../shared/landscape/grid';
import { fillTowards, toTrueGround } from '../../kernels/built/erosionBounds';
import { countInfill } from '../../kernels/built/erosionBudget';
import { modulate, rescale } from '../../kernels/built/erosionFields';
import { copyIn, inWorkspace, keep } from '../../kernels/workspace';
import { SECONDS_PER_YEAR } from '../water/runoff';
import { addTo, difference, newField, spreadOnto, summaryOf } from './arithmetic';
import { balanceSediment, closedBasinsOf } from './budget';
import type { Drainage } from './drainage';
import type { Frame } from './frame';
import { confine, type Land } from './land';
import type { ErosionSettings, Ground } from './settings';
import type { Verdict } from './sinks';
import { exposeBeds } from './strata';

/** All in true metres, but for the last two. */
export interface ErodedGround {
  readonly height: Field;
  readonly wear: Field;
  readonly deposit: Field;
  /** Cubic metres a second, if a metre of water runs off each year. */
  readonly flow: Field;
  readonly hardness: Field;
}

export interface Finishing {
  readonly grid: Grid;
  readonly ground: Ground;
  readonly frame: Frame;
  readonly settings: ErosionSettings;
  /** The depth of the lake basins, on this or a coarser rung. */
  readonly scour: Field | null;
  /** The share of each hollow that is filled in what is shown, and the share of that which the land keeps. */
  readonly filling: number;
  readonly lasting: number;
  readonly verdict: Verdict;
  readonly key: number;
}

const NO_LIMIT = 1e30;

function showBeds(land: Land, shown: Field, { ground, frame, settings }: Finishing): Field {
  const { columns, rows } = land;
  const { strata, greatestChange } = settings;
  // Steps as tall as the beds would use up a small allowance of change.
  const contrast = strata.contrast * Math.min(1, (greatestChange ?? Infinity) / strata.thickness);
  return inWorkspace(() => {
    const hardness = newField(land);
    exposeBeds(land, frame, { ...strata, contrast }, { stepped: shown, hardness });
    if (ground.weight) {
      modulate(rows, {
        field: difference(land, shown, land.height, shown),
        by: ground.weight,
        columns,
        offset: 0,
        factor: 1,
      });
      addTo(land, shown, land.height);
    }
    if (ground.hardRock) {
      modulate(rows, { field: hardness, by: ground.hardRock, columns, offset: 1, factor: -1 });
      addTo(land, hardness, ground.hardRock);
    }
    return keep(hardness);
  });
}

function scourLakes(land: Land, shown: Field, scour: Field): void {
  inWorkspace(() => {
    const field = spreadOnto(land, scour);
    modulate(land.rows, { ...land, field, by: land.freedom, offset: 0, factor: 1 });
    addTo(land, shown, field, -1);
  });
}

/** Fills the hollows of what is shown up to the drainage's surface. Gives all of its sediment, in place of that. */
function fillShown(land: Land, shown: Field, { surface, area }: Drainage, finishing: Finishing): Field {
  const { filling, lasting, verdict } = finishing;
  const infill = area.fill(0);
  fillTowards(land.rows, { ...land, height: shown, surface, gain: infill, filling, share: 1 });
  addTo(land, land.height, infill, lasting);
  if (verdict.infill) addTo(land, infill, spreadOnto(land, verdict.infill, surface));
  surface.set(land.sediment);
  countInfill(land.rows, { ...land, height: shown, infill, sediment: surface });
  return surface;
}

/** Also gives the sinks whose basins cannot become plains. It fills the land's own hollows, and spoils the drainage. */
export function finish(
  land: Land,
  drainage: Drainage,
  finishing: Finishing,
): { eroded: ErodedGround; unfilled: number[] } {
  const { grid, ground, frame, settings, scour, verdict, key } = finishing;
  const { columns, rows } = land;
  const { area, order } = drainage;
  const height = newField(land);
  const hardness = showBeds(land, height, finishing);
  confine(land, height);
  drainage.flood(height, key);
  drainage.accumulate();
  rescale(rows, { from: area, into: area, columns, offset: 0, factor: grid.cell ** 2 / SECONDS_PER_YEAR });
  const flow = keep(area);
  const basins = closedBasinsOf(drainage, verdict.sinks);
  const deposit = fillShown(land, height, drainage, finishing);
  if (scour) scourLakes(land, height, scour);

  const wear = area;
  const trueGround = copyIn(ground.height);
  const bounds = { limit: settings.greatestChange ?? NO_LIMIT, top: summaryOf(grid, trueGround).greatest };
  toTrueGround(rows, {
    ...land,
    ...bounds,
    ground: trueGround,
    height,
    sediment: deposit,
    wear,
    scale: frame.scale,
  });
  // The finest rungs have no memory for another field.
  const spare = new Float32Array(order.buffer, order.byteOffset, order.length);
  const works = { ground: trueGround, height, wear, deposit, spare, scale: frame.scale, limit: bounds.limit };
  const plains = new Set(balanceSediment(land, basins, works));
  return {
    eroded: { height: keep(height), wear: keep(wear), deposit: keep(deposit), flow, hardness },
    unfilled: verdict.sinks.filter((_, index) => !plains.has(index + 1)),
  };
}
