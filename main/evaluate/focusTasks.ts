// The worker's part in refining a focus region.
import { refineDrawn } from '../focus/drawn';
import { finishFocus, mapsUnder } from '../focus/finish';
import { refineCovers, refineMantle, refineWeathered } from '../focus/natural';
import { refineRoads } from '../focus/roads';
import { refineWaters } from '../focus/waters';

export const FOCUS_TASKS = {
  refineDrawn,
  refineWeathered,
  refineMantle,
  refineWaters,
  refineRoads,
  refineCovers,
  mapsUnder,
  finishFocus,
};
