// Decides which hollows fill. Worn rock is carried down the rivers, and each hollow on the way takes what it needs
// to reach its brim. One that gets too little is closed: its lowest sample becomes a sink, in which rivers end, so
// its walls erode down to its floor. The hollows within it are then judged in the same way.
import type { Field } from '../../../shared/landscape/grid';
import { emptyHollows, findStarved, lesser } from '../../kernels/built/erosionBudget';
import { copyIn, ints, inWorkspace, keep } from '../../kernels/workspace';
import { neighbourOffsets } from '../fields/neighbours';
import { difference, newField } from './arithmetic';
import { Drainage } from './drainage';
import type { Frame } from './frame';
import type { Land } from './land';
import type { Strata } from './settings';
import { exposeBeds } from './strata';

/** What has become of the hollows. */
export interface Verdict {
  /** The lowest sample of each closed basin. */
  readonly sinks: readonly number[];
  /** The depth of the hollows that are filled, on the rung where they were last judged. */
  readonly infill: Field | null;
}

/** How deeply hollows within hollows are followed. */
const MOST_ROUNDS = 8;
/** In metres. A shallower hollow is filled by the floods of rivers nearby, and as a sink would capture them. */
const SHALLOWEST_BASIN = 80;

/** One rung's judgement of its hollows. It opens outlets in the land, and lowers it. */
export class Ledger implements Verdict {
  readonly sinks: number[] = [];
  infill: Field | null = null;

  constructor(
    private readonly land: Land,
    private readonly frame: Frame,
    private readonly strata: Strata,
    private readonly key: number,
  ) {}

  /** Opens the sinks of the rung before, each at the foot of the slope on which it now lies. */
  inherit({ sinks, infill }: Verdict): void {
    const { columns, height, outlets } = this.land;
    const coarseColumns = (columns + 1) / 2;
    const offsets = neighbourOffsets(this.land);
    const lowestBeside = (i: number): number =>
      offsets.reduce((lowest, step) => (height[i + step] < height[lowest] ? i + step : lowest), i);
    for (const sink of sinks) {
      let i = 2 * (Math.floor(sink / coarseColumns) * columns + (sink % coarseColumns));
      while (!outlets[i] && lowestBeside(i) !== i) i = lowestBeside(i);
      this.open(i);
    }
    this.infill = infill;
  }

  /** Closes and empties the hollows that the wear cannot fill. `progress` is the share of that wear done so far. */
  audit(progress: number): void {
    const { land, key } = this;
    inWorkspace(() => {
      const rock = this.oldRock();
      const drainage = new Drainage(land, 1);
      drainage.flood(rock, key);
      const brim = copyIn(drainage.surface);
      for (let round = 0; round < MOST_ROUNDS && this.closeStarved(rock, drainage, progress); round++)
        drainage.flood(rock, key);
      emptyHollows(land.rows, { ...land, brim, level: drainage.surface });
      this.infill = keep(difference(land, drainage.surface, rock, brim));
    });
  }

  private open(i: number): void {
    if (!this.land.outlets[i]) this.sinks.push(i);
    this.land.outlets[i] = 1;
  }

  /** What is left of the ground below. A dam of uplifted rock is no part of it, and nor is what a tableland loses. */
  private oldRock(): Field {
    const { land, frame, strata } = this;
    const rock = copyIn(land.height);
    if (strata.caprock !== null)
      inWorkspace(() =>
        exposeBeds(land, frame, { ...strata, contrast: 0 }, { stepped: rock, hardness: newField(land) }),
      );
    lesser(land.rows, { ...land, field: difference(land, rock, land.sediment, rock), other: land.sketch });
    return rock;
  }

  /** Whether there were any. */
  private closeStarved(rock: Field, drainage: Drainage, progress: number): boolean {
    const { surface, order, count, area } = drainage;
    return inWorkspace(() => {
      const starved = ints(rock.length);
      const found = findStarved({
        ...this.land,
        rock,
        surface,
        order,
        count,
        receivers: drainage.receivers(),
        load: area.fill(0),
        deepest: ints(rock.length),
        starved,
        yielding: 1 / progress,
        shallowest: SHALLOWEST_BASIN,
      });
      for (const i of starved.subarray(0, found)) this.open(i);
      return found > 0;
    });
  }
}
