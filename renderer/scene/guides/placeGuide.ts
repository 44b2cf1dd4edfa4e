// The lots of a settlement, and the reach of what particles and flocks are drawn to or keep from.
import { isDeleted, isKept } from '../../../shared/buildings/lotEdits';
import { cornersOf } from '../../../shared/buildings/settlement';
import { groundAt } from '../../../shared/landscape/sampling';
import type { Vec3 } from '../../../shared/math/vector';
import { lotsOf, pickedLot } from '../../store/buildingChoices';
import { useEditor } from '../../store/editor';
import { curvesOnShow } from '../../tools/curves/selection';
import { purposeOf } from '../../tools/curves/uses';
import { layerInHand } from '../../tools/strokeTarget';
import { ringAround } from './draped';
import type { Guide } from './pen';

const LOT_COLOUR = '#f5d9a8';

export const lotGuide: Guide = (pen, world, shown) => {
  const { tool, selectedId } = useEditor.getState();
  const layer = tool === 'building' ? layerInHand(world, selectedId, 'settlement') : undefined;
  if (layer?.kind !== 'settlement') return;
  const picked = pickedLot(layer.id);
  const onGround = (x: number, y: number): Vec3 => [x, y, groundAt(shown, x, y)];
  for (const lot of lotsOf(layer.id)) {
    const state = isKept(layer.params, lot) ? 'Locked' : isDeleted(layer.params, lot) ? 'Deleted' : null;
    if (!state && lot !== picked) continue;
    const rim = cornersOf(lot).map((corner) => onGround(...corner));
    pen.line([...rim, rim[0]], {
      colour: LOT_COLOUR,
      width: lot === picked ? 2.25 : 1,
      dashed: state === 'Deleted',
    });
    if (state) pen.label(onGround(lot.x, lot.y), state);
  }
};

export const reachGuide: Guide = (pen, world, shown) => {
  const list = curvesOnShow(world);
  if (list?.layer.kind !== 'particles' && list?.layer.kind !== 'flock') return;
  for (const curve of list.layer.params.curves) {
    if (!['attractor', 'repeller', 'threat'].includes(curve.kind)) continue;
    const [{ x, y }] = curve.points;
    pen.line(ringAround(shown, x, y, curve.radius), {
      colour: purposeOf(list.home, curve).colour,
      width: 1.25,
      dashed: true,
    });
  }
};
