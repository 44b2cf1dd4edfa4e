// The values that `shaders/water/waves.glsl` declares. It needs no three.js, so that a test can feed the shader too.
import {
  FADING_CELLS,
  frequencyOf,
  MOST_FAMILIES,
  MOST_TRAINS,
  OFFING,
  seaState,
  type Ocean,
} from '../../../shared/motion/ocean';
import { glslConstants } from '../glslConstants';

export const WAVE_CONSTANTS = `const int MOST_TRAINS = ${MOST_TRAINS};
const int MOST_FAMILIES = ${MOST_FAMILIES};
${glslConstants({ fadingCells: FADING_CELLS, offing: OFFING })}`;

export interface WaveValues {
  readonly trains: Float32Array;
  readonly families: Float32Array;
  readonly familyCount: number;
  readonly shorePlacing: readonly number[];
  readonly choppiness: number;
}

export function waveValues(
  ocean: Ocean,
  [x, y]: readonly number[],
  seconds: number,
  windSpeed: number,
): WaveValues {
  const [trains, families] = [new Float32Array(4 * MOST_TRAINS), new Float32Array(3 * MOST_FAMILIES)];
  let count = 0;
  for (const [index, family] of ocean.families.entries()) {
    const scale = index === 0 ? seaState(ocean, windSpeed) : 1;
    for (const train of family.trains) {
      const angle = train.east * x + train.north * y - frequencyOf(train) * seconds + train.phase;
      trains.set([train.east, train.north, scale * train.amplitude, angle % (2 * Math.PI)], 4 * count++);
    }
    families.set([count, family.greatestLag, family.openGain], 3 * index);
  }
  const { grid, choppiness } = ocean;
  return {
    trains,
    families,
    familyCount: ocean.families.length,
    shorePlacing: [grid.west, grid.north, grid.cell],
    choppiness,
  };
}

/** The layers of `shoreMaps`, end to end. */
export const shoreLayers = ({ surf, families }: Ocean): Float32Array[] => [
  surf,
  ...families.map(({ shore }) => shore),
];
