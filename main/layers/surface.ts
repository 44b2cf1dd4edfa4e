import { COVERS } from '../../shared/landscape/landscape';
import { slopeOf } from '../../shared/math/scalar';
import type { Evaluator } from '../evaluate/evaluator';
import { coverGround } from '../solvers/groundCover';
import { blend } from './blend';

export const surface: Evaluator<'surface'> = {
  revision: 1,
  reads: [
    'height',
    'deposit',
    'scree',
    'wear',
    'hardness',
    'warmth',
    'sun',
    'snowDepth',
    'flow',
    'moisture',
    'beach',
    'waters',
    'palettes',
    ...COVERS,
  ],
  writes: [...COVERS, 'palettes'],
  evaluate({ layer: { params }, grid, size, key, below, weight }) {
    const { deposit: sediment, waters, snowDepth } = below;
    const { palette, rockSlopeDeg, snowLine, grassLine, grass, beachHeight } = params;
    const lyingSnow = snowDepth && below.snow;
    const covers = coverGround(
      { ...below, grid, size, sediment, lyingSnow, waterLevel: waters?.level, seaLevel: waters?.seaLevel },
      { rockSlope: slopeOf(rockSlopeDeg), snowLine, grassLine, grassVigour: grass, beachHeight },
      key,
    );
    const share = weight();
    for (const cover of COVERS) covers[cover] = blend(below[cover], covers[cover], share);
    const palettes = [...((share && below.palettes) ?? []), { name: palette, weight: share }];
    return { parts: { ...covers, palettes } };
  },
};
