// The mouse turns a walker's head: freely where the host locks the pointer, and by dragging where it does not.
import { useDialogs } from '../../store/dialogs';
import { useGait } from '../../store/gait';
import { rig } from '../cameraRig';
import { walkTool } from './walkTool';

/** Through a 35 mm lens. A longer one turns more slowly. */
const LOOK_RADIANS_PER_PIXEL = 0.0024;
const USUAL_LENS = 35;

export function listenWhileWalking(element: HTMLElement, signal: AbortSignal): void {
  let wantsLock = false;
  let hasMovedInLock = false;
  const isLocked = (): boolean => document.pointerLockElement === element;
  const lock = async (): Promise<void> => {
    wantsLock = true;
    try {
      await element.requestPointerLock();
    } catch {
      // The host has refused, and dragging still works.
    }
  };
  const unlock = (): void => {
    wantsLock = false;
    if (isLocked()) document.exitPointerLock();
  };

  const onPress = ({ pointerId }: PointerEvent): void => {
    if (!walkTool.isWalking || isLocked()) return;
    element.setPointerCapture(pointerId);
    void lock();
  };
  const onMove = ({ buttons, movementX, movementY }: PointerEvent): void => {
    const radians = LOOK_RADIANS_PER_PIXEL * Math.min(1, USUAL_LENS / rig.focalLength);
    // A lock's first move may hold the pointer's jump, and may come before the news of the lock does.
    const looks = walkTool.isWalking && (isLocked() ? hasMovedInLock : buttons !== 0);
    if (looks && (movementX || movementY)) rig.turn(movementX * radians, -movementY * radians);
    hasMovedInLock = isLocked();
  };
  const onLockChange = (): void => {
    hasMovedInLock &&= isLocked();
    if (isLocked() && !wantsLock) unlock();
    // The browser keeps the Escape that ends a lock to itself.
    else if (!isLocked() && wantsLock && document.hasFocus()) walkTool.stop();
  };
  element.addEventListener('pointerdown', onPress, { signal });
  element.addEventListener('pointermove', onMove, { signal });
  document.addEventListener('pointerlockchange', onLockChange, { signal });
  window.addEventListener('blur', () => walkTool.letGo(), { signal });

  const unsubscribers = [
    useGait.subscribe(({ gait }, before) => {
      if (gait === before.gait) return;
      if (gait !== 'walking') return unlock();
      element.focus();
      void lock();
    }),
    useDialogs.subscribe(({ dialogs }) => dialogs.length > 0 && unlock()),
  ];
  signal.addEventListener('abort', () => unsubscribers.forEach((unsubscribe) => unsubscribe()));
}
