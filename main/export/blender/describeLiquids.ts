// The liquids of a bundle: a mesh and some specks for every frame, as the cache holds them, and the things that drift there.
import { toLinear } from '../../../shared/landscape/picture';
import { joined } from '../../../shared/math/joined';
import { bodyOfThing } from '../../../shared/motion/driftwood';
import { ANIMAL, ANIMAL_STRIDE } from '../../../shared/motion/flock';
import {
  BOX_STEPS,
  CALM_METRES,
  fromBox,
  SPECK_LOOKS,
  SPECK_SIZES,
  SUBSTANCES,
  THING_SHAPES,
  type LiquidBox,
  type LiquidFrame,
} from '../../../shared/motion/liquid';
import { describeFilm } from '../motion/films';
import type { FilmedLiquid } from '../motion/liquids';
import type { Scene } from '../scene';
import { heightOn, type Terrain } from '../terrain';
import type { DataFile } from './dataFile';
import { describeBody } from './describeSwarms';

/** For each vertex: how white it is, and how far above the ground. */
function marksOf({ places, marks }: LiquidFrame, box: LiquidBox, terrain: Terrain): Float32Array {
  const pairs = new Float32Array(marks.length / 2);
  for (let i = 0; i < marks.length / 4; i++) {
    const [x, y, z] = fromBox(
      box,
      places[3 * i] / BOX_STEPS,
      places[3 * i + 1] / BOX_STEPS,
      places[3 * i + 2] / BOX_STEPS,
    );
    pairs[2 * i] = marks[4 * i + 3] / 127;
    pairs[2 * i + 1] = z - heightOn(terrain, x, y);
  }
  return pairs;
}

/** Each shape is written as a flock is. */
function describeThings({ liquid: { things }, film }: FilmedLiquid, data: DataFile): object[] {
  return THING_SHAPES.flatMap((shape) => {
    const sizes = things.flatMap((thing) => (thing.shape === shape ? [thing.size] : []));
    if (sizes.length === 0) return [];
    const tracks = film.frames.map(({ poses }) =>
      poses.filter((_, at) => things[Math.floor(at / ANIMAL_STRIDE)].shape === shape),
    );
    return {
      animal: shape,
      slots: sizes.length,
      columns: Object.keys(ANIMAL),
      sizes: data.add(Float32Array.from(sizes)),
      body: describeBody(bodyOfThing(shape), data),
      tracks: data.add(joined(tracks)),
    };
  });
}

export function describeLiquids(scene: Scene, filmed: readonly FilmedLiquid[], data: DataFile): object[] {
  return filmed.map(({ liquid, film }) => {
    const { purpose, box, cell, blend, substance } = liquid;
    return {
      ...describeFilm(scene, film),
      purpose,
      box,
      cell,
      blend,
      calmMetres: CALM_METRES,
      substance: substance && { ...SUBSTANCES[substance], colour: toLinear(SUBSTANCES[substance].colour) },
      boxSteps: BOX_STEPS,
      speckSizes: SPECK_SIZES,
      speckLooks: SPECK_LOOKS,
      things: describeThings({ liquid, film }, data),
      frames: film.frames.map((frame) => ({
        places: data.addShorts(frame.places),
        marks: data.addHalves(marksOf(frame, box, scene.terrain)),
        triangles:
          frame.places.length / 3 > 2 ** 16
            ? data.add(frame.triangles)
            : data.addShorts(Uint16Array.from(frame.triangles)),
        specks: data.addShorts(frame.specks),
      })),
    };
  });
}
