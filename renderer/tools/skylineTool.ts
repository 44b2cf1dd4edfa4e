// Draws mountains' outlines over the view. It is idle, or drawing one.
import type { Draft } from 'immer';
import { add, normalise, scale, type Vec3 } from '../../shared/math/vector';
import { messageOf } from '../../shared/protocol/errors';
import { drawSkyline } from '../../shared/skyline/drawing';
import { standsAt } from '../../shared/world/camera';
import type { Skyline } from '../../shared/world/kinds/skyline';
import type { Layer } from '../../shared/world/layer';
import { findLayer, makeLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { ground } from '../store/displayedGround';
import { currentWorld, edit } from '../store/document';
import { selectedLayer, useEditor } from '../store/editor';
import { redrawGuides } from '../store/guides';
import { notify } from '../store/notices';
import { rig } from './cameraRig';
import type { Pointer } from './pointer';
import { CLICK_PIXELS, GRAB_PIXELS, pixelsBetween } from './projection';
import { changeTarget, editable } from './strokeTarget';
import type { EditingTool } from './tool';

/** Points this many pixels apart are steps of the mouse, and are smoothed. Farther apart, they are corners. */
const JITTER_PIXELS = 3;

export const skylinesOf = (layer: Layer | Draft<Layer> | undefined): Skyline[] =>
  layer && 'skylines' in layer.params ? layer.params.skylines : [];

export const withSkyline = (world: World, layer: Layer, index: number, skyline: Skyline): World =>
  changeTarget(world, layer, (own) => (skylinesOf(own)[index] = skyline));

export function removeSkyline(layer: Layer, index: number): void {
  edit('Delete skyline', (world) => changeTarget(world, layer, (own) => skylinesOf(own).splice(index, 1)));
}

/** The skyline that the inspector shows, or -1 if the layer has none. */
export const chosenSkyline = (layer: Layer | undefined, index = useEditor.getState().skylineIndex): number =>
  Math.min(index, skylinesOf(layer).length - 1);

/** The selected Skyline layer, or else the topmost one that is open. */
export function skylineLayerIn(world: World): Layer | undefined {
  const selected = findLayer(world, useEditor.getState().selectedId);
  if (selected?.kind === 'skyline') return selected;
  return world.layers.findLast(({ kind, visible, locked }) => kind === 'skyline' && visible && !locked);
}

/** Ground that is eroded already is deformed as the artist sees it, and is not eroded anew. */
function newLayer(world: World): Layer {
  const isEroded = world.layers.some(({ stage, visible }) => visible && stage === 'erode');
  return { ...makeLayer(world, 'skyline'), stage: isEroded ? 'retouch' : 'shape' };
}

function sightsOf(trail: readonly Pointer[]): Vec3[] {
  return trail.map((pointer, index) => {
    const sides = [trail[index - 1], trail[index + 1]];
    const isJitter = sides.every(
      (side) => side && Math.hypot(side.x - pointer.x, side.y - pointer.y) <= JITTER_PIXELS,
    );
    const { direction } = pointer.ray;
    return isJitter
      ? normalise(sides.map(({ ray }) => ray.direction).reduce(add, scale(direction, 2)))
      : direction;
  });
}

function chooseAt(world: World, pointer: Pointer): void {
  const layer = skylineLayerIn(world);
  const gaps = skylinesOf(layer).map(({ points }) =>
    Math.min(...points.map((point) => pixelsBetween(point, pointer))),
  );
  const least = Math.min(...gaps);
  if (!layer || least > GRAB_PIXELS)
    throw new Error('Drag across the view, along the outline of the mountains.');
  useEditor.setState({ selectedId: layer.id, skylineIndex: gaps.indexOf(least) });
}

function commit(world: World, trail: readonly Pointer[]): void {
  if (!ground.shown) return;
  const target = editable(skylineLayerIn(world) ?? newLayer(world));
  const drawing = { camera: rig.camera, sights: sightsOf(trail), mends: trail[0].shift };
  if (!standsAt(drawing.camera, trail[0].ray.origin))
    throw new Error('The camera moved while that line was drawn. Shift+L locks it.');
  const { skylines, index, note } = drawSkyline(ground.shown, skylinesOf(target), drawing);
  edit(index < skylinesOf(target).length ? 'Redraw skyline' : 'Draw skyline', (old) =>
    changeTarget(old, target, (own) => Object.assign(own.params, { skylines })),
  );
  useEditor.setState({ selectedId: target.id, skylineIndex: index });
  if (note) notify('info', note);
}

export class SkylineTool implements EditingTool {
  /** The line being drawn. */
  trail: Pointer[] = [];

  get isIdle(): boolean {
    return this.trail.length === 0;
  }

  down(pointer: Pointer): void {
    if (!this.isIdle) return this.cancel();
    rig.settle();
    this.trail = [pointer];
  }

  move(pointer: Pointer): void {
    if (this.isIdle) return;
    this.trail.push(pointer);
    redrawGuides();
  }

  up(): void {
    const [{ trail }, world] = [this, currentWorld()];
    this.cancel();
    if (!world || trail.length === 0) return;
    const isClick = trail.every(({ x, y }) => Math.hypot(x - trail[0].x, y - trail[0].y) < CLICK_PIXELS);
    try {
      if (isClick) chooseAt(world, trail[0]);
      else commit(world, trail);
    } catch (error) {
      notify('info', messageOf(error));
    }
  }

  cancel(): void {
    if (this.isIdle) return;
    this.trail = [];
    redrawGuides();
  }

  deleteSelection(): boolean {
    const layer = selectedLayer();
    if (!layer || useEditor.getState().tool !== 'skyline' || chosenSkyline(layer) < 0) return false;
    removeSkyline(layer, chosenSkyline(layer));
    return true;
  }
}

export const skylineTool = new SkylineTool();
