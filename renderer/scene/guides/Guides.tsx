// A flat canvas over the viewport for curves, gizmos and their handles. Redrawing it does not redraw the landscape.
import { useEffect, useRef, type ReactNode } from 'react';
import { useBuildingChoices } from '../../store/buildingChoices';
import { ground } from '../../store/displayedGround';
import { currentWorld, useDocument } from '../../store/document';
import { useEditor } from '../../store/editor';
import { useGuides } from '../../store/guides';
import { usePlayhead } from '../../store/playhead';
import { rig } from '../../tools/cameraRig';
import { useChosenPin } from '../../tools/pins/pinTool';
import { viewportPixels } from '../../tools/projection';
import { brushGuide } from './brushGuide';
import { curveGuide } from './curveGuide';
import { lifeGuide } from './lifeGuide';
import { Pen } from './pen';
import { lotGuide, reachGuide } from './placeGuide';
import { profileGuide } from './profileGuide';
import { boxGuide, focusGuide } from './rectangleGuide';
import { skylineGuide } from './skylineGuide';
import { sunGuide } from './sunGuide';
import { cameraGuide } from './cameraGuide';
import { stampGuide } from './stampGuide';
import { useCursor } from '../../store/cursor';
import { useResults } from '../../store/results';
import { lavaGuide, showsWind, windGuide } from './motionGuide';

const GUIDES = [
  windGuide,
  lavaGuide,
  cameraGuide,
  sunGuide,
  focusGuide,
  boxGuide,
  stampGuide,
  skylineGuide,
  curveGuide,
  profileGuide,
  lifeGuide,
  lotGuide,
  reachGuide,
  brushGuide,
];

/** Only the sun's dial, keyed cameras and the wind do. */
function movesWithTime(): boolean {
  const world = currentWorld();
  return (
    useEditor.getState().tool === 'sun' ||
    (world !== null && (world.cameras.some(({ track }) => track) || showsWind(world)))
  );
}

function draw(canvas: HTMLCanvasElement): void {
  const width = Math.round(viewportPixels.width * devicePixelRatio);
  const height = Math.round(viewportPixels.height * devicePixelRatio);
  // Setting a canvas's size forgets its font, which is slow to find again.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const [context, world] = [canvas.getContext('2d'), currentWorld()];
  context?.resetTransform();
  context?.clearRect(0, 0, width, height);
  if (!context || !world || !ground.shown) return;
  context.scale(devicePixelRatio, devicePixelRatio);
  for (const guide of GUIDES) guide(new Pen(context), world, ground.shown);
}

export function Guides(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    let frame = 0;
    const wake = (): void => {
      // A request that stands is kept: in flight, each new one would come before the last had its turn.
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        draw(element);
      });
    };
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      Object.assign(viewportPixels, { width: contentRect.width, height: contentRect.height });
      wake();
    });
    resizing.observe(element);
    const unsubscribers = [
      ...[ground, rig, useDocument, useEditor, useGuides, useChosenPin, useBuildingChoices].map((store) =>
        store.subscribe(wake),
      ),
      usePlayhead.subscribe(() => movesWithTime() && wake()),
      useResults.subscribe(
        ({ motion, settlements }, before) =>
          (motion !== before.motion || settlements !== before.settlements) && wake(),
      ),
      useCursor.subscribe(() => useEditor.getState().tool === 'vent' && wake()),
    ];
    return () => {
      for (const unsubscribe of unsubscribers) unsubscribe();
      resizing.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return <canvas ref={canvas} className="guides" aria-hidden />;
}
