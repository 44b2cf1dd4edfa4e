// Places, moves and removes the things that a layer keeps at single points. It is idle, or dragging one.
import { create } from 'zustand';
import { groundAt } from '../../../shared/landscape/sampling';
import { cross, length, normalise, subtract, type Vec3 } from '../../../shared/math/vector';
import type { KindName, Layer } from '../../../shared/world/layer';
import type { World } from '../../../shared/world/world';
import { ground, type Shown } from '../../store/displayedGround';
import { currentWorld, draft, edit, type Change } from '../../store/document';
import { select, useEditor } from '../../store/editor';
import { orSayWhy } from '../../store/notices';
import { coordinateOf } from '../brushes/newStroke';
import { pickGround } from '../pick';
import type { Pointer, Ray } from '../pointer';
import { changeTarget, editable, layerInHand } from '../strokeTarget';

/** How near to a pin the pointer must aim to take hold of it, in radians. */
const GRAB_ANGLE = 0.012;

export interface Pin {
  readonly x: number;
  readonly y: number;
}

/** One sort of pin. */
export interface Pins<T extends Pin> {
  readonly kind: KindName;
  readonly plural: string;
  readonly most: number;
  readonly nounOf: (pin: T) => string;
  readonly listOf: (layer: Pick<Layer, 'params'> | undefined) => T[];
  /** For a world that has no layer to put one on. */
  readonly newLayer: (world: World, at: Vec3) => Layer;
  readonly newPin: (place: Pin, layer: Layer) => T;
}

interface Dragging<T> {
  readonly target: Layer;
  readonly index: number;
  pin: T;
  /** It is new, or has been moved. */
  isChanged: boolean;
}

/** The pin that was last touched, which the inspector shows of a long list. */
export const useChosenPin = create<{ index: number }>(() => ({ index: 0 }));

export const withPin = <T extends Pin>(
  pins: Pins<T>,
  world: World,
  layer: Layer,
  index: number,
  pin: T,
): World => changeTarget(world, layer, (own) => (pins.listOf(own)[index] = pin));

export function removePin<T extends Pin>(pins: Pins<T>, layer: Layer, index: number): void {
  edit(`Remove ${pins.nounOf(pins.listOf(layer)[index])}`, (world) =>
    changeTarget(world, layer, (own) => pins.listOf(own).splice(index, 1)),
  );
}

function pinAimedAt(all: readonly Pin[], shown: Shown, { origin, direction }: Ray): number {
  const angles = all.map(({ x, y }) =>
    length(cross(normalise(subtract([x, y, groundAt(shown, x, y)], origin)), direction)),
  );
  const least = Math.min(...angles);
  return least < GRAB_ANGLE ? angles.indexOf(least) : -1;
}

const placeOf = ([x, y]: Vec3): Pin => ({ x: coordinateOf(x), y: coordinateOf(y) });

export class PinTool<T extends Pin> {
  private dragging: Dragging<T> | null = null;

  constructor(private readonly pins: Pins<T>) {}

  get isIdle(): boolean {
    return this.dragging === null;
  }

  down(pointer: Pointer): void {
    const [world, { shown }] = [currentWorld(), ground];
    if (this.dragging) this.cancel();
    else if (world && shown) orSayWhy(() => this.grab(world, shown, pointer));
  }

  move({ ray }: Pointer): void {
    const { dragging } = this;
    const point = ground.shown && pickGround(ground.shown, ground.shown.size, ray);
    if (!dragging || !point) return;
    Object.assign(dragging, { pin: { ...dragging.pin, ...placeOf(point) }, isChanged: true });
    draft(this.changeOf(dragging));
  }

  up(): void {
    const { dragging, pins } = this;
    this.dragging = null;
    if (!dragging) return;
    const { target, index, pin, isChanged } = dragging;
    if (isChanged)
      edit(
        `${index < pins.listOf(target).length ? 'Move' : 'Place'} ${pins.nounOf(pin)}`,
        this.changeOf(dragging),
      );
    useChosenPin.setState({ index });
    select(target.id);
  }

  cancel(): void {
    if (this.dragging) draft(null);
    this.dragging = null;
  }

  private changeOf({ target, index, pin }: Dragging<T>): Change {
    return (world) => withPin(this.pins, world, target, index, pin);
  }

  private grab(world: World, shown: Shown, pointer: Pointer): void {
    const { pins } = this;
    const point = pickGround(shown, shown.size, pointer.ray);
    const inHand = layerInHand(world, useEditor.getState().selectedId, pins.kind);
    const all = pins.listOf(inHand && editable(inHand));
    const index = pinAimedAt(all, shown, pointer.ray);
    if (inHand && index >= 0) {
      if (pointer.ctrl) removePin(pins, inHand, index);
      else this.dragging = { target: inHand, index, pin: all[index], isChanged: false };
    } else if (point && !pointer.ctrl) {
      if (all.length >= pins.most) throw new Error(`A layer holds at most ${pins.most} ${pins.plural}.`);
      const target = inHand ?? pins.newLayer(world, point);
      this.dragging = {
        target,
        index: all.length,
        pin: pins.newPin(placeOf(point), target),
        isChanged: true,
      };
      this.move(pointer);
    }
  }
}
