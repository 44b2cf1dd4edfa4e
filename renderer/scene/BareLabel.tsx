import { useEffect, useRef, type ReactNode } from 'react';
import type { Vec3 } from '../../shared/math/vector';
import { LACKS, type Bareness } from '../../shared/protocol/forest';
import { engine } from '../store/connection';
import { useCursor } from '../store/cursor';
import { currentWorld } from '../store/document';
import { selectedLayer, useEditor } from '../store/editor';
import { useForestChoices } from '../store/forestChoices';
import { latestOnly } from '../store/latest';
import { useResults } from '../store/results';
import { catalogue } from '../store/species';
import { seedIn } from '../tools/brushes/forestStroke';
import { rig } from '../tools/cameraRig';
import { TOOLS } from '../tools/catalogue';
import { pixelOf } from '../tools/projection';
import { layerInHand } from '../tools/strokeTarget';

/** The forest that a forest brush would work on, or the one that is selected while navigating. */
function forestAsked(): string | undefined {
  const [world, { tool, selectedId }] = [currentWorld(), useEditor.getState()];
  if (world && TOOLS[tool].paints === 'forest') return layerInHand(world, selectedId, 'ecosystem')?.id;
  return !TOOLS[tool].machine && selectedLayer()?.kind === 'ecosystem' ? selectedLayer()?.id : undefined;
}

async function reasonAt([x, y]: Vec3, layerId: string): Promise<Bareness | null> {
  if (useEditor.getState().tool !== 'plant') return engine.request('whyNothingGrows', { layerId, x, y });
  const sows = seedIn(currentWorld()!);
  const sown = catalogue().find(({ id }) => sows && 'species' in sows && sows.species === id);
  const painting = { sows, anyway: useForestChoices.getState().anyway };
  return engine.request('whyNothingGrows', { layerId, x, y, painting, sown });
}

function worded(reason: Bareness): string {
  const canOverrule = useEditor.getState().tool === 'plant' && LACKS.some((lack) => lack === reason);
  return reason[0].toUpperCase() + reason.slice(1) + (canOverrule ? ' · Shift grows it anyway' : '');
}

/** Says beside the pointer why nothing grows there. It follows the pointer without React. */
export function BareLabel(): ReactNode {
  const label = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const element = label.current!;
    const place = (): void => {
      const { point } = useCursor.getState();
      const pixel = point && element.textContent && forestAsked() && pixelOf(point);
      element.hidden = !pixel;
      if (pixel) element.style.transform = `translate(${Math.round(pixel.x)}px, ${Math.round(pixel.y)}px)`;
    };
    const ask = latestOnly(async ([point, layerId]: [Vec3, string]) => {
      const reason = await reasonAt(point, layerId).catch(() => null);
      element.textContent = reason && worded(reason);
      place();
    });
    const follow = (): void => {
      const [{ point }, layerId] = [useCursor.getState(), forestAsked()];
      if (point && layerId) ask([point, layerId]);
      place();
    };
    const unsubscribers = [
      ...[useCursor, useEditor, useForestChoices].map((store) => store.subscribe(follow)),
      useResults.subscribe((now, before) => now.forest !== before.forest && follow()),
      rig.subscribe(place),
    ];
    return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
  }, []);
  return (
    <div className="viewport-labels">
      <span ref={label} className="bare-label" role="status" hidden />
    </div>
  );
}
