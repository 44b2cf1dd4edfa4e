// The terrain as equal patches, displaced on the graphics card, and drawn in one call and the cut sides in another.
import { Group, Uniform } from 'three';
import { clamp } from '../../../shared/math/scalar';
import type { Quality } from '../../../shared/protocol/messages';
import type { Shown } from '../../store/displayedGround';
import { useEditor } from '../../store/editor';
import type { SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { Watch } from '../watch';
import type { GroundMaterials } from './groundMaterials';
import { choosePatches, LEAST_SPLIT_RATIO, outlandToll, PATCH_CELLS, type PatchView } from './patches';
import { PatchMesh } from './patchMesh';

/** The ratio at which patches split under a 35 mm lens, and the most that are drawn. Each has 2,048 triangles. */
const DETAIL: Record<Quality, { splitRatio: number; mostPatches: number }> = {
  low: { splitRatio: 4, mostPatches: 400 },
  medium: { splitRatio: 6.5, mostPatches: 390 },
  high: { splitRatio: 14, mostPatches: 2400 },
};
const USUAL_HALF_WIDTH = 18 / 35;
/** The ratio at which a cell spans about four pixels at most, in a view 90° wide. */
const OUTLINE_RATIO = 4.6;
/** The share of the most patches at which the ratio starts to fall, and the power of the excess by which it does. */
const EASING_FROM = 0.85;
const COARSENING = 0.75;
/** If that is not enough, each further try keeps no more than this share of the ratio. */
const LEAST_COARSENING = 0.98;
/** How far the cut sides reach below the lowest ground, as a share of the long side. */
const PLINTH = 0.03;
/** Peaks may be nearer than the ground straight below. */
const CLEARANCE_TRUSTED = 0.7;

/** A longer lens sees fewer patches, and can afford finer ones. */
function ratioFor({ quality, showsAids }: SceneUniforms, halfWidth: number): number {
  const ratio = DETAIL[quality].splitRatio * clamp(Math.sqrt(USUAL_HALF_WIDTH / halfWidth), 0.6, 4);
  const { cameraLocked, tool } = useEditor.getState();
  // A skyline is judged by the silhouette, which coarse patches would round off by several pixels.
  const forOutlines = showsAids.value && (cameraLocked || tool === 'skyline') ? OUTLINE_RATIO / halfWidth : 0;
  return Math.max(ratio, forOutlines, LEAST_SPLIT_RATIO);
}

function touchesEdge({ grid, size }: Shown, column: number, row: number, step: number): boolean {
  const reaches = (first: number, side: number): boolean =>
    first === 0 || (first + PATCH_CELLS * step + 0.01) * grid.cell >= side;
  return reaches(column, size[0]) || reaches(row, size[1]);
}

export class Terrain extends Group {
  private readonly surface = new PatchMesh('surface');
  private readonly sides = new PatchMesh('skirt');
  private readonly sight = new Watch();
  private readonly own = {
    patchCells: new Uniform(PATCH_CELLS),
    splitRatio: new Uniform(1),
    outlandToll: new Uniform(0),
    clearance: new Uniform(0),
    floorHeight: new Uniform(0),
  };

  constructor(
    private readonly shared: SceneUniforms,
    private readonly materials: GroundMaterials,
  ) {
    super();
    this.add(this.surface, this.sides);
  }

  update(view: Viewpoint): void {
    const { own, materials } = this;
    const wantedRatio = ratioFor(this.shared, view.halfWidth);
    if (this.sight.sawChange([view.sightVersion, view.world.edge, wantedRatio]))
      this.choose(view, wantedRatio);
    this.surface.material = materials.of('terrain', own);
    this.sides.material = materials.of('cutSide', own);
  }

  override dispose(): void {
    for (const { geometry } of [this.surface, this.sides]) geometry.dispose();
  }

  private choose({ eye, frustum, shown, world, clearance: toGround }: Viewpoint, wantedRatio: number): void {
    const { own, shared, surface, sides } = this;
    const { size, heightRange } = shown;
    const clearance = CLEARANCE_TRUSTED * toGround;
    const floor = heightRange[0] - PLINTH * Math.max(...size);
    // A stroke under way may reach past the range that the engine last gave.
    const headroom = 0.1 * Math.max(...size);
    const heights = [floor - headroom, heightRange[1] + headroom] as const;
    const view = {
      ground: shown,
      size,
      eye,
      clearance,
      frustum,
      heights,
      hasHorizon: world.edge === 'horizon',
    };

    const splitRatio = this.fillWithin(
      DETAIL[shared.quality].mostPatches,
      { ...view, splitRatio: wantedRatio },
      shown,
    );
    own.splitRatio.value = splitRatio;
    own.outlandToll.value = outlandToll(splitRatio);
    own.clearance.value = clearance;
    own.floorHeight.value = floor;
    surface.upload();
    sides.upload();
  }

  /** Gives the ratio that it used. That falls smoothly as a view needs more patches, so that nothing pops. */
  private fillWithin(most: number, view: PatchView, shown: Shown): number {
    let { splitRatio } = view;
    for (let limit = EASING_FROM * most; ; limit = most) {
      const patches = this.fill({ ...view, splitRatio }, shown);
      if (patches <= limit || splitRatio === LEAST_SPLIT_RATIO) return splitRatio;
      const kept = Math.min((limit / patches) ** COARSENING, limit === most ? LEAST_COARSENING : 1);
      splitRatio = Math.max(LEAST_SPLIT_RATIO, kept * splitRatio);
    }
  }

  private fill(view: PatchView, shown: Shown): number {
    const { surface, sides } = this;
    surface.patches = sides.patches = 0;
    choosePatches(view, (column, row, step) => {
      surface.addPatch(column, row, step);
      if (!view.hasHorizon && touchesEdge(shown, column, row, step)) sides.addPatch(column, row, step);
    });
    return surface.patches;
  }
}
