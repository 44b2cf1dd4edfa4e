// Turns a landscape's fields into the maps that colour it, in the viewport and in every export.
import { clearingsIn } from '../../shared/buildings/settlement';
import { sampleCount, type Field } from '../../shared/landscape/grid';
import type { GroundColours, GroundLook } from '../../shared/landscape/groundLook';
import { COVER_FIELDS, type Landscape, type PartName } from '../../shared/landscape/landscape';
import {
  GROUND_PALETTES,
  PALETTE,
  type GroundPalette,
  type PaletteName,
} from '../../shared/landscape/palette';
import { cycleMetresOf, scaleOf, STRATA, strataOf } from '../../shared/landscape/strata';
import { mix } from '../../shared/math/scalar';
import { measureOpenness, packCover, packMaterials, paintGround } from '../kernels/built/groundLook';
import { floats, inWorkspace, resident } from '../kernels/workspace';
import { checkpointAt } from './checkpoint';
import { mapStrips } from './fields/strips';
import { offsetOf, ORDINARY } from './groundCover';
import { markWays } from './paths/bareGround';

/** All that colours the ground, but for its height and its plants. */
export const GROUND_PARTS: readonly PartName[] = [
  ...COVER_FIELDS,
  'flow',
  'wear',
  'moisture',
  'hardness',
  'sun',
  'warmth',
  'earthwork',
  'burnt',
  'basalt',
  'roads',
  'pads',
  'settlements',
  'palettes',
];

/** Distances, as shares of the world's side, at which the horizon is looked for. */
const HORIZON_REACHES = [1 / 1000, 1 / 160, 1 / 36];
/** How far the hardness of a bed decides its colour, where that is known. */
const HARDNESS_SHOWN = 0.4;

const ASH = [52, 48, 45];
const MOST_CHARRED = 0.85;
const BASALT = [40, 38, 39];

/** The kernels pack a sample's four bytes into the place of one float. */
const bytesOf = ({ buffer }: Field): Uint8Array => new Uint8Array(buffer);

const strataByName: Partial<Record<PaletteName, Int32Array>> = {};

/** In the order that the kernel expects. */
function coloursOf(palette: GroundPalette): Float32Array {
  const { darkRock, paleRock, softRock, hardRock, scree, soil, sand, dryGrass, lushGrass, mud } = palette;
  const colours = [
    PALETTE.clay,
    darkRock,
    paleRock,
    softRock,
    hardRock,
    scree,
    soil,
    sand,
    dryGrass,
    lushGrass,
    mud,
  ];
  return Float32Array.from(colours.flat());
}

function paint(
  { grid, size, parts }: Landscape,
  height: Field,
  openness: Field,
  name: PaletteName,
): Uint8Array {
  const palette = GROUND_PALETTES[name];
  const scale = scaleOf(size);
  const {
    rock = 0,
    snow = 0,
    soil = 0,
    grass = 0,
    sand = 0,
    gravel = 0,
    mud = 0,
    flow = 0,
    wear = 0,
  } = parts;
  const {
    moisture = ORDINARY.moisture,
    hardness = ORDINARY.hardness,
    sun = ORDINARY.sun,
    warmth = ORDINARY.warmth,
  } = parts;
  const fields = {
    height,
    openness,
    rock,
    snow,
    soil,
    grass,
    sand,
    gravel,
    mud,
    flow,
    wear,
    moisture,
    hardness,
    sun,
    warmth,
  };
  const settings = {
    colours: resident(coloursOf(palette)),
    strata: resident((strataByName[name] ??= strataOf(palette))),
    strataMask: STRATA - 1,
    stratumMetres: cycleMetresOf(size) / STRATA,
    dip: palette.dip,
    banding: palette.banding,
    staining: palette.staining,
    scrub: palette.scrub,
    hardnessShown: parts.hardness ? HARDNESS_SHOWN : 0,
    ...offsetOf(grid, size),
    cell: grid.cell,
    scale,
  };
  return bytesOf(
    mapStrips(grid, fields, ['words'], (strip) => paintGround(strip.rows, { ...strip, ...settings })).words,
  );
}

function overlay(colour: Uint8Array, coat: Uint8Array, weight: Field): void {
  for (let i = 0; i < colour.length; i++) {
    checkpointAt(i);
    colour[i] = 0.5 + mix(colour[i], coat[i], weight[i >> 2]);
  }
}

function stain(colour: Uint8Array, dye: readonly number[], shares: Field, snow?: Field): void {
  for (let i = 0; i < shares.length; i++) {
    const share = shares[i] * (1 - (snow?.[i] ?? 0));
    for (let channel = 0; share > 0 && channel < 3; channel++)
      colour[4 * i + channel] = 0.5 + mix(colour[4 * i + channel], dye[channel], share);
  }
}

/** Ash washes away in the first years after a fire. */
const ashOf = (burnt: Field): Field => burnt.map((freshness) => MOST_CHARRED * freshness ** 3);

function colourOf(landscape: Landscape): Uint8Array {
  const { grid, size, parts } = landscape;
  const reaches = Int32Array.from(HORIZON_REACHES, (share) =>
    Math.max(1, Math.round((share * Math.max(...size)) / grid.cell)),
  );
  return inWorkspace(() => {
    const height = resident(parts.height);
    const openness = floats(sampleCount(grid));
    measureOpenness(grid.rows, { ...grid, height, openness, reaches, reachCount: reaches.length });
    const [base, ...coats] = parts.palettes ?? [{ name: 'alpine', weight: null }];
    const colour = paint(landscape, height, openness, base.name);
    for (const { name, weight } of coats)
      if (weight) overlay(colour, paint(landscape, height, openness, name), weight);
    if (parts.burnt) stain(colour, ASH, ashOf(parts.burnt), parts.snow);
    if (parts.basalt) stain(colour, BASALT, parts.basalt, parts.snow);
    return colour;
  });
}

function coloursWithoutWays(landscape: Landscape): GroundColours {
  const { rock = 0, snow = 0, canopy = 0, conifer = 0 } = landscape.parts;
  const { words } = mapStrips(landscape.grid, { rock, snow, canopy, conifer }, ['words'], (strip) =>
    packCover(strip.rows, strip),
  );
  return { colour: colourOf(landscape), cover: bytesOf(words) };
}

function materialsOf({ grid, parts }: Landscape): Uint8Array {
  const { rock = 0, snow = 0, grass = 0, sand = 0, gravel = 0, mud = 0 } = parts;
  const fields = { rock, snow, grass, sand, gravel, mud };
  return bytesOf(mapStrips(grid, fields, ['words'], (strip) => packMaterials(strip.rows, strip)).words);
}

function withWays<Look extends GroundColours>(look: Look, landscape: Landscape): Look {
  const { palettes } = landscape.parts;
  if (clearingsIn(landscape.parts).length > 0)
    markWays(look, landscape, GROUND_PALETTES[palettes?.[0].name ?? 'alpine']);
  return look;
}

/** All that exports and thumbnails need. */
export function groundColours(landscape: Landscape): GroundColours {
  return withWays(coloursWithoutWays(landscape), landscape);
}

export function groundLook(landscape: Landscape): GroundLook {
  return withWays({ ...coloursWithoutWays(landscape), materials: materialsOf(landscape) }, landscape);
}
