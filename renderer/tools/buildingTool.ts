// Picks one building by its walls, its roof or its lot.
import { seatOf } from '../../shared/buildings/seating';
import { gapToPlot, intoPlot, onLot, type Lot, type Mass } from '../../shared/buildings/settlement';
import { groundAt } from '../../shared/landscape/sampling';
import { add, length, subtract } from '../../shared/math/vector';
import { findLayer } from '../../shared/world/stack';
import { editLot } from '../commands/buildings';
import { lotsOf, pickedLot, useBuildingChoices } from '../store/buildingChoices';
import { ground, type Shown } from '../store/displayedGround';
import { committedWorld } from '../store/document';
import { select, selectedLayer, useEditor } from '../store/editor';
import { orSayWhy } from '../store/notices';
import { useResults } from '../store/results';
import { pickVisible } from './pick';
import type { Ray } from './pointer';
import type { EditingTool } from './tool';

/** How far along a ray it enters a box, by the method of slabs. It is Infinity for a miss. */
function entryInto(mass: Mass, floor: number, { origin, direction }: Ray): number {
  const [from, to] = [origin, add(origin, direction)].map(([x, y, z]) => [
    ...intoPlot(mass, x, y),
    z - floor - (mass.bottom + mass.top) / 2,
  ]);
  const spans = [mass.width, mass.depth, mass.top - mass.bottom].map((side, axis) =>
    [-side / 2, side / 2].map((face) => (face - from[axis]) / (to[axis] - from[axis])).sort((a, b) => a - b),
  );
  const [enters, leaves] = [
    Math.max(0, ...spans.map(([near]) => near)),
    Math.min(...spans.map(([, far]) => far)),
  ];
  return enters <= leaves ? enters : Infinity;
}

function lotAlong(ray: Ray, shown: Shown): { layerId: string; lot: Lot } | null {
  const land = pickVisible(shown, ray);
  let [nearest, found] = [
    land ? length(subtract(land, ray.origin)) : Infinity,
    null as ReturnType<typeof lotAlong>,
  ];
  for (const { layerId, buildings } of useResults.getState().settlements) {
    const under = land && lotsOf(layerId).find((lot) => gapToPlot(lot, land[0], land[1]) === 0);
    if (under) found ??= { layerId, lot: under };
    for (const building of buildings) {
      const { lot, masses } = building;
      const { floor } = seatOf(building, (x, y) => groundAt(shown, x, y));
      const entry = masses.reduce(
        (least, mass) => Math.min(least, entryInto(onLot(lot, mass), floor, ray)),
        Infinity,
      );
      if (entry < nearest) [nearest, found] = [entry, { layerId, lot }];
    }
  }
  return found;
}

const ignore = (): void => undefined;

export const buildingTool: EditingTool = {
  isIdle: true,
  down({ ray, ctrl, shift }) {
    const found = ground.shown && lotAlong(ray, ground.shown);
    const layer = found && findLayer(committedWorld()!, found.layerId);
    useBuildingChoices.setState({
      picked: found && { layerId: found.layerId, x: found.lot.x, y: found.lot.y },
    });
    if (!found || layer?.kind !== 'settlement') return;
    select(layer.id);
    if (ctrl || shift) orSayWhy(() => editLot(ctrl ? 'delete' : 'reroll', layer, found.lot));
  },
  move: ignore,
  up: ignore,
  cancel: ignore,
  deleteSelection() {
    const layer = selectedLayer();
    const lot = useEditor.getState().tool === 'building' && layer && pickedLot(layer.id);
    if (lot && layer.kind === 'settlement') editLot('delete', layer, lot);
    return Boolean(lot);
  },
};
