// A river while it is being laid out: a line of stations, and the operations that all its stages share.
import { mix } from '../../../shared/math/scalar';

export interface Station {
  x: number;
  y: number;
  /** The height of the valley's floor at first, and that of the water in the end. */
  surface: number;
  width: number;
  discharge: number;
}

export interface Course {
  stations: Station[];
  /** The level of the lake that it leaves, if it does. */
  readonly sourceLevel?: number;
  /** The level of the sea or lake that it enters, if it does. */
  readonly mouthLevel?: number;
  junction?: Junction;
}

/** The river that another enters, and at which of its stations. */
export interface Junction {
  readonly course: Course;
  readonly index: number;
}

export const distanceBetween = (a: Station, b: Station): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export function between(from: Station, to: Station, share: number): Station {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    surface: mix(from.surface, to.surface, share),
    width: mix(from.width, to.width, share),
    discharge: mix(from.discharge, to.discharge, share),
  };
}

/** Passes of the filter ¼, ½, ¼ over a line and its widths, from a station on. Both ends stay put. */
export function smoothLine(stations: readonly Station[], passes: number, first = 0): void {
  for (let pass = 0; pass < passes; pass++) {
    let { x, y, width } = stations[first];
    for (let index = first + 1; index < stations.length - 1; index++) {
      const station = stations[index];
      const next = stations[index + 1];
      const pullX = (x + next.x) / 2 - station.x;
      const pullY = (y + next.y) / 2 - station.y;
      const pullWidth = (width + next.width) / 2 - station.width;
      ({ x, y, width } = station);
      station.x += pullX / 2;
      station.y += pullY / 2;
      station.width += pullWidth / 2;
    }
  }
}
