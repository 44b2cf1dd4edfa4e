// The curves on show, the handles of those that are selected or under the pointer, and the line being drawn.
import type { Curve } from '../../../shared/curves/curve';
import { groundAt } from '../../../shared/landscape/sampling';
import { formatLength } from '../../../shared/world/quantity';
import type { Shown } from '../../store/displayedGround';
import { curveTool } from '../../tools/curves/curveTool';
import type { CurveHome } from '../../tools/curves/homes';
import { outlineOf } from '../../tools/curves/outline';
import { curvesOnShow, selectedIn, type Picked } from '../../tools/curves/selection';
import { purposeOf } from '../../tools/curves/uses';
import type { Guide, Pen } from './pen';

function drawCurve(pen: Pen, shown: Shown, home: CurveHome, curve: Curve, marks: readonly Picked[]): void {
  const { colour } = purposeOf(home, curve);
  const { line, handles } = outlineOf(home, curve, shown);
  const isMarked = marks.length > 0;
  pen.line(line, { colour, width: isMarked ? 2.25 : 1.5, opacity: isMarked ? 1 : 0.7 });
  if (!isMarked && handles.length > 1) return;
  for (const [index, at] of handles.entries()) {
    const lit = marks.some(({ point }) => point === index);
    const hasHeight = home.heights !== 'none';
    if (lit && hasHeight)
      pen.line([at, [at[0], at[1], groundAt(shown, at[0], at[1])]], { colour, width: 1, dashed: true });
    pen.handle(at, { colour, lit, hollow: hasHeight && curve.points[index].z === null });
    if (lit && hasHeight) pen.label(at, formatLength(Math.round(at[2])));
  }
}

export const curveGuide: Guide = (pen, world, shown) => {
  const list = curvesOnShow(world);
  const { drawing, hovered } = curveTool;
  if (list) {
    const marks = [selectedIn(list), drawing ? null : hovered].filter((mark) => mark !== null);
    for (const [index, curve] of list.home.curvesOf(list.layer).entries())
      drawCurve(
        pen,
        shown,
        list.home,
        curve,
        marks.filter((mark) => mark.curve === index),
      );
  }
  if (drawing?.use.closing) pen.line(drawing.trail, { colour: drawing.use.colour, width: 2.25 });
};
