// The brush as a state machine: idle, stroking, or being sized with the pointer.
import { dabsOf, type Stroke } from '../../shared/brushes/stroke';
import { isInside } from '../../shared/landscape/grid';
import type { Vec3 } from '../../shared/math/vector';
import { messageOf } from '../../shared/protocol/errors';
import type { Layer } from '../../shared/world/layer';
import { useCursor } from '../store/cursor';
import { ground, type Shown, type ShownPaint } from '../store/displayedGround';
import { currentWorld, edit } from '../store/document';
import { select, useEditor } from '../store/editor';
import { notify } from '../store/notices';
import { useResults } from '../store/results';
import { brushStrength, setBrushRadius, setBrushStrength } from './brushSettings';
import { TOOLS } from './catalogue';
import { pickGround, pickLevel } from './pick';
import type { Pointer } from './pointer';
import { addStroke, strokeTarget } from './strokeTarget';
import type { Painted } from './tool';

/** Points closer together than this share of the radius add nothing to a stroke. */
const LEAST_STEP = 0.04;
const PIXELS_TO_DOUBLE_SIZE = 120;
const PIXELS_FOR_FULL_STRENGTH = 300;

interface Stroking {
  readonly name: 'stroking';
  readonly paints: Painted;
  readonly target: Layer;
  /** The ground as the stroke found it. Aiming at the rising ground would creep towards the camera. */
  readonly aimedAt: Shown;
  readonly paintBefore: ShownPaint | null;
  readonly stroke: Stroke;
  lastHeight: number;
}

interface Adjusting {
  readonly name: 'adjusting';
  readonly setting: 'size' | 'strength';
  readonly radius: number;
  readonly strength: number;
  startX?: number;
}

type State = { readonly name: 'idle' } | Stroking | Adjusting;

const hundredths = (value: number): number => Math.round(value * 100) / 100;
const pointOf = ([x, y]: Vec3, pressure: number): Stroke['points'][number] => [
  hundredths(x),
  hundredths(y),
  hundredths(pressure),
];

function labelOf({ paints, stroke: { brush } }: Stroking): string {
  const name = brush[0].toUpperCase() + brush.slice(1);
  return paints === 'ground' ? name : `${name} ${paints}`;
}

function reachesWorld({ stroke, aimedAt: { size } }: Stroking): boolean {
  return dabsOf(stroke).some(({ x, y }) =>
    isInside([size[0] + stroke.radius, size[1] + stroke.radius], x, y),
  );
}

export class BrushTool {
  private state: State = { name: 'idle' };

  get isIdle(): boolean {
    return this.state.name === 'idle';
  }

  down(pointer: Pointer): void {
    if (this.state.name === 'idle') this.beginStroke(pointer);
    else if (pointer.button !== 'left') this.cancel();
    else if (this.state.name === 'adjusting') this.state = { name: 'idle' };
  }

  move(pointer: Pointer): void {
    const { state } = this;
    const { shown } = ground;
    if (state.name === 'stroking') this.extendStroke(state, pointer);
    else if (state.name === 'adjusting') this.adjustTo(state, pointer);
    else useCursor.setState({ point: shown && pickGround(shown, shown.size, pointer.ray) });
  }

  up(): void {
    const { state } = this;
    if (state.name !== 'stroking') return;
    if (!reachesWorld(state)) return this.cancel();
    this.state = { name: 'idle' };
    ground.finish(useResults.getState().revision + 1);
    edit(labelOf(state), (world) => addStroke(world, state.target, state.paints, state.stroke));
    select(state.target.id);
  }

  /** Lets the pointer set the size or the strength until a click, or until this is called again. */
  adjust(setting: Adjusting['setting']): void {
    if (this.state.name === 'stroking') return;
    const { brushRadius: radius } = useEditor.getState();
    this.state = this.isIdle
      ? { name: 'adjusting', setting, radius, strength: brushStrength() }
      : { name: 'idle' };
  }

  cancel(): void {
    const { state } = this;
    this.state = { name: 'idle' };
    if (state.name === 'stroking') {
      ground.abandon();
      ground.showPaint(state.paintBefore);
    }
    if (state.name === 'adjusting') {
      setBrushRadius(state.radius);
      setBrushStrength(state.strength);
    }
  }

  private beginStroke({ ray, pressure, ctrl, shift }: Pointer): void {
    const { tool, brushRadius, selectedId } = useEditor.getState();
    const { paints, brushes } = TOOLS[tool];
    const { shown } = ground;
    const world = currentWorld();
    // A stroke may sweep in from beyond the edge.
    const point =
      shown && (pickGround(shown, shown.size, ray) ?? pickLevel(shown.heightRange[0], shown.size, ray));
    if (!world || !paints || !brushes || !point) return;
    try {
      const target = strokeTarget(world, selectedId, paints, point[2]);
      const brush = brushes[shift ? 2 : ctrl ? 1 : 0];
      const stroke = {
        brush,
        radius: brushRadius,
        strength: brushStrength(),
        points: [pointOf(point, pressure)],
      };
      const aimedAt = { ...shown, height: shown.height.slice() };
      this.state = {
        name: 'stroking',
        paints,
        target,
        aimedAt,
        paintBefore: ground.paint,
        stroke,
        lastHeight: point[2],
      };
    } catch (error) {
      return notify('info', messageOf(error));
    }
    if (paints === 'mask' && !this.state.target.mask && this.state.stroke.brush === 'paint') {
      ground.showPaint({ style: 'mask', base: 0, strokes: [] });
    }
    this.show(this.state);
  }

  private extendStroke(state: Stroking, { ray, pressure }: Pointer): void {
    const { aimedAt, stroke } = state;
    const point = pickGround(aimedAt, aimedAt.size, ray) ?? pickLevel(state.lastHeight, aimedAt.size, ray);
    useCursor.setState({ point });
    const [lastX, lastY] = stroke.points[stroke.points.length - 1];
    if (!point || Math.hypot(point[0] - lastX, point[1] - lastY) < LEAST_STEP * stroke.radius) return;
    stroke.points.push(pointOf(point, pressure));
    state.lastHeight = point[2];
    this.show(state);
  }

  private show({ paints, stroke }: Stroking): void {
    ground.draw(paints === 'ground' ? 'height' : 'overlay', stroke);
  }

  private adjustTo(state: Adjusting, { x }: Pointer): void {
    const travelled = x - (state.startX ??= x);
    if (state.setting === 'size') setBrushRadius(state.radius * 2 ** (travelled / PIXELS_TO_DOUBLE_SIZE));
    else setBrushStrength(hundredths(state.strength + travelled / PIXELS_FOR_FULL_STRENGTH));
  }
}

export const brushTool = new BrushTool();
