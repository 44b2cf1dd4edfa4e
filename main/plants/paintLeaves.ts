// The cut-out picture on a species' foliage cards.
import { growSkeleton } from '../../shared/grammar/growSkeleton';
import type { Skeleton } from '../../shared/grammar/skeleton';
import type { Picture } from '../../shared/landscape/picture';
import { LEAVES_SIZE } from '../../shared/landscape/plantModel';
import { keyOf } from '../../shared/math/random';
import type { Look } from '../../shared/species/look';
import { bleed } from './model/bleed';
import { BLOOMS } from './model/bloomFigures';
import { toByte } from './model/colourSpace';
import { bloomColourOf, headroomOf } from './model/foliageColours';
import { leafLayout, type Square } from './model/leafLayout';
import { MARGIN, paintTwig } from './model/paintTwig';
import { blankTile, stamp, type Tile } from './model/tile';

const SIDE = LEAVES_SIZE.width;

function twigOf(grammar: string, tile: number): Skeleton {
  const key = keyOf(tile, 'twig');
  if (grammar.trim() !== '') return growSkeleton(grammar, { key, age: 1, tile });
  const leaf = { parent: -1, joint: 0, length: 1, width: 1, tile, droop: 0, key };
  return {
    stems: [],
    leaves: [{ ...leaf, position: [0, 0, 0], heading: [0, 0, 1], left: [1, 0, 0] }],
    blooms: [],
  };
}

function paintBloom(tile: Tile, look: Look, index: number): void {
  const { figure, accent } = BLOOMS[look.bloomShape];
  const { side } = tile;
  const span = side - 2 * MARGIN;
  stamp(
    tile,
    { foot: [side / 2, side - MARGIN], axis: [0, -span], wing: [span / 2, 0] },
    figure,
    bloomColourOf(look, index),
    accent,
  );
}

/** The outermost pixels are left clear, so that no tile shows at the edge of its neighbour's cards. */
function paintSquare(
  { rgba }: Picture,
  { u, v, side: share }: Square,
  gain: number,
  paint: (tile: Tile) => void,
): void {
  const tile = blankTile(share * SIDE);
  paint(tile);
  const { side, values } = tile;
  for (let row = 1; row < side - 1; row++) {
    for (let column = 1; column < side - 1; column++) {
      const from = 4 * (row * side + column);
      if (values[from + 3] === 0) continue;
      const to = 4 * ((v * SIDE + row) * SIDE + u * SIDE + column);
      for (let i = 0; i < 3; i++) rgba[to + i] = toByte(gain * values[from + i]);
      rgba[to + 3] = Math.round(255 * values[from + 3]);
    }
  }
}

export function paintLeaves(look: Look, hasBlooms: boolean): Picture {
  const picture = { ...LEAVES_SIZE, rgba: new Uint8Array(4 * SIDE * SIDE) };
  const { twigs, blooms } = leafLayout(hasBlooms);
  for (const [i, square] of twigs.entries())
    paintSquare(picture, square, headroomOf(look), (tile) => paintTwig(tile, twigOf(look.twig, i), look));
  for (const [i, square] of blooms.entries())
    paintSquare(picture, square, 1, (tile) => paintBloom(tile, look, i));
  bleed(picture);
  return picture;
}
