// Which camera is being worked on, and whether the viewport looks through it. None of it is undone.
import { create } from 'zustand';
import { flightOf, floorOf, NO_FLOOR, type Flight } from '../../shared/keys/flight';
import { findCamera, placedCameras, type PlacedCamera } from '../../shared/world/cameras';
import type { World } from '../../shared/world/world';
import { ground, type Shown } from './displayedGround';
import { currentWorld } from './document';
import { shownMargins } from './outland';

export interface CameraView {
  readonly chosenId: string | null;
  /** Once `moved`, the view has left the camera but keeps its frame and lens, to line up the next key. */
  readonly view: 'free' | 'through' | 'moved';
  readonly showsCameras: boolean;
}

export const useCameraView = create<CameraView>(() => ({ chosenId: null, view: 'free', showsCameras: true }));

/** The scene's camera, until another is chosen. */
export function chosenCamera(
  world: World | null = currentWorld(),
  id = useCameraView.getState().chosenId,
): PlacedCamera | undefined {
  return world ? (findCamera(world, id) ?? placedCameras(world).at(0)) : undefined;
}

interface KnownFlight {
  readonly shown: Shown | null;
  readonly edge: World['edge'];
  readonly flight: Flight;
}

const flights = new WeakMap<PlacedCamera, KnownFlight>();

/** A camera's flight over the ground on show. */
export function shownFlight(camera: PlacedCamera): Flight {
  const [{ shown }, world] = [ground, currentWorld()];
  const edge = world?.edge ?? 'cut';
  const known = flights.get(camera);
  if (known?.shown === shown && known.edge === edge) return known.flight;
  const flight = flightOf(
    camera,
    shown && world ? floorOf(shown, shown.size, edge, shownMargins(shown, world)) : NO_FLOOR,
  );
  flights.set(camera, { shown, edge, flight });
  return flight;
}
