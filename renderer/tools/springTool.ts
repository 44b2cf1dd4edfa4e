// Places, moves and removes a Water layer's springs. It is idle, or dragging one.
import type { Draft } from 'immer';
import { groundAt } from '../../shared/landscape/sampling';
import { cross, length, normalise, subtract } from '../../shared/math/vector';
import { messageOf } from '../../shared/protocol/errors';
import { MAX_SPRINGS, springSchema, type Spring } from '../../shared/world/kinds/water';
import type { Layer } from '../../shared/world/layer';
import { makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { ground, type Shown } from '../store/displayedGround';
import { currentWorld, draft, edit, type Change } from '../store/document';
import { select, useEditor } from '../store/editor';
import { notify } from '../store/notices';
import { pickGround } from './pick';
import type { Pointer, Ray } from './pointer';
import { changeTarget, editable, layerInHand } from './strokeTarget';

/** How near to a spring the pointer must aim to take hold of it, in radians. */
const GRAB_ANGLE = 0.012;

interface Dragging {
  readonly target: Layer;
  readonly index: number;
  /** Null while a spring that was there before has not been moved. */
  spring: Spring | null;
}

export const springsOf = (layer: Layer | Draft<Layer> | undefined): Spring[] =>
  layer && 'springs' in layer.params ? layer.params.springs : [];

export function removeSpring(layer: Layer, index: number): void {
  edit('Remove spring', (world) => changeTarget(world, layer, (own) => springsOf(own).splice(index, 1)));
}

export function withSpring(world: World, layer: Layer, index: number, spring: Spring): World {
  return changeTarget(world, layer, (own) => (springsOf(own)[index] = spring));
}

function springAimedAt(springs: readonly Spring[], shown: Shown, { origin, direction }: Ray): number {
  const angles = springs.map(({ x, y }) =>
    length(cross(normalise(subtract([x, y, groundAt(shown, x, y)], origin)), direction)),
  );
  const least = Math.min(...angles);
  return least < GRAB_ANGLE ? angles.indexOf(least) : -1;
}

const changeOf = ({ target, index, spring }: Dragging): Change | null =>
  spring && ((world) => withSpring(world, target, index, spring));

export class SpringTool {
  private dragging: Dragging | null = null;

  get isIdle(): boolean {
    return this.dragging === null;
  }

  down(pointer: Pointer): void {
    const world = currentWorld();
    if (this.dragging) return this.cancel();
    try {
      if (world && ground.shown) this.grab(world, ground.shown, pointer);
    } catch (error) {
      notify('info', messageOf(error));
    }
  }

  move({ ray }: Pointer): void {
    const { dragging } = this;
    const point = ground.shown && pickGround(ground.shown, ground.shown.size, ray);
    if (!dragging || !point) return;
    const [x, y] = point.map((metres) => Number(metres.toFixed(2)));
    dragging.spring = springSchema.parse({ ...springsOf(dragging.target).at(dragging.index), x, y });
    draft(changeOf(dragging));
  }

  up(): void {
    const { dragging } = this;
    const change = dragging && changeOf(dragging);
    this.dragging = null;
    if (!change) return;
    edit(dragging.index < springsOf(dragging.target).length ? 'Move spring' : 'Place spring', change);
    select(dragging.target.id);
  }

  cancel(): void {
    if (this.dragging) draft(null);
    this.dragging = null;
  }

  private grab(world: World, shown: Shown, pointer: Pointer): void {
    const target = editable(
      layerInHand(world, useEditor.getState().selectedId, 'water') ?? makeLayer(world, 'water'),
    );
    const springs = springsOf(target);
    const index = springAimedAt(springs, shown, pointer.ray);
    if (pointer.ctrl) {
      if (index >= 0) removeSpring(target, index);
    } else if (index >= 0) {
      this.dragging = { target, index, spring: null };
    } else {
      if (springs.length >= MAX_SPRINGS) throw new Error(`A layer holds at most ${MAX_SPRINGS} springs.`);
      this.dragging = { target, index: springs.length, spring: null };
      this.move(pointer);
    }
  }
}

export const springTool = new SpringTool();
