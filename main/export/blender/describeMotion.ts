// The wind, ocean, grass and lava of a bundle. The importer has a module of each name, and takes its constants from here.
import { sampleCount } from '../../../shared/landscape/grid';
import { horizonReach } from '../../../shared/landscape/outland';
import { toLinear } from '../../../shared/landscape/picture';
import { joined } from '../../../shared/math/joined';
import * as lava from '../../../shared/motion/lava';
import {
  FADING_CELLS,
  frequencyOf,
  OFFING,
  seaState,
  whitecapThreshold,
  type Ocean,
} from '../../../shared/motion/ocean';
import * as grass from '../../../shared/motion/sward';
import { GUST_WAVES, MASK_CORE, SWAY, WHIRL } from '../../../shared/motion/wind';
import { encodePng } from '../../formats/png';
import { describeFilm } from '../motion/films';
import { TUFT_COLUMNS, tuftsNear } from '../motion/tufts';
import type { Scene } from '../scene';
import { heightOn } from '../terrain';
import type { DataFile } from './dataFile';
import { SWARD_PICTURES, type BundleFiles } from './layout';
import { boundsOfWorld } from '../../../shared/export/lattice';

function describeOcean(
  { layerNames, terrain: { size, region }, hasHorizon }: Scene,
  ocean: Ocean,
  data: DataFile,
): object {
  const { layerId, level, grid, choppiness, foam, windSpeed } = ocean;
  return {
    layer: layerNames[layerId],
    level,
    grid,
    choppiness,
    foam,
    hasHorizon,
    limits: region ?? boundsOfWorld(hasHorizon ? [2 * horizonReach(size), 2 * horizonReach(size)] : size),
    fadingCells: FADING_CELLS,
    offing: OFFING,
    seaState: seaState(ocean, windSpeed),
    whitecapThreshold: whitecapThreshold(ocean, windSpeed),
    surf: data.add(ocean.surf),
    families: ocean.families.map(({ trains, shore, ...settings }) => ({
      ...settings,
      shore: data.add(shore),
      trains: trains.map((train) => ({ ...train, frequency: frequencyOf(train) })),
    })),
  };
}

function describeGrass(
  { layerNames, terrain, animation }: Scene,
  sward: grass.Sward,
  data: DataFile,
): object {
  const path = animation.cameras.flatMap(({ position, samples }) => [
    position,
    ...samples.map((sample) => sample.position),
  ]);
  return {
    layer: layerNames[sward.layerId],
    grid: sward.grid,
    ...SWARD_PICTURES,
    columns: TUFT_COLUMNS,
    tufts: data.add(tuftsNear(sward, terrain, path)),
    sizes: grass.TUFT_SIZES,
    postures: grass.POSTURES,
    halfBendingWind: grass.HALF_BENDING_WIND,
    quiver: grass.QUIVER,
    flowerColours: grass.FLOWER_COLOURS.map(toLinear),
  };
}

function describeLava(scene: Scene, film: lava.LavaFilm, data: DataFile): object {
  const { origin, cell, frames } = film;
  const places = lava.placesOf(film);
  const { VERTEX, VERTEX_STRIDE } = lava;
  const surfaces = frames.map((frame) => lava.surfaceOver(film, frame));
  const column = (offset: number, unit: number): Float32Array =>
    joined(
      surfaces.map((surface) =>
        film.arrivals.map((_, vertex) => surface[VERTEX_STRIDE * vertex + offset] / unit),
      ),
    );
  return {
    ...describeFilm(scene, film),
    origin,
    cell,
    scaleSpacing: cell * Math.sqrt(lava.PARTICLES_PER_SCALE),
    solidBelow: lava.SOLID_BELOW,
    glow: lava.GLOW,
    buried: lava.buriedRise(cell) / lava.RISES_PER_METRE,
    places: data.add(places),
    ground: data.add(
      film.arrivals.map((_, i) =>
        heightOn(scene.terrain, origin[0] + places[2 * i], origin[1] + places[2 * i + 1]),
      ),
    ),
    indices: data.add(lava.trianglesOf(film.tiles.length / 2)),
    rises: data.add(column(VERTEX.rise, lava.RISES_PER_METRE)),
    heats: data.add(column(VERTEX.heat, 1)),
    scales: frames.map(({ scales }) => data.add(scales)),
  };
}

export function describeMotion(scene: Scene, data: DataFile): object {
  const { wind, films, layerNames } = scene;
  const { ocean, sward } = scene.landscape.parts;
  const arrivals = lava.arrivalsOf(films);
  const sources = wind.sources.map((source) => ({ ...source, layer: layerNames[source.layerId] }));
  return {
    wind: { ...wind, sources, gustWaves: GUST_WAVES, whirl: WHIRL, maskCore: MASK_CORE, sway: SWAY },
    ocean: ocean ? describeOcean(scene, ocean, data) : null,
    grass: sward ? describeGrass(scene, sward, data) : null,
    lavas: films.filter(({ tiles }) => tiles.length > 0).map((film) => describeLava(scene, film, data)),
    burning: arrivals && {
      grid: arrivals.grid,
      arrivals: data.add(arrivals.values),
      seconds: lava.BURNING_SECONDS,
    },
  };
}

export function swardPictures({
  landscape: {
    parts: { sward },
  },
}: Scene): BundleFiles {
  if (!sward) return {};
  const { grid, texels } = sward;
  const bytes = 4 * sampleCount(grid);
  return Object.fromEntries(
    Object.values(SWARD_PICTURES).map((file, index) => [
      file,
      encodePng({
        width: grid.columns,
        height: grid.rows,
        rgba: texels.slice(index * bytes, (index + 1) * bytes),
      }),
    ]),
  );
}
