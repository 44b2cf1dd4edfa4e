// A forest as it looks from far away: how much of the ground its crowns hide, and how much of that is needles.
import type { Forest } from '../../../shared/landscape/forest';
import { sampleCount, xOf, yOf, type Field } from '../../../shared/landscape/grid';
import type { Landscape } from '../../../shared/landscape/landscape';
import { slopeAt, type Ground } from '../../../shared/landscape/sampling';
import { checkpoint } from '../checkpoint';
import { Paintwork } from './presence';
import { standAt } from './stands';

/** Offsets from a sample, in cells, into one triangle of each of the four cells around it. */
const PROBE_X = [0.4, -0.2, -0.4, 0.2];
const PROBE_Y = [0.2, 0.4, -0.2, -0.4];

function gentleShare(ground: Ground, steepestSlope: number, x: number, y: number): number {
  const { cell } = ground.grid;
  let gentle = 0;
  for (let probe = 0; probe < PROBE_X.length; probe++) {
    if (slopeAt(ground, x + PROBE_X[probe] * cell, y + PROBE_Y[probe] * cell) <= steepestSlope) gentle++;
  }
  return gentle / PROBE_X.length;
}

/** The landscape's canopy with one more forest's crowns over it. */
export function addCover({ grid, parts }: Landscape, forest: Forest): { canopy: Field; conifer: Field } {
  const canopy = parts.canopy?.slice() ?? new Float32Array(sampleCount(grid));
  const conifer = parts.conifer?.slice() ?? new Float32Array(sampleCount(grid));
  const ground = { grid, height: parts.height };
  const presenceAt = new Paintwork(forest).presenceOver(grid);
  if (!presenceAt) return { canopy, conifer };

  for (let row = 0, i = 0; row < grid.rows; row++) {
    checkpoint();
    const y = yOf(grid, row);
    for (let column = 0; column < grid.columns; column++, i++) {
      if (parts.water && parts.water[i] > 0) continue;
      const x = xOf(grid, column);
      const presence = presenceAt(x, y);
      if (presence === 0) continue;
      const stand = standAt(forest, x, y);
      if (stand.canopy === 0) continue;
      const own = stand.canopy * presence * gentleShare(ground, forest.steepestSlope, x, y);
      if (own === 0) continue;
      conifer[i] = (conifer[i] * canopy[i] + stand.conifer * own) / (canopy[i] + own);
      canopy[i] += own * (1 - canopy[i]);
    }
  }
  return { canopy, conifer };
}
