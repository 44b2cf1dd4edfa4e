// What the viewport is told of the things that move.
import type { LavaFlow } from '../../shared/motion/lava';
import { MOTION_PARTS } from '../../shared/motion/motion';
import type { MotionView } from '../../shared/protocol/motion';
import type { Evaluation } from '../evaluate/evaluation';

export class MotionOnShow {
  lavas: readonly LavaFlow[] = [];
  private keys: Evaluation['keys'] = { height: '' };

  /** Takes a finished rung, and gives the parts that the page lacks. The ground that lava flows on stays here. */
  show({ landscape: { parts }, keys }: Evaluation): Partial<MotionView> {
    const { winds = null, ocean = null, sward = null, lavas = [] } = parts;
    const view: MotionView = {
      winds,
      ocean,
      sward,
      lavas: lavas.map(({ layerId, key }) => ({ layerId, key })),
    };
    const changed = MOTION_PARTS.filter((name) => keys[name] !== this.keys[name]);
    [this.lavas, this.keys] = [lavas, keys];
    return Object.fromEntries(changed.map((name) => [name, view[name]]));
  }
}
