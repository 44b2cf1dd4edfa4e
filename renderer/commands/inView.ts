// Adding a layer where the artist is looking.
import type { Place } from '../../shared/curves/spline';
import { groundAt } from '../../shared/landscape/sampling';
import { clamp } from '../../shared/math/scalar';
import type { Layer } from '../../shared/world/layer';
import { addNewLayer } from '../../shared/world/stack';
import type { World } from '../../shared/world/world';
import { ground } from '../store/displayedGround';
import { edit } from '../store/document';
import { select } from '../store/editor';
import { rig } from '../tools/cameraRig';
import { waterLevelAt } from '../tools/waterLevel';

/** From near the ground, something of some radius goes just in front of the camera. */
export function placeInView({ size }: World, radius = 0): Place {
  const [x, y] =
    rig.clearance < radius
      ? rig.position.map((from, axis) => from + 0.7 * radius * rig.forward[axis])
      : rig.camera.target;
  const inside = (metres: number, side: number): number =>
    Math.round(100 * clamp(metres, -side / 2, side / 2)) / 100;
  return { x: inside(x, size[0]), y: inside(y, size[1]) };
}

export function isWaterAt({ x, y }: Place): boolean {
  return ground.shown !== null && waterLevelAt(x, y) > groundAt(ground.shown, x, y);
}

export function adding(name: string, layerFor: (world: World) => Layer): void {
  edit(`Add ${name}`, (world) => {
    const layer = layerFor(world);
    select(layer.id);
    return addNewLayer(world, layer);
  });
}
