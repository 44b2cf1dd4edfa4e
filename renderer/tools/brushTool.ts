// The brush as a state machine: idle, stroking, or being sized with the pointer.
import { isDragged } from '../../shared/brushes/dragging';
import type { MaterialStroke } from '../../shared/brushes/materialStroke';
import { imagesOf } from '../../shared/brushes/mirror';
import { dabsOf, type Stroke } from '../../shared/brushes/stroke';
import { isInside, type Size } from '../../shared/landscape/grid';
import { GROUND_PALETTES } from '../../shared/landscape/palette';
import { keyOf } from '../../shared/math/random';
import { messageOf } from '../../shared/protocol/errors';
import type { Layer } from '../../shared/world/layer';
import type { SampledPatch } from '../../shared/brushes/patch';
import { findLayer } from '../../shared/world/stack';
import type { ForestStroke } from '../../shared/brushes/tending';
import { useCursor } from '../store/cursor';
import { ground, type ShownPaint } from '../store/displayedGround';
import { currentWorld, edit } from '../store/document';
import { select, useEditor } from '../store/editor';
import { redrawGuides } from '../store/guides';
import { notify } from '../store/notices';
import { useResults } from '../store/results';
import { useSurfaceChoices } from '../store/surfaceChoices';
import { prepareToErase } from './brushes/erasing';
import { forestParticulars, patchesOf, patchToCopy } from './brushes/forestStroke';
import { aim, beginGesture, type Gesture } from './brushes/gestures';
import { keepCloneOffset, newStroke, PICKS } from './brushes/newStroke';
import { prepareToUnpaint } from './brushes/unpainting';
import { brushInHand, brushStrength, setBrushRadius, setBrushStrength } from './brushSettings';
import { TOOLS } from './catalogue';
import { pickGround } from './pick';
import type { Pointer } from './pointer';
import { addStroke, changeTarget, strokeTarget } from './strokeTarget';
import type { Painted } from './tool';

const PIXELS_TO_DOUBLE_SIZE = 120;
const PIXELS_FOR_FULL_STRENGTH = 300;

interface Stroking {
  readonly name: 'stroking';
  readonly paints: Painted;
  readonly target: Layer;
  /** The target's key for randomness. */
  readonly key: number;
  readonly size: Size;
  readonly paintBefore: ShownPaint | null;
  readonly stroke: Stroke;
  /** A sample that the target is given with the stroke. */
  readonly patch?: SampledPatch;
  readonly gesture: Gesture;
  pointer: Pointer;
  /** The stroke has changed since it was last shown. */
  isStale: boolean;
}

interface Adjusting {
  readonly name: 'adjusting';
  readonly setting: 'size' | 'strength';
  readonly radius: number;
  readonly strength: number;
  startX?: number;
}

type State = { readonly name: 'idle' } | Stroking | Adjusting;

function labelOf({ paints, stroke }: Stroking): string {
  const { brush, material } = stroke as MaterialStroke;
  if (material) return `Paint ${material}`;
  const { tends } = stroke as ForestStroke;
  const tool = Object.values(TOOLS).find((each) => each.brushes?.[0] === brush && each.tends === tends);
  if (tool && (paints === 'ground' || tends)) return tool.label;
  return `${brush === 'paint' ? 'Paint' : 'Erase'} ${tends ?? paints}`;
}

function reachesWorld({ stroke, size }: Stroking): boolean {
  return dabsOf(stroke).some(({ x, y }) =>
    isInside([size[0] + stroke.radius, size[1] + stroke.radius], x, y),
  );
}

const hasStrokes = ({ params }: Layer): boolean => 'strokes' in params && params.strokes.length > 0;

/** The stroke that a press begins, if any. It throws why there can be none. */
function strokingFrom(pointer: Pointer): Stroking | null {
  const { tool, selectedId } = useEditor.getState();
  const { paints, brushes } = TOOLS[tool];
  const world = currentWorld();
  // A stroke may sweep in from beyond the edge.
  const start = ground.shown && aim(pointer, ground.shown.heightRange[0]);
  if (!world || !paints || !brushes || !start) return null;
  const { size, seed } = world;
  const brush = brushes[pointer.shift ? 2 : pointer.ctrl ? 1 : 0];
  const pick = pointer.ctrl && PICKS[brush];
  if (pick) {
    if (isInside(size, start[0], start[1])) pick(start);
    return null;
  }
  const target = strokeTarget(world, selectedId, paints, start[2]);
  if (brush === 'restore' && !hasStrokes(target))
    throw new Error('There is no sculpting to erase. Select a Sculpt layer that has some.');
  if (paints === 'material' && brush === 'erase' && !hasStrokes(target))
    throw new Error('There is no paint to erase. Select a Surface layer that has some.');
  const { material } = useSurfaceChoices.getState();
  const forest =
    paints === 'forest' ? forestParticulars(world, TOOLS[tool], brush === 'paint', pointer.shift) : {};
  if (forest.tends && !findLayer(world, target.id))
    throw new Error('There is no forest to tend. Paint one first.');
  const stroke = {
    ...forest,
    ...newStroke(brush, pointer, start, size),
    ...(paints === 'material' && brush === 'paint' && { material }),
  };
  const gesture = beginGesture(stroke, pointer, start);
  const patch = patchToCopy(world, target, forest);
  const rest = { patch, key: keyOf(seed, target.id), paintBefore: ground.paint, isStale: true };
  return { name: 'stroking', paints, target, size, stroke, gesture, pointer, ...rest };
}

export class BrushTool {
  private state: State = { name: 'idle' };

  get isIdle(): boolean {
    return this.state.name === 'idle';
  }

  /** What the pointer is setting, if anything. */
  get adjusting(): Adjusting['setting'] | null {
    return this.state.name === 'adjusting' ? this.state.setting : null;
  }

  get stroking(): Readonly<Pick<Stroking, 'stroke' | 'pointer'>> | null {
    return this.state.name === 'stroking' ? this.state : null;
  }

  down(pointer: Pointer): void {
    if (this.state.name === 'idle') this.beginStroke(pointer);
    else if (pointer.button !== 'left') this.cancel();
    else if (this.state.name === 'adjusting') this.adjust(this.state.setting);
  }

  move(pointer: Pointer): void {
    const { state } = this;
    const { shown } = ground;
    if (state.name === 'stroking') this.extendStroke(state, pointer);
    else if (state.name === 'adjusting') this.adjustTo(state, pointer);
    else useCursor.setState({ point: shown && pickGround(shown, shown.size, pointer.ray) });
    if (brushInHand() === 'restore') prepareToErase();
    if (TOOLS[useEditor.getState().tool].paints === 'material') prepareToUnpaint();
    if (state.name === 'stroking' || brushInHand() === 'clone') redrawGuides();
  }

  up(): void {
    const { state } = this;
    if (state.name !== 'stroking') return;
    try {
      state.gesture.end();
    } catch (error) {
      notify('info', messageOf(error));
      return this.cancel();
    }
    if (!reachesWorld(state)) return this.cancel();
    const { paints, target, stroke, patch } = state;
    this.show(state);
    this.state = { name: 'idle' };
    ground.finish(useResults.getState().revision + 1);
    const strokes = paints === 'ground' ? [stroke] : imagesOf(stroke);
    edit(labelOf(state), (world) =>
      strokes.reduce(
        (soFar, each) => addStroke(soFar, target, paints, each),
        patch ? changeTarget(world, target, (layer) => patchesOf(layer).push(patch)) : world,
      ),
    );
    keepCloneOffset(stroke);
    select(target.id);
  }

  /** Lets the pointer set the size or the strength until a click, or until this is called again. */
  adjust(setting: Adjusting['setting']): void {
    if (this.state.name === 'stroking') return;
    const { brushRadius: radius } = useEditor.getState();
    this.state = this.isIdle
      ? { name: 'adjusting', setting, radius, strength: brushStrength() }
      : { name: 'idle' };
    redrawGuides();
  }

  cancel(): void {
    const { state } = this;
    this.state = { name: 'idle' };
    redrawGuides();
    if (state.name === 'stroking') {
      ground.abandon();
      ground.showPaint(state.paintBefore);
    }
    if (state.name === 'adjusting') {
      setBrushRadius(state.radius);
      setBrushStrength(state.strength);
    }
  }

  private beginStroke(pointer: Pointer): void {
    try {
      this.state = strokingFrom(pointer) ?? this.state;
    } catch (error) {
      notify('info', messageOf(error));
    }
    if (this.state.name !== 'stroking') return;
    const { paints, target, stroke } = this.state;
    if (stroke.brush === 'restore') prepareToErase();
    if (paints === 'mask' && !target.mask && stroke.brush === 'paint')
      ground.showPaint({ style: 'mask', base: 0, strokes: [] });
    this.show(this.state);
  }

  private extendStroke(state: Stroking, pointer: Pointer): void {
    state.pointer = pointer;
    useCursor.setState({ point: state.gesture.move(pointer) });
    if (!isDragged(state.stroke.brush)) return this.show(state);
    // A drag is drawn whole each time, so of the events that come in one frame only the last is shown.
    state.isStale = true;
    queueMicrotask(() => this.state === state && state.isStale && this.show(state));
  }

  private show(state: Stroking): void {
    state.isStale = false;
    const { paints, target, stroke, key } = state;
    if (paints === 'material' && target.kind === 'surface')
      ground.drawMaterial(stroke as MaterialStroke, GROUND_PALETTES[target.params.palette]);
    else ground.draw(paints === 'ground' ? 'height' : 'overlay', stroke, key);
  }

  private adjustTo(state: Adjusting, { x }: Pointer): void {
    const travelled = x - (state.startX ??= x);
    if (state.setting === 'size') setBrushRadius(state.radius * 2 ** (travelled / PIXELS_TO_DOUBLE_SIZE));
    else setBrushStrength(Number((state.strength + travelled / PIXELS_FOR_FULL_STRENGTH).toFixed(2)));
  }
}

export const brushTool = new BrushTool();
