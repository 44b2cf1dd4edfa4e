// Continues the ladder over a world's focus region. It watches the layers of the last rung go by, keeping the
// window of each, and then takes each that has a role through the fine cells.
import { cropped, focusWindowOn, type FocusWindow } from '../../shared/landscape/focusWindow';
import type { Field } from '../../shared/landscape/grid';
import { gridAt } from '../../shared/landscape/ladder';
import { keyOf } from '../../shared/math/random';
import { messageOf } from '../../shared/protocol/errors';
import type { FocusView } from '../../shared/protocol/focus';
import type { World } from '../../shared/world/world';
import type { Climber } from '../evaluate/applyLayer';
import { recipeKey } from '../evaluate/cache';
import type { Engine } from '../evaluate/engine';
import type { EvaluateOptions } from '../evaluate/evaluateWorld';
import type { Evaluation } from '../evaluate/evaluation';
import { Cancelled } from '../solvers/checkpoint';
import { rolesOf, type Role } from './roles';
import type { Refinement, Step } from './step';
import { mapFields, type WindowParts } from './windowParts';

/** Raised whenever the same recipe would give a different result. */
const REVISION = 1;

const TASK_OF = {
  drawn: 'refineDrawn',
  mantle: 'refineMantle',
  waters: 'refineWaters',
  roads: 'refineRoads',
  covers: 'refineCovers',
} as const;

type Watching = Pick<EvaluateOptions, 'signal' | 'onProgress'>;

/** A layer in one of its roles. */
interface Turn {
  readonly role: Role;
  readonly climber: Climber;
  /** The recipe of the stack that the layer leaves. */
  readonly recipe: Evaluation['keys'];
  readonly before: WindowParts;
  readonly after: WindowParts;
}

export interface RefinedFocus extends FocusView {
  /** Equal keys mean equal bits. */
  readonly key: string;
}

export class FocusClimb {
  private turns: Turn[] = [];

  private constructor(
    private readonly engine: Engine,
    private readonly world: World,
    private readonly level: number,
    private readonly window: FocusWindow,
  ) {}

  /** Null if the world has nothing to refine beyond a level. */
  static from(engine: Engine, world: World, level: number): FocusClimb | null {
    const window = world.focus && focusWindowOn(gridAt(world, level), world.size, world.focus);
    return window && new FocusClimb(engine, world, level, window);
  }

  /** To be given to `evaluateWorld`. */
  readonly onLayer = (climber: Climber, below: Evaluation, stack: Evaluation): void => {
    const roles = rolesOf(climber.layer);
    if (climber.error !== null) return;
    // A frozen ground owes nothing more to what was drawn below it.
    if (climber.layer.frozen && stack.keys.height !== below.keys.height)
      this.turns = this.turns.filter(({ role }) => role !== 'drawn');
    if (roles.length === 0) return;
    const [before, after] = [this.partsOf(below), this.partsOf(stack)];
    for (const role of roles) this.turns.push({ role, climber, recipe: stack.keys, before, after });
  };

  /** Refines the window of the evaluation whose layers it has seen. */
  async refine(rung: Evaluation, { signal, onProgress }: Watching = {}): Promise<RefinedFocus> {
    const { engine, world, window } = this;
    // Natural ground is weathered once, when the last layer that shapes it has.
    const lastNatural = this.turns.findLast(({ role }) => role === 'weathered');
    const turns = this.turns.filter((turn) => turn.role !== 'weathered' || turn === lastNatural);
    const announce = (name: string, done: number): void =>
      onProgress?.({ label: `Focus region: ${name}`, share: done / (turns.length + 1) });

    let key = recipeKey('focus', REVISION, window);
    let refinement: Refinement = { relief: null, fields: {} };
    for (const [index, turn] of turns.entries()) {
      announce(turn.climber.layer.name, index);
      key = recipeKey(key, turn.role, turn.recipe, turn === lastNatural && [world.seed, world.focus?.detail]);
      const before = refinement;
      refinement = await this.cached(key, () => this.take(turn, before, signal), signal);
    }

    announce('colours', turns.length);
    key = recipeKey(key, rung.keys, world.size);
    const paint = async (): Promise<RefinedFocus> => {
      const below = await engine.runner.run('mapsUnder', { landscape: rung.landscape, window }, { signal });
      const finishing = { window, size: world.size, parts: this.partsOf(rung), below, refinement };
      return { key, window, below, maps: await engine.runner.run('finishFocus', finishing, { signal }) };
    };
    return this.cached(key, paint, signal);
  }

  private partsOf({ landscape: { grid, parts } }: Evaluation): WindowParts {
    // Plants take no part, and would be copied to every task.
    return mapFields({ ...parts, forests: undefined }, (field) => cropped(grid, field, this.window.rect));
  }

  private async cached<T>(key: string, compute: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (signal?.aborted) throw new Cancelled();
    const known = this.engine.cache.get(key) as T | undefined;
    if (known) return known;
    const result = await compute();
    this.engine.cache.set(key, result);
    return result;
  }

  /** How far the layers that leave natural ground have moved each sample. */
  private worked(): Field {
    const natural = this.turns.filter(({ role }) => role === 'weathered');
    return natural[0].after.height.map((_, i) =>
      natural.reduce((sum, { before, after }) => sum + Math.abs(after.height[i] - before.height[i]), 0),
    );
  }

  private async take(turn: Turn, refinement: Refinement, signal?: AbortSignal): Promise<Refinement> {
    const { engine, world, window, level } = this;
    const { layer, prepared } = turn.climber;
    const { size, weather, wind, seed, focus } = world;
    const setting = { grid: window.coarse, level, size, weather, wind, key: keyOf(seed, layer.id) };
    const own = {
      layer,
      below: turn.before,
      prepared: await prepared,
      coarser: undefined,
      earlier: undefined,
    };
    const step: Step = { window, input: { ...setting, ...own }, after: turn.after, refinement };
    try {
      if (turn.role !== 'weathered') return await engine.runner.run(TASK_OF[turn.role], step, { signal });
      const weathering = { worked: this.worked(), detail: focus!.detail, key: keyOf(seed, 'focus') };
      return await engine.runner.run('refineWeathered', { ...step, ...weathering }, { signal });
    } catch (cause) {
      if (cause instanceof Cancelled) throw cause;
      throw new Error(`${layer.name} could not be refined in the focus region: ${messageOf(cause)}`, {
        cause,
      });
    }
  }
}
