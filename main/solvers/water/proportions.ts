import type { Size } from '../../../shared/landscape/grid';

/** Measures that look right on a world of some size, in metres and square metres. */
export interface Proportions {
  /** The ground that feeds the smallest river. */
  readonly catchment: number;
  readonly lakeArea: number;
  readonly lakeDepth: number;
  /** How far above open water the soil is wet. */
  readonly seepageHeight: number;
}

/** The side of the world for which the figures below were chosen. */
const USUAL_SIDE = 15_000;
/** Lengths follow the world's to this power, so that a small world has fewer, bolder rivers than a scale model. */
const SCALING = 0.8;

export function proportionsOf(size: Size): Proportions {
  const scale = (Math.sqrt(size[0] * size[1]) / USUAL_SIDE) ** SCALING;
  return {
    catchment: 600_000 * scale ** 2.2,
    lakeArea: 20_000 * scale ** 2,
    lakeDepth: 2.5 * Math.sqrt(scale),
    seepageHeight: 30 * Math.min(1, scale),
  };
}
