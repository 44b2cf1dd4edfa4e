// The wind's streaks and masks, and where lava is likely to run.
import { isInside } from '../../../shared/landscape/grid';
import { groundAt } from '../../../shared/landscape/sampling';
import { random } from '../../../shared/math/random';
import type { Vec3 } from '../../../shared/math/vector';
import { descentFrom } from '../../../shared/motion/descent';
import { airAt, USUAL_WINDS, windAt, type Air } from '../../../shared/motion/wind';
import { seaLevelOf } from '../../../shared/world/sea';
import type { World } from '../../../shared/world/world';
import { useCursor } from '../../store/cursor';
import type { Shown } from '../../store/displayedGround';
import { useEditor } from '../../store/editor';
import { usePlayhead } from '../../store/playhead';
import { useResults } from '../../store/results';
import { rig } from '../../tools/cameraRig';
import { HOMES } from '../../tools/curves/homes';
import { curvesOnShow, drawingInHand } from '../../tools/curves/selection';
import { draped } from './draped';
import type { Guide, Pen } from './pen';
import { WIND_ACTIONS } from '../../../shared/world/kinds/wind';

const COLOURS = { wind: '#eaf5ff', lava: '#ffd08a' };
/** Streaks start on a lattice of this many a side, which spans this many times the eye's height over the ground. */
const STREAKS_ACROSS = 22;
const SPAN = 5;
const STREAK_SECONDS = 2.5;
const STREAK_STEPS = 8;
/** The part of its track that a streak covers. */
const STREAK_LENGTH = 0.4;

const isBlowing = (world: World): boolean =>
  (drawingInHand()?.home ?? curvesOnShow(world)?.home) === HOMES.wind;

const showsStreaks = (world: World): boolean =>
  drawingInHand()?.home === HOMES.wind ||
  world.layers.some(({ visible, params }) => visible && 'streaks' in params && params.streaks);

export const showsWind = (world: World): boolean => isBlowing(world) || showsStreaks(world);

function drawStreaks(pen: Pen, shown: Shown, air: Air, seconds: number, floor: number): void {
  const spacing = 2 ** Math.round(Math.log2((SPAN * Math.max(rig.clearance, 8)) / STREAKS_ACROSS));
  const [west, south] = [0, 1].map((axis) =>
    Math.round(rig.position[axis] / spacing + STREAKS_ACROSS * (0.5 * rig.forward[axis] - 0.5)),
  );
  // From afar the true pace would leave only dots.
  const stepSeconds = (STREAK_SECONDS / STREAK_STEPS) * Math.max(0.3, spacing / 12);
  for (let cell = 0; cell < STREAKS_ACROSS ** 2; cell++) {
    const [column, row] = [west + (cell % STREAKS_ACROSS), south + Math.floor(cell / STREAKS_ACROSS)];
    const age = (seconds / STREAK_SECONDS + random(column, row, 2)) % 1;
    let [x, y] = [column + random(column, row, 0), row + random(column, row, 1)].map(
      (cells) => cells * spacing,
    );
    const track: Vec3[] = [];
    for (let step = 0; step <= STREAK_STEPS && isInside(shown.size, x, y); step++) {
      const [east, north] = windAt(air, x, y);
      const share = step === 0 ? age * STREAK_STEPS * (1 - STREAK_LENGTH) : STREAK_LENGTH;
      [x, y] = [x + east * share * stepSeconds, y + north * share * stepSeconds];
      track.push([x, y, Math.max(groundAt(shown, x, y), floor) + 0.25 * spacing]);
    }
    pen.streak(track, COLOURS.wind, 0.85 * Math.sin(Math.PI * age));
  }
}

function drawMasks(pen: Pen, shown: Shown, { puffs }: Air): void {
  for (const { centre, heading, length, radius, action } of puffs) {
    const across = WIND_ACTIONS[action] === 'blast' ? length : radius;
    const rim = draped(shown, (share) => {
      const [ahead, aside] = [length * Math.cos(2 * Math.PI * share), across * Math.sin(2 * Math.PI * share)];
      return [
        centre[0] + ahead * Math.cos(heading) - aside * Math.sin(heading),
        centre[1] + ahead * Math.sin(heading) + aside * Math.cos(heading),
      ];
    });
    pen.line(rim, { colour: COLOURS.wind, width: 1, dashed: true });
  }
}

export const windGuide: Guide = (pen, world, shown) => {
  if (!showsWind(world)) return;
  const { seconds } = usePlayhead.getState();
  const air = airAt(world, useResults.getState().motion.winds ?? USUAL_WINDS, seconds);
  if (showsStreaks(world)) drawStreaks(pen, shown, air, seconds, seaLevelOf(world) ?? -Infinity);
  if (isBlowing(world)) drawMasks(pen, shown, air);
};

export const lavaGuide: Guide = (pen, world, shown) => {
  const list = curvesOnShow(world);
  const points =
    list?.home === HOMES.lava ? list.home.curvesOf(list.layer).flatMap((curve) => curve.points) : [];
  const { point: cursor } = useCursor.getState();
  const aimed = cursor && useEditor.getState().tool === 'vent' ? [cursor] : [];
  for (const start of [...points.map(({ x, y }) => [x, y]), ...aimed])
    pen.line(descentFrom(shown, shown.size, start, seaLevelOf(world)), {
      colour: COLOURS.lava,
      width: 1.25,
      dashed: true,
      opacity: 0.8,
    });
};
