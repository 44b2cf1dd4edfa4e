// Which curves the viewport shows, and which curve and point of them is selected.
import { create } from 'zustand';
import type { Layer } from '../../../shared/world/layer';
import { findLayer } from '../../../shared/world/stack';
import type { World } from '../../../shared/world/world';
import { select, useEditor } from '../../store/editor';
import { redrawGuides } from '../../store/guides';
import { TOOLS } from '../catalogue';
import { homeOf, type CurveHome } from './homes';
import { USES, type CurveUse } from './uses';

/** One list of curves. */
export interface CurveList {
  readonly layer: Layer;
  readonly home: CurveHome;
}

export interface Picked {
  readonly curve: number;
  readonly point: number | null;
}

interface Selection extends Picked {
  readonly layerId: string;
  readonly home: CurveHome;
}

export const useCurveSelection = create<{ selection: Selection | null }>(() => ({ selection: null }));

export function selectIn({ layer, home }: CurveList, picked: Picked | null): void {
  useCurveSelection.setState({ selection: picked && { layerId: layer.id, home, ...picked } });
  if (picked) select(layer.id);
  redrawGuides();
}

/** An undo may have taken away what was selected. */
export function selectedIn(
  { layer, home }: CurveList,
  { selection } = useCurveSelection.getState(),
): Picked | null {
  const curve =
    selection?.layerId === layer.id && selection.home === home && home.curvesOf(layer)[selection.curve];
  if (!curve) return null;
  const { point } = selection;
  return { curve: selection.curve, point: point !== null && point < curve.points.length ? point : null };
}

export const drawingInHand = (): CurveUse | undefined =>
  USES.find(({ tool }) => tool === useEditor.getState().tool);

/** Those that the tool in hand would change. While navigating, those of the selected layer. */
export function curvesOnShow(world: World): CurveList | null {
  const { tool, selectedId } = useEditor.getState();
  const use = drawingInHand();
  const layer = use ? use.home.inHand(world, selectedId) : findLayer(world, selectedId);
  const home = use?.home ?? (layer && !TOOLS[tool].machine ? homeOf(layer) : undefined);
  return layer && home ? { layer, home } : null;
}
