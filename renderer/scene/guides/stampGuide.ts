// The gizmo of the selected stamp, the middles of the others, and the footprint of the one about to be placed.
import { useCursor } from '../../store/cursor';
import { HANDLES, outlineOf, pointOn } from '../../tools/stamps/gizmo';
import { useStampFile } from '../../tools/stamps/stampFile';
import { gripsOnShow, shapeInHand, stampTool, usualWidth } from '../../tools/stamps/stampTool';
import type { Guide } from './pen';

const AMBER = '#ffb454';

export const stampGuide: Guide = (pen, world, shown) => {
  const { hovered, isIdle } = stampTool;
  const [shape, { point }] = [shapeInHand(), useCursor.getState()];
  if (shape && point && isIdle && !hovered) {
    const { file } = useStampFile.getState();
    const footprint = {
      x: point[0],
      y: point[1],
      width: usualWidth(shape, world),
      stretch: shape === 'heightmap' && file ? file.length / file.width : 1,
      rotationDeg: 0,
    };
    pen.line(outlineOf(footprint, shown), { colour: '#fff', width: 1, dashed: true, opacity: 0.6 });
  }
  const grips = gripsOnShow(world, shown);
  for (const { layer, at } of grips.filter(({ handle }) => handle === HANDLES.height)) {
    pen.line(outlineOf(layer.params, shown), { colour: AMBER, width: 1.5 });
    pen.line([pointOn(layer.params, shown, 0, 0), at], { colour: AMBER, width: 1.5 });
  }
  for (const { layer, handle, at } of grips) {
    const lit = hovered?.handle === handle && hovered.layer.id === layer.id;
    const isRound = handle === HANDLES.turn || handle === HANDLES.height || handle === HANDLES.move;
    pen.handle(at, {
      colour: AMBER,
      lit,
      shape: isRound ? 'circle' : 'square',
      hollow: handle === HANDLES.turn || handle === HANDLES.height,
    });
    if (lit) pen.label(at, handle.reading(layer.params));
  }
};
