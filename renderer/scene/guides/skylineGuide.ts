import { add, scale } from '../../../shared/math/vector';
import { isBreak, sightingsOf } from '../../../shared/skyline/outline';
import type { Skyline } from '../../../shared/world/kinds/skyline';
import { useEditor } from '../../store/editor';
import { rig } from '../../tools/cameraRig';
import { chosenSkyline, skylineLayerIn, skylinesOf, skylineTool } from '../../tools/skylineTool';
import type { Guide } from './pen';

const COLOUR = '#ffb454';

/** A crest in pieces, parted where it passes from one ridge to another. */
function piecesOf({ camera, points }: Skyline): Skyline['points'][] {
  const seen = sightingsOf(camera.position, points);
  const starts = seen.flatMap((to, index) => {
    const from = seen[index - 1];
    return !from || isBreak(from.distance, to.distance, to.bearing - from.bearing) ? [index] : [];
  });
  return starts.map((start, piece) => points.slice(start, starts[piece + 1]));
}

export const skylineGuide: Guide = (pen, world) => {
  const { tool, selectedId } = useEditor.getState();
  if (tool !== 'skyline') return;
  const layer = skylineLayerIn(world);
  skylinesOf(layer).forEach((skyline, index) => {
    const isChosen = layer?.id === selectedId && index === chosenSkyline(layer);
    for (const piece of piecesOf(skyline))
      pen.line(piece, { colour: isChosen ? COLOUR : '#fff', width: 1, opacity: isChosen ? 0.9 : 0.5 });
    pen.label(skyline.points[0], String(index + 1));
  });
  const trail = skylineTool.trail.map(({ ray }) => add(ray.origin, scale(ray.direction, rig.clearance)));
  pen.line(trail, { colour: COLOUR });
};
