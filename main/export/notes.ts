// What the artist is told about an export that holds less than the world does.
import { lossesOf } from '../../shared/export/losses';
import { formatCount, formatLength } from '../../shared/world/quantity';
import { textureSetsOf } from '../../shared/world/surfaces';
import type { World } from '../../shared/world/world';
import { buildingsWithin } from './buildings';
import type { Contents } from './gltf/sceneDocument';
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

export function meshNotes(scene: Scene, contents: Contents, format: 'glb' | 'obj'): string[] {
  const { plants, terrain, animation, films } = scene;
  const { ocean, sward, swarms = [], liquids = [], settlements = [] } = scene.landscape.parts;
  const lost = lossesOf(format, {
    plants: plants.trueCount,
    plantsKept: contents.plants,
    isRough: plants.thinned,
    cameras: animation.cameras.length,
    oceans: Number(Boolean(ocean)),
    swards: Number(Boolean(sward)),
    lavas: films.length,
    particles: swarms.filter(({ look }) => look.type === 'particles').length,
    flocks: swarms.filter(({ look }) => look.type === 'flock').length,
    liquids: liquids.length,
    buildings: settlements.flatMap((each) => buildingsWithin(each, terrain)).length,
  });
  if (terrain.focus && contents.focusGrid?.cell !== terrain.focus.grid.cell)
    lost.push(
      contents.focusGrid
        ? `cells finer than ${formatLength(contents.focusGrid.cell)} in the focus region`
        : 'the focus region',
    );
  return [`Left out: ${lost.join('; ')}. A .blend file holds the whole scene.`];
}
