// Turns the viewport's DOM events into plain pointers, and gives each to the tool that it is meant for.
import { useCursor } from '../store/cursor';
import { brushTool } from './brushTool';
import { rig } from './cameraRig';
import { busyTool, EDITING_TOOLS, toolUnder } from './editingTools';
import { navigationTool } from './navigationTool';
import type { Pointer } from './pointer';

const PIXELS_PER_WHEEL_LINE = 33;
/** A trackpad's pinch arrives as small turns of the wheel with Ctrl held. */
const PINCH_GAIN = 5;
const LARGEST_WHEEL_STEP = 300;

function pointerOf(element: HTMLElement, event: MouseEvent): Pointer {
  const { left, top, width, height } = element.getBoundingClientRect();
  const x = event.clientX - left;
  const y = event.clientY - top;
  return {
    x,
    y,
    ray: rig.rayThrough((2 * x) / width - 1, 1 - (2 * y) / height),
    pressure: event instanceof PointerEvent && event.pointerType === 'pen' ? event.pressure : 1,
    button: (['left', 'middle', 'right'] as const)[event.button] ?? 'left',
    ctrl: event.ctrlKey || event.metaKey,
    shift: event.shiftKey,
    alt: event.altKey,
  };
}

/** Listens until the signal is aborted. `wake` asks for a frame. */
export function listenToViewport(element: HTMLElement, wake: () => void, signal: AbortSignal): void {
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => element.addEventListener(type, listener, { signal, passive: false });
  const stop = (): void => {
    navigationTool.up();
    for (const tool of EDITING_TOOLS) tool.cancel();
  };

  on('pointerdown', (event) => {
    element.focus();
    element.setPointerCapture(event.pointerId);
    const pointer = pointerOf(element, event);
    const edits = pointer.button === 'left' && !pointer.alt;
    (busyTool() ?? (edits ? toolUnder(pointer) : null) ?? navigationTool).down(pointer);
  });
  on('pointermove', (event) => {
    if (!navigationTool.isIdle) return navigationTool.move(pointerOf(element, event));
    // A slow frame merges events, and a stroke needs them all to keep its curve.
    const merged = busyTool() ? event.getCoalescedEvents() : [];
    const tool = busyTool() ?? brushTool;
    for (const each of merged.length > 0 ? merged : [event]) tool.move(pointerOf(element, each));
    if (!busyTool()) toolUnder(pointerOf(element, event));
  });
  on('pointerup', () => {
    navigationTool.up();
    busyTool()?.up();
  });
  on('pointercancel', stop);
  on('pointerleave', () => !busyTool() && useCursor.setState({ point: null }));
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : event.ctrlKey ? PINCH_GAIN : 1);
    navigationTool.zoom(
      pointerOf(element, event).ray,
      Math.max(-LARGEST_WHEEL_STEP, Math.min(LARGEST_WHEEL_STEP, pixels)),
    );
  });
  for (const type of ['keydown', 'keyup'] as const) {
    on(type, (event) => {
      if (!navigationTool.key(event.code, type === 'keydown')) return;
      event.preventDefault();
      wake();
    });
  }
  window.addEventListener('blur', stop, { signal });
}
