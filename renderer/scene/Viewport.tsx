import { Canvas, useFrame, useStore, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { PerspectiveCamera } from 'three';
import type { Quality } from '../../shared/protocol/messages';
import { useCursor } from '../store/cursor';
import { useEditor } from '../store/editor';
import { loseGraphics } from '../store/graphics';
import '../styles/viewport.css';
import { rig } from '../tools/cameraRig';
import { TOOLS } from '../tools/catalogue';
import { listenToViewport } from '../tools/viewportInput';
import { BareLabel } from './BareLabel';
import { BrushLabel } from './BrushLabel';
import { Guides } from './guides/Guides';
import { LiveView } from './liveView';
import { PRESETS } from './quality';
import { offerSnapshots } from './snapshot';
import { SpringPins } from './SpringPins';

interface LandscapeProps {
  readonly quality: Quality;
  readonly frame: RefObject<HTMLDivElement | null>;
}

/** Joins a `LiveView` to the canvas that it is in. */
function Landscape({ quality, frame }: LandscapeProps): ReactNode {
  const canvas = useStore();
  const size = useThree((state) => state.size);
  const fullRatio = useThree((state) => state.viewport.dpr);
  const live = useRef<LiveView>(null);

  useEffect(() => {
    const { gl: renderer, camera, invalidate } = canvas.getState();
    const element = frame.current;
    if (!element) return undefined;
    const view = (live.current = new LiveView(
      {
        renderer,
        camera: camera as PerspectiveCamera,
        element,
        fullRatio: () => canvas.getState().viewport.dpr,
        requestTick: () => invalidate(),
      },
      quality,
    ));
    const listening = new AbortController();
    listenToViewport(element, view.wake, listening.signal);
    if (renderer.getContext().isContextLost()) loseGraphics();
    else renderer.domElement.addEventListener('webglcontextlost', loseGraphics, { signal: listening.signal });
    offerSnapshots(() => {
      useCursor.setState({ point: null });
      view.draw();
      return renderer.domElement;
    });
    return () => {
      offerSnapshots(null);
      listening.abort();
      view.dispose();
      live.current = null;
    };
  }, [canvas, frame, quality]);

  useEffect(() => {
    rig.resize(size.width / size.height);
    live.current?.wake();
  }, [size, fullRatio]);

  // A priority above zero takes the drawing over from the canvas.
  useFrame((_, seconds) => live.current?.tick(seconds), 1);

  return null;
}

function LandscapeCanvas({ quality, frame }: LandscapeProps): ReactNode {
  const { greatestPixelRatio, antialias } = PRESETS[quality];
  return (
    <Canvas frameloop="demand" dpr={[1, greatestPixelRatio]} gl={{ antialias, alpha: false }}>
      <Landscape quality={quality} frame={frame} />
      <SpringPins />
    </Canvas>
  );
}

interface ViewportProps {
  readonly quality: Quality;
  /** While the WebGL context is lost there is no canvas. The next one starts from nothing. */
  readonly isLost: boolean;
  /** They lie over the landscape, and under the guides. */
  readonly children: ReactNode;
}

export function Viewport({ quality, isLost, children }: ViewportProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const edits = useEditor(({ tool }) => TOOLS[tool].machine);
  useLayoutEffect(() => frame.current?.setAttribute('aria-busy', 'true'), [quality, isLost]);
  return (
    <div
      ref={frame}
      className="viewport"
      data-edits={edits}
      role="application"
      aria-label="Viewport"
      tabIndex={0}
    >
      {isLost ? (
        <p className="viewport-lost" role="status">
          The graphics card was reset. Your work is safe, and the view will be back in a moment.
        </p>
      ) : (
        // Anti-aliasing is fixed when a context is made, and the rest when shaders are compiled.
        <LandscapeCanvas key={quality} quality={quality} frame={frame} />
      )}
      <BrushLabel />
      <BareLabel />
      {children}
      <Guides />
    </div>
  );
}
