import type { Field } from '../../../shared/landscape/grid';
import { COVERS, type Cover } from '../../../shared/landscape/landscape';

/** Gives one cover a share of what the others have, in place. Snow stays on top, and beds under water stay as they are. */
export function layCover(
  covers: Record<Cover, Field>,
  laid: Cover,
  share: Field,
  { height, waterLevel }: { height: Field; waterLevel?: Field },
): void {
  const gaining = covers[laid];
  for (const cover of COVERS.filter((other) => other !== laid && other !== 'snow')) {
    const losing = covers[cover];
    for (let i = 0; i < share.length; i++) {
      if (waterLevel && waterLevel[i] >= height[i]) continue;
      const taken = share[i] * losing[i];
      losing[i] -= taken;
      gaining[i] += taken;
    }
  }
}
