// What the viewport is told of the things that move.
import { MOTION_PARTS, type Motion } from '../../shared/motion/motion';
import type { MotionView } from '../../shared/protocol/motion';
import type { Evaluation } from '../evaluate/evaluation';

export class MotionOnShow {
  parts: Partial<Motion> = {};
  private keys: Evaluation['keys'] = { height: '' };

  /** Takes a finished rung, and gives the parts that the page lacks. What only the simulations need stays here. */
  show({ landscape: { parts }, keys }: Evaluation): Partial<MotionView> {
    const { winds = null, ocean = null, sward = null, lavas = [], swarms = [], liquids = [] } = parts;
    const view: MotionView = {
      winds,
      ocean,
      sward,
      lavas: lavas.map(({ layerId, key }) => ({ layerId, key })),
      swarms: swarms.map(({ layerId, key, look }) => ({ layerId, key, look })),
      liquids: liquids.map((liquid) => ({ ...liquid, recipe: undefined })),
    };
    const changed = MOTION_PARTS.filter((name) => keys[name] !== this.keys[name]);
    [this.parts, this.keys] = [parts, keys];
    return Object.fromEntries(changed.map((name) => [name, view[name]]));
  }
}
