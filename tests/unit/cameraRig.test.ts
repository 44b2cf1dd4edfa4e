import { expect, it, vi } from 'vitest';
import { ground } from '../../renderer/store/displayedGround';
import { rig } from '../../renderer/tools/cameraRig';
import { worldOf } from '../support/engine';
import { openOnLevelGround } from '../support/pointers';

vi.mock('../../renderer/store/connection', () => ({ engine: {} }));

it('comes back down to a saved camera once the coarse ground that buried it has gone', () => {
  openOnLevelGround(worldOf([]));
  rig.reset({ name: 'Low', position: [0, 0, 5], target: [0, 100, 5], focalLength: 35 });
  const heightOver = (level: number) => {
    ground.shown!.height.fill(level);
    rig.followGround();
    return rig.position[2];
  };
  expect([heightOver(60), heightOver(0)]).toEqual([61.7, 5]);
});
