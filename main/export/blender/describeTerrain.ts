// The ground of a bundle, with its fields, its focus region and its horizon. `terrain.py` is the other side.
import { xsOf, ysOf } from '../../../shared/export/lattice';
import { boundsOfGrid } from '../../../shared/landscape/focusWindow';
import { COVER_FIELDS, FIELD_NAMES, type FieldName } from '../../../shared/landscape/landscape';
import { marginsOf } from '../../../shared/landscape/outland';
import { GROUND_PALETTES } from '../../../shared/landscape/palette';
import { cycleMetresOf, strataOf } from '../../../shared/landscape/strata';
import { focusMesh, focusTriangles } from '../focusMesh';
import { terrainTriangles } from '../gltf/terrainMesh';
import { horizonMesh } from '../horizonMesh';
import { sampleLattice } from '../resample';
import type { Scene } from '../scene';
import type { Terrain, TerrainFocus } from '../terrain';
import { trianglesWithin } from '../trimMesh';
import type { DataFile } from './dataFile';
import { BARE_PICTURE, FOCUS_PICTURES, GROUND_PICTURE, MASK_PICTURE } from './layout';
import { toLinear } from '../../../shared/landscape/picture';

/** Each costs four bytes a vertex in Blender, so the rarer ones are left for the artist to ask for. */
const USUAL_FIELDS: readonly FieldName[] = [
  ...COVER_FIELDS,
  'wear',
  'deposit',
  'flow',
  'water',
  'moisture',
  'canopy',
];

function describeFocus(terrain: Terrain, focus: TerrainFocus, data: DataFile): object {
  return {
    samples: focus.window.rect,
    bounds: boundsOfGrid(focus.grid),
    heights: data.add(focus.height),
    xs: data.add(Float32Array.from(xsOf(focus.grid))),
    ys: data.add(Float32Array.from(ysOf(focus.grid))),
    indices: data.add(
      terrain.region ? trianglesWithin(focusMesh(terrain, focus), terrain.region) : focusTriangles(focus),
    ),
    ...FOCUS_PICTURES,
  };
}

function describeFields(
  { landscape: { grid, parts }, terrain: { xs, ys }, field }: Scene,
  data: DataFile,
): object {
  const names = FIELD_NAMES.filter(
    (name) => name !== 'height' && parts[name] && (name === field || USUAL_FIELDS.includes(name)),
  );
  return Object.fromEntries(
    names.map((name) => [name, data.addHalves(sampleLattice(grid, parts[name]!, xs, ys))]),
  );
}

function describeHorizon({ terrain, landscape: { parts }, hasWater }: Scene, data: DataFile): object {
  const seaLevel = parts.waters?.seaLevel ?? null;
  // A sea that has no waves runs on as part of the land, whose picture has its colour.
  const floor = hasWater && !parts.ocean ? (seaLevel ?? -Infinity) : -Infinity;
  const { positions, uvs, indices } = horizonMesh(terrain, floor, marginsOf(terrain, terrain.size, seaLevel));
  return { positions: data.add(positions), uvs: data.add(uvs), indices: data.add(indices) };
}

export function describeTerrain(scene: Scene, data: DataFile): object {
  const { terrain, groundLayer, landscape, hasGround, hasWater, hasHorizon } = scene;
  const palette = GROUND_PALETTES[landscape.parts.palettes?.[0].name ?? 'alpine'];
  const { dip, banding } = palette;
  const brightness = Float32Array.from(strataOf(palette), (word) => toLinear([(word >> 8) & 255, 0, 0])[0]);
  return {
    layer: groundLayer,
    isShown: hasGround,
    heights: data.add(terrain.height),
    xs: data.add(Float32Array.from(terrain.xs)),
    ys: data.add(Float32Array.from(terrain.ys)),
    kept: terrain.kept,
    indices: terrain.simplified || terrain.region ? data.add(terrainTriangles(terrain)) : null,
    fields: hasGround ? describeFields(scene, data) : {},
    picture: GROUND_PICTURE,
    bare: { picture: BARE_PICTURE, grid: landscape.grid },
    masks: MASK_PICTURE,
    beds: { cycle: cycleMetresOf(terrain.size), dip, banding, brightness: data.add(brightness) },
    seaLevel: hasWater ? (landscape.parts.waters?.seaLevel ?? null) : null,
    focus: terrain.focus && describeFocus(terrain, terrain.focus, data),
    horizon: hasHorizon && hasGround ? describeHorizon(scene, data) : null,
  };
}
