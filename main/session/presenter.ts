// Decides which rungs of an evaluation the viewport sees, and sends it only what it lacks.
import { sameGrid } from '../../shared/landscape/grid';
import type { Landscape, PartName } from '../../shared/landscape/landscape';
import { speciesIn } from '../../shared/landscape/planting';
import { patchesBetween, type GroundMaps, type ViewUpdate } from '../../shared/protocol/view';
import type { Layer } from '../../shared/world/layer';
import { stageOrder } from '../../shared/world/stages';
import { Cache, recipeKey } from '../evaluate/cache';
import type { Evaluation } from '../evaluate/evaluation';
import type { Runner } from '../evaluate/runner';
import { forestKeyOf, tendedForest } from './forestChanges';
import { overlaid, type Overlay } from './overlay';
import type { Picture } from './rework';
import type { Packed } from './viewTasks';
import { MotionOnShow } from './motionChanges';
import { MOTION_PARTS } from '../../shared/motion/motion';

/** An edit that moves more than this share of the ground leaves no "away from the edit" to keep sharp. */
const WIDESPREAD_SHARE = 0.5;
const NOTICEABLE_CELLS = 0.02;
/** Coarser rungs say too little about a small edit to be worth showing. */
const FIRST_REWORK_LEVEL = 2;
/** All that shows but the plants, which are slow. */
const BARE_LAND: readonly PartName[] = ['height', 'waters', 'palettes'];

/** One evaluation on its way up the ladder. */
export interface Climb {
  readonly revision: number;
  readonly lastLevel: number;
  readonly signal: AbortSignal;
  readonly rungs: Evaluation[];
}

const shapesGround = ({ stage }: Layer): boolean => stageOrder(stage) <= stageOrder('retouch');

function movedWidely({ landscape: before }: Evaluation, { landscape: after }: Evaluation): boolean {
  if (!sameGrid(before.grid, after.grid)) return true;
  const least = NOTICEABLE_CELLS * after.grid.cell;
  const moved = after.parts.height.filter((height, i) => Math.abs(height - before.parts.height[i]) > least);
  return moved.length > WIDESPREAD_SHARE * after.parts.height.length;
}

/** Whether the ground has changed as no brush preview can have shown: by a simulation, or by a curve or a stamp. */
function reworked(before: Evaluation, after: Evaluation): boolean {
  const known = new Set(before.outcomes.map(({ key }) => key));
  const changed = after.outcomes.flatMap(({ layer, key }) => (known.has(key) ? [] : [layer]));
  const eroding = ({ outcomes }: Evaluation): number =>
    outcomes.filter(({ layer }) => layer.stage === 'erode').length;
  if (changed.some(({ stage }) => stage === 'erode') || eroding(before) !== eroding(after)) return true;
  return changed.length > 0 && shapesGround(changed[0]) && !('strokes' in changed[0].params);
}

export class Presenter {
  motion = new MotionOnShow();
  /** What the page has: the maps that were last sent whole, and the rows that have been patched since. */
  private shown: GroundMaps | null = null;
  private overlay?: Overlay;
  /** Every rung of the finished evaluation that the page shows, or nothing while it shows a coarse one. */
  private finished: readonly Evaluation[] = [];
  /** The last rung that was shown whole, and the recipe of its water. */
  private picture: Picture | null = null;
  private watersKey: string | undefined | null = null;
  private settlementsKey: string | undefined;
  /** Rungs no finer than a stored preview would be a step back. */
  private previewCell = Infinity;
  /** The rung whose plants the page has, and about how many they are. */
  private planted: { readonly rung: Evaluation; readonly count: number } | null = null;
  private hasRehearsed = false;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly runner: Runner,
    private readonly send: (update: ViewUpdate) => void,
    /** Holds finished pictures, so that an undo need not colour one again. */
    private readonly cache = new Cache(0),
  ) {}

  get maps(): GroundMaps | null {
    return this.shown && overlaid(this.shown, this.overlay);
  }

  /** The finished landscape whose plants are on show. */
  get landscape(): Landscape | null {
    return this.planted?.rung.landscape ?? null;
  }

  /** The same, if it is the one that holds a forest. */
  landscapeWith(forestKey: string): Landscape | null {
    return this.planted && forestKeyOf(this.planted.rung) === forestKey ? this.landscape : null;
  }

  /** Starts over for another document, with its stored preview if it has one. */
  restart(revision: number, size: Landscape['size'], preview: GroundMaps | null): void {
    this.shown = preview;
    this.overlay = undefined;
    this.finished = [];
    this.planted = null;
    this.motion = new MotionOnShow();
    this.watersKey = null;
    this.settlementsKey = undefined;
    this.previewCell = preview?.grid.cell ?? Infinity;
    if (preview)
      this.send({ revision, final: false, size, grid: preview.grid, patches: patchesBetween(null, preview) });
  }

  /** The parts of a coarse rung that will be shown. The first rung tells what sort of edit this is. */
  wantedOn(climb: Climb, level: number): readonly PartName[] | 'all' {
    if (level === 0) return this.shown ? ['height'] : BARE_LAND;
    const showing = this.showing(climb, level);
    return showing === 'whole' ? 'all' : showing === 'patch' ? BARE_LAND : [];
  }

  /** Whether the artist is waiting for this rung, so that finer ones should not compete with it. */
  isUrgent(climb: Climb, level: number): boolean {
    const isNew = climb.rungs[level].outcomes.some(({ layer, fresh }) => fresh && shapesGround(layer));
    return isNew && level === FIRST_REWORK_LEVEL && this.showing(climb, level) === 'patch';
  }

  private showing({ rungs, lastLevel }: Climb, level: number): 'whole' | 'patch' | 'nothing' {
    if (level === lastLevel) return 'whole';
    if (rungs[0].landscape.grid.cell / 2 ** level >= this.previewCell) return 'nothing';
    // The first rung has no plants, so it is better than no picture but worse than an old one.
    if (this.finished.length === 0 || movedWidely(this.finished[0], rungs[0]))
      return level > 0 || !this.shown ? 'whole' : 'nothing';
    const isPatchable = level >= FIRST_REWORK_LEVEL && level < this.finished.length;
    return isPatchable && reworked(this.finished[0], rungs[0]) ? 'patch' : 'nothing';
  }

  /** Shows a climb's newest rung, unless a finer one arrives before its turn. */
  offer(climb: Climb): Promise<void> {
    const level = climb.rungs.length - 1;
    const shown = this.queue.then(async () => {
      // Rungs from the cache all arrive within this turn of the event loop.
      await new Promise(setImmediate);
      if (!climb.signal.aborted && level === climb.rungs.length - 1)
        await this.show(climb, climb.rungs[level]);
    });
    this.queue = shown.catch(() => undefined);
    return shown;
  }

  private async packWhole(
    { landscape, keys }: Evaluation,
    final: boolean,
    signal: AbortSignal,
  ): Promise<Packed & Picture> {
    const still = { ...keys, ...Object.fromEntries(MOTION_PARTS.map((name) => [name, undefined])) };
    const key = recipeKey('picture', landscape.grid, landscape.size, still);
    const known = final ? (this.cache.get(key) as Omit<Packed & Picture, 'patches'> | undefined) : undefined;
    const { shown, overlay } = this;
    if (known)
      return {
        ...known,
        patches: await this.runner.run('packPatches', { shown, overlay, maps: known.maps }, { signal }),
      };
    const withWater = keys.waters !== this.watersKey;
    const { patches, ...packed } = await this.runner.run(
      'packView',
      { landscape, shown, overlay, withWater, withPlants: final },
      { signal },
    );
    const picture = { ...packed, water: (withWater ? packed.water : this.picture?.water) ?? null };
    if (final) this.cache.set(key, picture);
    return { ...picture, patches };
  }

  /**
   * Patching is three times as slow until its code is optimised, so it is run once before the artist waits on it:
   * on the first picture that is fine enough to be patched, while the finer ones are computed.
   */
  private rehearse(finished: Picture, { landscape: after, outcomes }: Evaluation): void {
    if (this.hasRehearsed || outcomes.length === 0) return;
    this.hasRehearsed = true;
    const before = after.parts.height.map((height, i, { length }) => (i < length / 2 ? 0 : height));
    this.runner.run('packRework', { finished, before, after }).catch(() => undefined);
  }

  private async show(climb: Climb, rung: Evaluation): Promise<void> {
    const showing = this.showing(climb, rung.level);
    if (showing === 'whole') await this.showWhole(climb, rung);
    else if (showing === 'patch' && this.picture) await this.showPatch(climb, rung, this.picture);
  }

  /** A stroke's own plants do not wait for the ground to be coloured. */
  private showTending(revision: number, rung: Evaluation): void {
    const { planted } = this;
    const forest = planted && tendedForest(planted.rung, rung, planted.count);
    if (!forest) return;
    this.planted = { ...planted, rung };
    const { size, grid } = rung.landscape;
    this.send({ revision, level: rung.level, final: false, size, grid, patches: [], forest });
  }

  private async showWhole({ revision, signal, lastLevel, rungs }: Climb, rung: Evaluation): Promise<void> {
    const { landscape, level, keys } = rung;
    const final = level === lastLevel;
    if (final) this.showTending(revision, rung);
    const { maps, patches, water, plants } = await this.packWhole(rung, final, signal);
    const isNewWater = keys.waters !== this.watersKey;
    this.watersKey = keys.waters;
    const isNewlyBuilt = keys.settlements !== this.settlementsKey;
    this.settlementsKey = keys.settlements;
    this.picture = { maps, water };
    this.shown = maps;
    this.overlay = undefined;
    this.finished = final ? rungs : [];
    this.planted = final ? { rung, count: plants ?? 0 } : null;
    this.previewCell = Infinity;
    this.send({
      revision,
      level,
      final,
      size: landscape.size,
      grid: maps.grid,
      patches,
      water: isNewWater ? water : undefined,
      roads: landscape.parts.roads ?? [],
      settlements: isNewlyBuilt ? (landscape.parts.settlements ?? []) : undefined,
      motion: final ? this.motion.show(rung) : undefined,
      forest:
        plants === undefined
          ? undefined
          : keys.forests || keys.scatters
            ? { key: forestKeyOf(rung), plants, species: speciesIn(landscape) }
            : null,
    });
    if (level > FIRST_REWORK_LEVEL) this.rehearse(this.picture, rungs[FIRST_REWORK_LEVEL]);
  }

  private async showPatch(
    { revision, signal }: Climb,
    { landscape, level }: Evaluation,
    finished: Picture,
  ): Promise<void> {
    const before = this.finished[level].landscape.parts.height;
    const input = { finished, before, after: landscape, shown: this.overlay };
    const { overlay, ...changes } = await this.runner.run('packRework', input, { signal });
    this.overlay = overlay;
    this.send({ revision, level, final: false, size: landscape.size, grid: finished.maps.grid, ...changes });
  }
}
