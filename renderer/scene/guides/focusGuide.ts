// The focus region's outline, draped over the ground while its tool is in hand.
import type { Vec3 } from '../../../shared/math/vector';
import { cellOfFocus } from '../../../shared/world/describeFocus';
import { formatLength } from '../../../shared/world/quantity';
import { useEditor } from '../../store/editor';
import { focusTool, HANDLES, placeOfHandle } from '../../tools/focusTool';
import type { Guide } from './pen';

const COLOUR = '#ffd166';
const STEPS_PER_SIDE = 48;
const SIDES = [
  (along: number) => [along, 1] as const,
  (along: number) => [1, -along] as const,
  (along: number) => [-along, -1] as const,
  (along: number) => [-1, along] as const,
];

export const focusGuide: Guide = (pen, world, shown) => {
  const { focus } = world;
  if (!focus || useEditor.getState().tool !== 'focus') return;
  const outline = SIDES.flatMap((side) =>
    Array.from({ length: STEPS_PER_SIDE + 1 }, (_, step): Vec3 =>
      placeOfHandle(focus, side((2 * step) / STEPS_PER_SIDE - 1), shown),
    ),
  );
  const cell = cellOfFocus(world, focus);
  pen.line(outline, { colour: COLOUR, width: 1.5, dashed: cell === null });
  for (const handle of HANDLES)
    pen.handle(placeOfHandle(focus, handle, shown), {
      colour: COLOUR,
      shape: 'square',
      lit: handle === focusTool.lit,
    });
  const cells = cell === null ? 'not refined' : `${formatLength(cell)} cells`;
  pen.label(
    placeOfHandle(focus, [1, 1], shown),
    `${formatLength(focus.width)} × ${formatLength(focus.length)} · ${cells}`,
  );
};
