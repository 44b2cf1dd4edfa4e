// What the artist is told about an export that holds less than the world does.
import type { Grid } from '../../shared/landscape/grid';
import { formatCount, formatLength } from '../../shared/world/quantity';
import { textureSetsOf } from '../../shared/world/surfaces';
import type { World } from '../../shared/world/world';
import { stillNotes } from './animation';
import type { Glb } from './gltf/encodeGlb';
import type { Plants, Tally } from './plants/stand';
import type { Scene } from './scene';

/** The whole count is measured from a sample once plants are thinned, and so is given roughly. */
function wholeCount({ trueCount, thinned }: Plants): string {
  return thinned ? `about ${formatCount(Number(trueCount.toPrecision(3)))}` : formatCount(trueCount);
}

function patternOf({ count, fullCount, fullReach }: Tally): string {
  if (fullReach === Infinity) return `all ${formatCount(count)} are kept`;
  if (fullCount === 0) return `${formatCount(count)} are kept, and thin with distance from the cameras`;
  const near = `the ${formatCount(fullCount)} in the ${formatLength(fullReach)} nearest the cameras`;
  return `${near} are at true density, and the other ${formatCount(count - fullCount)} thin with distance`;
}

export function thinningNotes(plants: Plants): string[] {
  if (!plants.thinned) return [];
  const { count, budget, tall, low, stands } = plants;
  const hasDebris = stands.some(({ role }) => role !== 'plant');
  const sentences = [
    `Kept ${formatCount(count)} of ${wholeCount(plants)} ${hasDebris ? 'plants, rocks and logs' : 'plants'}, to fit the budget of ${formatCount(budget)}.`,
    tall.trueCount > 0 && `Of the ${hasDebris ? 'trees and boulders' : 'trees'}, ${patternOf(tall)}.`,
    low.trueCount > 0 && `Of the ${hasDebris ? 'herbs, stones and logs' : 'herbs'}, ${patternOf(low)}.`,
  ];
  return [sentences.filter(Boolean).join(' ')];
}

export function textureNotes(world: World): string[] {
  if (Object.keys(textureSetsOf(world)).length === 0) return [];
  return ['Texture sets are not exported: the ground has its palette’s colours.'];
}

function motionNotes({ landscape: { parts }, films }: Scene): string[] {
  const lost = [
    parts.winds && 'wind',
    parts.sward && 'long grass',
    parts.ocean && 'waves',
    films.length > 0 && 'lava',
  ];
  const names = lost.filter((name) => typeof name === 'string');
  return names.length > 0
    ? [
        `Nothing moves in it, and it has no ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}.`,
      ]
    : [];
}

export function glbNotes(scene: Scene, glb: Glb): string[] {
  const { plants, terrain, animation } = scene;
  const samples = ({ columns, rows }: Grid): string => `${columns} × ${rows}`;
  const limits = ['no sky'];
  if (terrain.focus && glb.focusGrid?.cell !== terrain.focus.grid.cell)
    limits.unshift(
      glb.focusGrid ? `cells of ${formatLength(glb.focusGrid.cell)} in the focus region` : 'no focus region',
    );
  if (glb.grid.cell > terrain.grid.cell)
    limits.unshift(`${samples(glb.grid)} of the terrain’s ${samples(terrain.grid)} samples`);
  if (glb.plants < plants.trueCount)
    limits.unshift(`${formatCount(glb.plants)} of the largest plants out of ${wholeCount(plants)}`);
  return [
    `The glTF file has ${new Intl.ListFormat('en-GB').format(limits)}; export a .blend for the full scene.`,
    ...stillNotes(animation),
    ...motionNotes(scene),
  ];
}
