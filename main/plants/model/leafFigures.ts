// The outlines, veins and shading of leaves.
import { clamp, smoothstep } from '../../../shared/math/scalar';
import type { Look } from '../../../shared/species/look';
import type { Figure } from './tile';

interface Blade {
  /** Half the width at a share of the length, before any notches. It is at most 1. */
  readonly width: (along: number) => number;
  /** Pairs of side veins. */
  readonly veins: number;
  /** How far veins and lobes lean towards the tip, as a share of the length. */
  readonly sweep: number;
  /** The lobes or teeth on each side, and the share of the width that is left at a phase of one, from 0 to 1. */
  readonly lobes?: number;
  readonly notch?: (phase: number) => number;
}

/** Zero at both ends and 1 at `widest`. A low `point` makes the ends blunt. */
function swelling(widest: number, point: number): Blade['width'] {
  const skew = Math.log(0.5) / Math.log(widest);
  return (along) => Math.max(0, Math.sin(Math.PI * along ** skew)) ** point;
}

const fromMiddle = (phase: number): number => Math.abs(2 * phase - 1);

const BLADES: Record<Look['leafShape'], Blade> = {
  needle: { width: (along) => Math.min(1, 0.7 + 3 * along, 0.15 + 4 * (1 - along)), veins: 0, sweep: 0 },
  scale: {
    width: swelling(0.5, 0.4),
    veins: 0,
    sweep: 0.08,
    lobes: 6,
    notch: (phase) => 0.68 + 0.32 * phase,
  },
  blade: { width: (along) => Math.min(1, 0.6 + 2 * along) * (1 - along ** 2.6), veins: 0, sweep: 0 },
  lanceolate: { width: swelling(0.4, 0.95), veins: 9, sweep: 0.1 },
  oval: { width: swelling(0.45, 0.72), veins: 7, sweep: 0.2 },
  round: { width: (along) => 2 * Math.sqrt(along * (1 - along)), veins: 4, sweep: 0.3 },
  toothed: {
    width: swelling(0.3, 0.85),
    veins: 6,
    sweep: 0.22,
    lobes: 11,
    notch: (phase) => 0.84 + 0.16 * phase,
  },
  lobed: {
    width: swelling(0.6, 0.6),
    veins: 4.5,
    sweep: 0.14,
    lobes: 4.5,
    notch: (phase) => 1 - 0.55 * fromMiddle(phase) ** 2.5,
  },
  pinnate: {
    width: swelling(0.42, 0.5),
    veins: 0,
    sweep: 0.11,
    lobes: 24,
    notch: (phase) => Math.max(0, 1 - (1.22 * fromMiddle(phase)) ** 3),
  },
};

/** Lobes and veins that would be closer than this many pixels are made fewer, or left out. */
const FINEST_PIXELS = 5;
const STEPS = 256;
/** How much lighter one half of a leaf is than the other, as it folds along its midrib. */
const FOLD = 0.13;

const tabulate = (curve: (share: number) => number): Float32Array =>
  Float32Array.from({ length: STEPS + 1 }, (_, i) => curve(i / STEPS));

/** Gives the figure of a leaf that is painted at some length and half width, in pixels. */
export function leafFigures(shape: Look['leafShape']): (length: number, halfWidth: number) => Figure {
  const { width, veins, sweep, lobes = 0, notch = () => 1 } = BLADES[shape];
  const [widths, notches] = [tabulate(width), tabulate(notch)];
  return (length, halfWidth) => {
    const lobeCount = Math.min(lobes, length / FINEST_PIXELS);
    const veinStrength = veins && 0.5 * smoothstep(0.5, 1.5, length / veins / FINEST_PIXELS);
    const rib = 0.035 + 0.45 / halfWidth;
    const ribStrength = 0.8 * smoothstep(1.5, 6, halfWidth);
    return (along, aside, dab) => {
      const out = Math.abs(aside);
      const swept = along - sweep * out + 1;
      const lobe = notches[Math.round(STEPS * ((swept * lobeCount) % 1))];
      const edge = widths[Math.round(STEPS * along)];
      const between = fromMiddle((swept * veins) % 1);
      dab.inset = Math.max(edge * lobe, rib * (1 - along * along)) - out;
      dab.accent = Math.max(ribStrength * clamp(1.5 - out / rib), veinStrength * clamp(1 - 5 * between));
      dab.light =
        (0.7 + 0.25 * along + 0.17 * lobe + 0.3 * veinStrength * (0.5 - between)) *
        (1 + FOLD * clamp(aside / rib, -1, 1));
    };
  };
}

/** A piece of twig, shaded as a cylinder, whose tip is a share as thick as its foot. */
export function stalkFigure(taper: number): Figure {
  return (along, aside, dab) => {
    dab.inset = 1 + (taper - 1) * along - Math.abs(aside);
    dab.light = 1 + 0.3 * aside;
    dab.accent = 0;
  };
}
