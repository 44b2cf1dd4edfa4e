// Which building is picked, and whether the rules are open. None of it is in the project, or undone.
import { create } from 'zustand';
import { gapToPlot, type Lot } from '../../shared/buildings/settlement';
import type { Place } from '../../shared/curves/spline';
import type { LayerOf } from '../../shared/world/layer';
import { useResults } from './results';

export type SettlementLayer = LayerOf<'settlement'>;

interface BuildingChoices {
  readonly picked: (Place & { readonly layerId: string }) | null;
  readonly showsRules: boolean;
}

export const useBuildingChoices = create<BuildingChoices>(() => ({ picked: null, showsRules: false }));

/** The lots of a layer that have a building, or had one. */
export function lotsOf(layerId: string, { settlements } = useResults.getState()): Lot[] {
  const own = settlements.find((each) => each.layerId === layerId);
  return own ? [...own.buildings.map(({ lot }) => lot), ...own.vacant] : [];
}

export function pickedLot(
  layerId: string,
  { picked } = useBuildingChoices.getState(),
  results = useResults.getState(),
): Lot | undefined {
  return picked?.layerId === layerId
    ? lotsOf(layerId, results).find((lot) => gapToPlot(lot, picked.x, picked.y) === 0)
    : undefined;
}
