import { COVERS } from '../../shared/landscape/landscape';
import { slopeOf } from '../../shared/math/scalar';
import type { Evaluator } from '../evaluate/evaluator';
import { coverGround } from '../solvers/groundCover';
import { blend } from './blend';

export const surface: Evaluator<'surface'> = {
  revision: 1,
  reads: ['height', 'deposit', 'moisture', 'waters', ...COVERS],
  writes: COVERS,
  evaluate({ layer: { params }, grid, size, key, below, weight }) {
    const { height, deposit: sediment, moisture, waters } = below;
    const { rockSlopeDeg, snowLine, grassLine, grass, beachHeight } = params;
    const parts = coverGround(
      { grid, size, height, sediment, moisture, waterLevel: waters?.level },
      { rockSlope: slopeOf(rockSlopeDeg), snowLine, grassLine, grassVigour: grass, beachHeight },
      key,
    );
    const share = weight();
    for (const cover of COVERS) parts[cover] = blend(below[cover], parts[cover], share);
    return { parts };
  },
};
