// The particles and flocks of a bundle, each as a table of tracks with a row for every slot in every frame.
import { ANIMALS } from '../../../shared/animals/animals';
import { bodyOf } from '../../../shared/animals/bodies';
import type { Body } from '../../../shared/animals/loft';
import { joined } from '../../../shared/math/joined';
import { ANIMAL, ANIMAL_STRIDE, sizesOf, type FlockLook } from '../../../shared/motion/flock';
import { PARTICLE, traitsOf, TUMBLE_PER_METRE, type ParticleLook } from '../../../shared/motion/particles';
import { describeFilm } from '../motion/films';
import type { FilmedSwarm } from '../motion/swarms';
import type { Scene } from '../scene';
import { heightOn, type Terrain } from '../terrain';
import type { DataFile } from './dataFile';
import { spritePicture, type BundleFiles } from './layout';

export const describeBody = (body: Body, data: DataFile): object =>
  Object.fromEntries(Object.entries(body).map(([name, values]) => [name, data.add(values)]));

function describeFlock(
  look: FlockLook,
  tracks: Float32Array,
  slots: number,
  terrain: Terrain,
  data: DataFile,
): object {
  for (let at = 0; ANIMALS[look.animal].gait.medium === 'land' && at < tracks.length; at += ANIMAL_STRIDE)
    tracks[at + ANIMAL.z] = heightOn(terrain, tracks[at + ANIMAL.x], tracks[at + ANIMAL.y]);
  return {
    animal: look.animal,
    columns: Object.keys(ANIMAL),
    sizes: data.add(sizesOf(look, slots)),
    body: describeBody(bodyOf(look.animal), data),
  };
}

const describeParticles = (look: ParticleLook, slots: number, data: DataFile): object => ({
  look,
  columns: Object.keys(PARTICLE),
  traits: data.add(traitsOf(look, slots)),
  tumblePerMetre: TUMBLE_PER_METRE,
});

export function describeSwarms(
  scene: Scene,
  filmed: readonly FilmedSwarm[],
  data: DataFile,
): { particles: object[]; flocks: object[]; pictures: BundleFiles } {
  const all = { particles: [] as object[], flocks: [] as object[], pictures: {} as BundleFiles };
  for (const { film, look, picture } of filmed) {
    const { layerId, slots } = film;
    const tracks = joined(film.frames);
    const common = { ...describeFilm(scene, film), slots };
    if (look.type === 'flock') {
      all.flocks.push({
        ...common,
        ...describeFlock(look, tracks, slots, scene.terrain, data),
        tracks: data.add(tracks),
      });
      continue;
    }
    const file = picture && spritePicture(layerId, picture);
    if (file) all.pictures[file] = picture;
    all.particles.push({
      ...common,
      ...describeParticles(look, slots, data),
      picture: file,
      tracks: data.add(tracks),
    });
  }
  return all;
}
