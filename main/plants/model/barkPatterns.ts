// The patterns of bark, without their colours. A repeat is twice as tall as it is wide, and v runs down the stem.
import { clamp, smoothstep } from '../../../shared/math/scalar';
import type { Bark } from '../../../shared/species/look';
import { tiledCells, tiledNoise } from './tiledNoise';

export interface BarkPoint {
  /** From 0 in a furrow to about 1 on a ridge. */
  relief: number;
  /** How far it takes the colour of the marks, from 0 to 1. */
  mark: number;
  /** Lighter or darker, about 0. */
  tone: number;
  /** How far it is covered by something pale: lichen, ash or spines. */
  pale: number;
}

type Pattern = (u: number, v: number, point: BarkPoint) => void;

/** Long ridges that part and join again, cracked across. */
function furrowed(): Pattern {
  const [ridges, blocks] = [tiledCells(12, 4, 0.8, 1), tiledCells(15, 26, 1, 3)];
  const [sway, ragged, lichen] = [tiledNoise(6, 9, 5), tiledNoise(30, 44, 6), tiledNoise(3, 5, 7)];
  return (u, v, point) => {
    const rough = ragged(u, v);
    const across = u + 0.024 * sway(u, v) + 0.009 * rough;
    const ridge = ridges(across, v + 0.012 * rough);
    const block = blocks(across, v + 0.006 * rough);
    const crest = smoothstep(0, 0.42, ridge.inset);
    const whole = smoothstep(0, 0.16, block.inset);
    point.relief = crest * (0.8 + 0.2 * whole + 0.1 * block.luck) + 0.1 * rough;
    point.mark = clamp(1 - smoothstep(0.02, 0.3, ridge.inset) + 0.25 * (1 - whole));
    point.tone = 0.1 * ridge.luck + 0.14 * block.luck;
    point.pale = 0.22 * crest * smoothstep(0.15, 0.6, lichen(u, v) + 0.5 * rough);
  };
}

/** Broad flat plates between deep cracks, flaking in layers. */
function plated(): Pattern {
  const [plates, flakes] = [tiledCells(7, 5, 0.85, 11), tiledCells(17, 24, 1, 13)];
  const [sway, ragged] = [tiledNoise(7, 14, 15), tiledNoise(26, 60, 16)];
  return (u, v, point) => {
    const rough = ragged(u, v);
    const across = u + 0.018 * sway(u, v) + 0.01 * rough;
    const plate = plates(across, v + 0.008 * rough);
    const flake = flakes(across + 0.01 * rough, v);
    const top = smoothstep(0.01, 0.22, plate.inset);
    point.relief = top * (0.85 + 0.14 * flake.luck + 0.12 * flake.below);
    point.mark = clamp(1 - smoothstep(0.03, 0.17, plate.inset) + 0.3 * smoothstep(0.1, 0, flake.inset));
    point.tone = 0.16 * plate.luck + 0.2 * flake.luck;
    point.pale = 0.12 * top * clamp(flake.luck + rough);
  };
}

/** Small scales that lift at their lower edges. */
function scaly(): Pattern {
  const scales = tiledCells(16, 22, 1, 21);
  const [ragged, streaks, patches] = [tiledNoise(34, 56, 23), tiledNoise(12, 4, 24), tiledNoise(3, 4, 25)];
  return (u, v, point) => {
    const rough = ragged(u, v);
    const { inset, below, luck } = scales(u + 0.012 * rough, v + 0.005 * rough);
    const streak = streaks(u + 0.01 * rough, v);
    const patch = patches(u, v);
    const crack = smoothstep(0.2, 0, inset) * clamp(0.55 + below + streak);
    point.relief = 0.7 + 0.3 * below + 0.14 * luck - 0.4 * crack - 0.25 * streak;
    point.mark = clamp(0.85 * crack + 0.4 * smoothstep(0.1, 0.7, streak));
    point.tone = 0.2 * luck + 0.16 * patch;
    point.pale = 0.2 * smoothstep(0.25, 0.7, patch + 0.35 * luck);
  };
}

/** A thin skin with faint wrinkles, rain streaks and patches of lichen. */
function smooth(): Pattern {
  const [wrinkles, streaks, patches] = [tiledNoise(6, 70, 31), tiledNoise(9, 2, 32), tiledNoise(5, 8, 33)];
  const [mottle, pores] = [tiledNoise(19, 40, 34), tiledNoise(40, 150, 35)];
  return (u, v, point) => {
    const patch = patches(u, v);
    const spot = mottle(u, v);
    const wrinkle = wrinkles(u, v + 0.008 * patch);
    point.relief = 0.85 + 0.07 * wrinkle + 0.04 * spot;
    point.mark =
      0.4 * smoothstep(0.45, 0.75, pores(u, v)) + 0.4 * smoothstep(0.25, 0.8, 0.7 * wrinkle - patch * 0.6);
    point.tone = 0.22 * streaks(u, v) + 0.1 * spot;
    point.pale = 0.24 * smoothstep(0.3, 0.42, patch + 0.35 * spot);
  };
}

/** Peeling bands with dashes of lenticels, and dark rough scars. */
function papery(): Pattern {
  const [dashes, bands, scars] = [tiledNoise(9, 120, 41), tiledNoise(2, 22, 42), tiledNoise(4, 11, 43)];
  const [ragged, fissures] = [tiledNoise(14, 80, 44), tiledNoise(46, 30, 45)];
  return (u, v, point) => {
    const band = bands(u, v);
    const rough = ragged(u, v);
    const fissure = fissures(u, v);
    const scar = smoothstep(0.42, 0.54, scars(u + 0.37, v) + 0.26 * rough + 0.16 * fissure + 0.15 * band);
    const dash = smoothstep(0.42, 0.62, dashes(u, v) + 0.2 * band);
    point.relief = 0.9 + 0.05 * smoothstep(-0.03, 0.03, band + 0.2 * rough) + scar * (0.4 * fissure - 0.2);
    point.mark = Math.max(scar * (0.96 + 0.04 * fissure), 0.75 * dash, 0.25 * smoothstep(0.1, 0.6, band));
    point.tone = 0.07 * rough;
  };
}

/** The scars of fallen fronds, with fine upright splits between them. */
function ringed(): Pattern {
  const rings = 11;
  const [sway, splits, ragged] = [tiledNoise(3, 7, 51), tiledNoise(52, 16, 52), tiledNoise(22, 30, 53)];
  return (u, v, point) => {
    const rough = ragged(u, v);
    const wave = sway(u, v);
    const turn = rings * v + 0.35 * wave + 0.07 * rough;
    const down = turn - Math.floor(turn);
    const groove = Math.max(smoothstep(0.2, 0.03, down), smoothstep(0.93, 1, down));
    const split = smoothstep(0.25, 0.65, splits(u, v));
    point.relief = (1 - 0.75 * groove) * (0.75 + 0.25 * down) - 0.2 * split;
    point.mark = clamp(0.8 * groove + 0.45 * split);
    point.tone = 0.25 * (down - 0.5) + 0.12 * rough + 0.15 * wave;
  };
}

/** A cactus's pleats, with a row of spines along each. */
function ribbed(): Pattern {
  const [ribs, tufts] = [8, 26];
  const [sway, blotches] = [tiledNoise(4, 3, 61), tiledNoise(8, 7, 62)];
  return (u, v, point) => {
    const turn = ribs * u + 0.06 * sway(u, v);
    const aside = 2 * (turn - Math.floor(turn)) - 1;
    const row = tufts * v + Math.floor(turn) / 2;
    const along = (2 * (row - Math.floor(row)) - 1) * ((2 * ribs) / tufts);
    const reach = Math.sqrt(aside * aside + along * along);
    const spines = smoothstep(0.5, 1, Math.cos(7 * Math.atan2(along, aside))) * smoothstep(0.6, 0.1, reach);
    point.relief = 1 - Math.abs(aside) ** 1.5;
    point.mark = 0.85 * smoothstep(0.45, 1, Math.abs(aside));
    point.tone = 0.18 * blotches(u, v);
    point.pale = Math.max(0.7 * smoothstep(0.2, 0.08, reach), 0.5 * spines);
  };
}

/** Long stringy strips. */
function fibrous(): Pattern {
  const [sway, strips] = [tiledNoise(4, 5, 71), tiledNoise(13, 2, 72)];
  const [strands, threads] = [tiledNoise(38, 5, 73), tiledNoise(100, 14, 74)];
  return (u, v, point) => {
    const across = u + 0.025 * sway(u, v);
    const strand = strands(across, v);
    const thread = threads(across, v);
    const strip = strips(across, v) + 0.25 * strand;
    const top = smoothstep(0, 0.24, Math.abs(strip));
    point.relief = 0.3 + 0.55 * top + 0.25 * strand + 0.12 * thread;
    point.mark = clamp(0.75 * (1 - top) + 0.5 * smoothstep(0.1, 0.6, -strand));
    point.tone = 0.25 * strip + 0.25 * thread;
    point.pale = 0.12 * clamp(strip + strand);
  };
}

/** Charcoal, checked into blocks and dusted with ash. */
function charred(): Pattern {
  const blocks = tiledCells(11, 30, 0.6, 81);
  const [sway, ragged, burn] = [tiledNoise(7, 6, 83), tiledNoise(36, 40, 84), tiledNoise(4, 2, 85)];
  return (u, v, point) => {
    const rough = ragged(u, v);
    const wave = sway(u, v);
    const { inset, luck } = blocks(u + 0.02 * wave + 0.005 * rough, v + 0.02 * wave);
    const top = smoothstep(0, 0.3, inset);
    const depth = smoothstep(-0.45, 0.1, burn(u, v) + 0.2 * rough);
    point.relief = 1 - (0.25 + 0.75 * depth) * (1 - top) + 0.08 * rough;
    point.mark = clamp(depth * (1.05 - 0.55 * top));
    point.tone = 0.25 * luck * depth + 0.15 * rough;
    point.pale = 0.06 * top * clamp(luck + rough);
  };
}

export const BARK_PATTERNS: Record<Bark['pattern'], () => Pattern> = {
  furrowed,
  plated,
  scaly,
  smooth,
  papery,
  ringed,
  ribbed,
  fibrous,
  charred,
};
