// What a brush shows besides its ring: the lines of symmetry, a clone's source, a ramp's grade and the stabiliser's string.
import { isDragged } from '../../../shared/brushes/dragging';
import type { Mirror, Stroke } from '../../../shared/brushes/stroke';
import { groundAt } from '../../../shared/landscape/sampling';
import { add, scale, type Vec3 } from '../../../shared/math/vector';
import { formatQuantity } from '../../../shared/world/quantity';
import { useCursor } from '../../store/cursor';
import { ground, type Shown } from '../../store/displayedGround';
import { useEditor } from '../../store/editor';
import { cloneSourceFor } from '../../tools/brushes/newStroke';
import { brushInHand, brushStrength } from '../../tools/brushSettings';
import { brushTool } from '../../tools/brushTool';
import { TOOLS } from '../../tools/catalogue';
import { draped, ringAround } from './draped';
import type { Guide, Pen } from './pen';

const WHITE = '#ffffff';
const SOURCE_COLOUR = '#8fd3ff';

const roughly = (metres: number): string => formatQuantity(Number(metres.toPrecision(3)), 'm');

function drawMirror(pen: Pen, shown: Shown, mirror: Mirror): void {
  const style = { colour: WHITE, width: 1.5, dashed: true };
  if (mirror !== 'northSouth')
    pen.line(
      draped(shown, (share) => [0, (share - 0.5) * shown.size[1]]),
      style,
    );
  if (mirror !== 'eastWest')
    pen.line(
      draped(shown, (share) => [(share - 0.5) * shown.size[0], 0]),
      style,
    );
}

/** While a stroke is drawn, its source travels with the brush. */
function sourceOf(stroke: Stroke | undefined, brush: Vec3 | null): [x: number, y: number] | null {
  if (!stroke?.source || !brush) return cloneSourceFor(brush);
  const [x, y] = stroke.points[0];
  return [stroke.source[0] + brush[0] - x, stroke.source[1] + brush[1] - y];
}

function drawSource(pen: Pen, shown: Shown, [x, y]: [number, number], radius: number): void {
  const centre: Vec3 = [x, y, groundAt(shown, x, y)];
  pen.line(ringAround(shown, x, y, radius), { colour: SOURCE_COLOUR, width: 1.5, dashed: true });
  pen.handle(centre, { colour: SOURCE_COLOUR, hollow: true });
  pen.label(centre, 'Source');
}

function drawDrag(pen: Pen, { brush, points, lift, strength }: Stroke, brushAt: Vec3): void {
  const [x, y] = points[0];
  const from: Vec3 = [x, y, groundAt(ground.settled!, x, y)];
  const to = lift === undefined ? brushAt : add(from, [0, 0, strength * lift]);
  const [run, rise] = [Math.hypot(to[0] - x, to[1] - y), to[2] - from[2]];
  pen.line([from, to], { colour: WHITE, width: 1.5 });
  for (const end of [from, to]) pen.handle(end, { colour: WHITE });
  if (lift !== undefined) pen.label(to, roughly(rise));
  else if (points.length > 1 && run > 0)
    pen.label(
      scale(add(from, to), 0.5),
      brush === 'ramp' ? `${roughly(run)} at ${Math.round((100 * rise) / run)}%` : roughly(run),
    );
}

export const brushGuide: Guide = (pen, _world, shown) => {
  const { tool, brushMirror, brushRadius, stabiliser } = useEditor.getState();
  if (!TOOLS[tool].paints) return;
  const { point } = useCursor.getState();
  const { stroking, adjusting } = brushTool;
  if (brushMirror) drawMirror(pen, shown, brushMirror);
  const source = brushInHand() === 'clone' && sourceOf(stroking?.stroke, point);
  if (source) drawSource(pen, shown, source, brushRadius);
  if (!point) return;
  if (adjusting === 'strength') pen.label(point, formatQuantity(brushStrength(), '%'));
  if (!stroking) return;
  const { origin, direction } = stroking.pointer.ray;
  if (isDragged(stroking.stroke.brush)) drawDrag(pen, stroking.stroke, point);
  else if (stabiliser > 0) pen.line([point, add(origin, direction)], { colour: WHITE, width: 1 });
};
