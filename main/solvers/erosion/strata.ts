// Beds of rock. In a landscape that wears down steadily each bed takes a slope in proportion to its hardness, so
// the result is that of uniform rock with its heights remapped: hard beds are stretched into cliffs, and soft ones
// squeezed into a bench and a concave slope below the next cliff. The beds are planes, gently folded.
import type { Field } from '../../../shared/landscape/grid';
import { random } from '../../../shared/math/random';
import { mix, smoothstep } from '../../../shared/math/scalar';
import { fade } from '../../kernels/built/erosionFields';
import { stepBeds } from '../../kernels/built/erosionBeds';
import { inWorkspace } from '../../kernels/workspace';
import { blurInPlace } from '../fields/blur';
import { slopesOf } from '../fields/relief';
import { newField } from './arithmetic';
import { referenceHeight, type Frame } from './frame';
import type { Land } from './land';
import type { Strata } from './settings';

/** The sequence repeats after this many pairs of beds. */
const PAIRS = 16;
/** Every world has the same sequence, so that a seed changes the plan of a canyon but not its walls. */
const SEQUENCE_KEY = 7;
const ENTRIES = 2048;
const ENTRIES_PER_PAIR = ENTRIES / PAIRS;
/** Slopes, as multiples of that of uniform rock. */
const BENCH_SLOPE = 0.12;
const TALUS_SLOPE = 1;
const LEDGE_SLOPE = 2;
const CLIFF_SLOPE = 5;
/** Shares of a pair: its bench, and a thin hard bed halfway up the soft one. */
const BENCH_SHARE = 0.15;
const LEDGE_SHARE = 0.045;
/** How far folds move the beds, in pairs. */
const FOLD = 0.05;
/** Mean slopes within some metres, at which dipping beds start to show and show in full. */
const OUTCROP_REACH = 120;
const PLAIN_SLOPE = 0.08;
const OUTCROP_SLOPE = 0.45;

interface Profile {
  /** How far each level moves, in entries. */
  readonly shifts: Field;
  readonly hardnesses: Field;
}

function writePair({ shifts, hardnesses }: Profile, start: number, end: number, hardness: number): void {
  const cliffFoot = 1 - mix(0.06, 0.17, hardness);
  const rises = Array.from({ length: end - start }, (_, entry) => {
    const place = (entry + 0.5) / (end - start);
    const cliff = smoothstep(cliffFoot - 0.02, cliffFoot + 0.02, place);
    const ledge = smoothstep(LEDGE_SHARE, 0, Math.abs(place - mix(0.6, 0.4, hardness)));
    hardnesses[start + entry] = mix(
      0.3 * (1 - hardness) + 0.15 * place + 0.3 * ledge,
      mix(0.65, 1, hardness),
      cliff,
    );
    const talus = mix(BENCH_SLOPE, TALUS_SLOPE, smoothstep(BENCH_SHARE, cliffFoot, place));
    return mix(talus + LEDGE_SLOPE * ledge, CLIFF_SLOPE, cliff);
  });
  const mean = rises.reduce((sum, rise) => sum + rise) / rises.length;
  rises.forEach((rise, entry) => (shifts[start + entry + 1] = shifts[start + entry] + rise / mean - 1));
}

function makeProfile(): Profile {
  const profile = { shifts: new Float32Array(ENTRIES + 1), hardnesses: new Float32Array(ENTRIES + 1) };
  const boundary = (pair: number): number =>
    Math.round(
      ENTRIES_PER_PAIR * (pair % PAIRS === 0 ? pair : pair + 0.7 * (random(pair, 0, SEQUENCE_KEY) - 0.5)),
    );
  for (let pair = 0; pair < PAIRS; pair++)
    writePair(profile, boundary(pair), boundary(pair + 1), random(pair, 1, SEQUENCE_KEY));
  profile.hardnesses[ENTRIES] = profile.hardnesses[0];
  // Centred, so that the ground as a whole neither rises nor sinks.
  const mean = profile.shifts.reduce((sum, shift) => sum + shift) / ENTRIES;
  return { ...profile, shifts: profile.shifts.map((shift) => shift - mean) };
}

let sequence: Profile | undefined;

/** Where the beds show, from 0 to 1. Dipping ones would ripple a plain, so they keep to slopes. */
function outcropOn(land: Land, { dipEast, dipSouth }: Strata): Field {
  const field = newField(land).fill(1);
  if (dipEast === 0 && dipSouth === 0) return field;
  inWorkspace(() => {
    const by = blurInPlace(land, slopesOf(land, land.height, newField(land)), OUTCROP_REACH);
    fade(land.rows, { ...land, field, by, from: PLAIN_SLOPE, to: OUTCROP_SLOPE });
  });
  return field;
}

/** Writes the land as its beds shape it into `stepped`, and the hardness of the bed at its surface. */
export function exposeBeds(
  land: Land,
  frame: Frame,
  strata: Strata,
  into: { stepped: Field; hardness: Field },
): void {
  const { scale, exaggeration } = frame;
  // Beds thinner than a cell is steep cannot show, and would run beyond the precision of a float.
  const thickness = Math.max(strata.thickness / scale, land.cell / 50);
  const [dipEast, dipSouth] = [strata.dipEast * exaggeration, strata.dipSouth * exaggeration];
  const centre = (land.cell * (dipEast * (land.columns - 1) + dipSouth * (land.rows - 1))) / 2;
  // The sequence starts on top of a hard bed: the caprock if there is one, or else one at the world's zero.
  const start = referenceHeight(frame, strata.caprock ?? 0);
  stepBeds(land.rows, {
    ...land,
    ...(sequence ??= makeProfile()),
    ...into,
    outcrop: outcropOn(land, strata),
    entries: ENTRIES,
    entryHeight: thickness / ENTRIES_PER_PAIR,
    offset: -centre - (strata.caprock === null ? start % (PAIRS * thickness) : start),
    caprock: strata.caprock === null ? Infinity : 0,
    dipEast,
    dipSouth,
    fold: FOLD * thickness,
    strength: strata.contrast * smoothstep(0.5, 2, thickness / land.cell),
  });
}
