// The outlines of the focus region and of a liquid's box, with handles while their tools are in hand.
import { fromBox } from '../../../shared/motion/liquid';
import type { Vec3 } from '../../../shared/math/vector';
import { cellOfFocus } from '../../../shared/world/describeFocus';
import { formatLength } from '../../../shared/world/quantity';
import type { Shown } from '../../store/displayedGround';
import { useEditor } from '../../store/editor';
import { useResults } from '../../store/results';
import { focusTool } from '../../tools/focusTool';
import { boxTool } from '../../tools/liquidBox';
import { HANDLES, placeOfHandle, type Handle, type Rectangle } from '../../tools/rectangleTool';
import type { Guide, LineStyle, Pen } from './pen';

const COLOURS = { focus: '#ffd166', box: '#8cc8ff' };
const STEPS_PER_SIDE = 48;
const SIDES = [
  (along: number) => [along, 1] as const,
  (along: number) => [1, -along] as const,
  (along: number) => [-along, -1] as const,
  (along: number) => [-1, along] as const,
];

function drawRectangle(
  pen: Pen,
  shown: Shown,
  rectangle: Rectangle,
  lit: Handle | null,
  style: LineStyle,
  remark: string,
): void {
  const outline = SIDES.flatMap((side) =>
    Array.from({ length: STEPS_PER_SIDE + 1 }, (_, step): Vec3 =>
      placeOfHandle(rectangle, side((2 * step) / STEPS_PER_SIDE - 1), shown),
    ),
  );
  pen.line(outline, { ...style, width: 1.5 });
  for (const handle of HANDLES)
    pen.handle(placeOfHandle(rectangle, handle, shown), {
      colour: style.colour,
      shape: 'square',
      lit: handle === lit,
    });
  pen.label(
    placeOfHandle(rectangle, [1, 1], shown),
    `${formatLength(rectangle.width)} × ${formatLength(rectangle.length)} · ${remark}`,
  );
}

export const focusGuide: Guide = (pen, world, shown) => {
  const { focus } = world;
  if (!focus || useEditor.getState().tool !== 'focus') return;
  const cell = cellOfFocus(world, focus);
  drawRectangle(
    pen,
    shown,
    focus,
    focusTool.lit,
    { colour: COLOURS.focus, dashed: cell === null },
    cell === null ? 'not refined' : `${formatLength(cell)} cells`,
  );
};

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

export const boxGuide: Guide = (pen, world, shown) => {
  const { tool, selectedId } = useEditor.getState();
  const liquid = useResults.getState().motion.liquids.find(({ layerId }) => layerId === selectedId);
  const selected = world.layers.find(({ id }) => id === selectedId);
  const rectangle =
    tool === 'box' || (selected?.kind === 'liquid' && !liquid) ? boxTool.home.of(world) : null;
  if (rectangle)
    drawRectangle(
      pen,
      shown,
      rectangle,
      boxTool.lit,
      { colour: COLOURS.box, dashed: !liquid },
      liquid ? `${formatLength(liquid.cell)} cells` : 'no liquid',
    );
  if (!liquid) return;
  const style = { colour: COLOURS.box, width: 1, opacity: 0.6 };
  for (const up of [0, 1])
    pen.line(
      SQUARE.map(([x, y]) => fromBox(liquid.box, x, y, up)),
      { ...style, dashed: up === 0 },
    );
  for (const [x, y] of SQUARE.slice(1))
    pen.line(
      [0, 1].map((up) => fromBox(liquid.box, x, y, up)),
      style,
    );
};
