// What the world on show puts in a walker's way. A new sort of thing adds its solids to `built`.
import { BuildingMesher } from '../../../shared/buildings/buildingMesh';
import { listsFor, placeBuilding } from '../../../shared/buildings/seating';
import type { Settlement } from '../../../shared/buildings/settlement';
import { MeshSolid } from '../../../shared/collision/meshSolid';
import { fenceAround, type Solid } from '../../../shared/collision/solid';
import type { Surroundings } from '../../../shared/collision/walker';
import { roadMeshes } from '../../../shared/landscape/roadMesh';
import type { Road } from '../../../shared/landscape/roads';
import { groundAt } from '../../../shared/landscape/sampling';
import { ground, type Shown } from '../../store/displayedGround';
import { currentWorld } from '../../store/document';
import { focusedGround } from '../../store/focusedGround';
import { loadBlockout } from '../../store/referenceFiles';
import { useResults } from '../../store/results';
import { waterLevelAt } from '../waterLevel';
import { Trunks } from './trunks';

/** In water deeper than this many metres the walker floats, with the eye still above it. */
const DEEPEST_WADE = 1.2;

const landAt = (x: number, y: number): number => (ground.shown ? groundAt(ground.shown, x, y) : 0);
const footingAt = (x: number, y: number): number => Math.max(landAt(x, y), waterLevelAt(x, y) - DEEPEST_WADE);

/** At the middle level of detail, walls have no openings, and doors have their steps. */
function solidsOf(settlement: Settlement): Solid[] {
  const lists = listsFor(settlement);
  for (const building of settlement.buildings) placeBuilding(settlement, building, 'middle', landAt, lists);
  const mesher = lists.reduce((all, { filled }) => all.add(filled), new BuildingMesher(settlement.parts));
  return mesher.meshes().map(({ positions }) => new MeshSolid(positions));
}

export class Obstacles {
  private roads: { readonly source: readonly Road[]; readonly solids: readonly Solid[] } | null = null;
  private blockout: { readonly asset: string; solids: readonly Solid[] } | null = null;
  private buildings: {
    readonly source: readonly Settlement[];
    readonly groundVersion: number;
    readonly solids: readonly Solid[];
  } | null = null;
  private trunks: Trunks | null = null;

  /** `changed` is called when something has arrived. */
  constructor(private readonly changed: () => void) {}

  /** Follows the document's blockout. A hidden one is not in the way. */
  async loadBlockout(): Promise<void> {
    const file = currentWorld()?.references.blockout;
    if (!file?.visible) this.blockout = null;
    if (!file?.visible || file.asset === this.blockout?.asset) return;
    const blockout = (this.blockout = { asset: file.asset, solids: [] as Solid[] });
    // The scene has already told the artist of one that cannot be read.
    const model = await loadBlockout(file).catch(() => null);
    if (model) blockout.solids = [new MeshSolid(model.triangles)];
    this.changed();
  }

  built(shown: Shown): Solid[] {
    const { roads, settlements } = useResults.getState();
    const groundVersion = focusedGround.heightVersion;
    if (settlements !== this.buildings?.source || groundVersion !== this.buildings.groundVersion)
      this.buildings = { source: settlements, groundVersion, solids: settlements.flatMap(solidsOf) };
    if (roads !== this.roads?.source) {
      const meshes = roadMeshes(roads, shown.size, landAt);
      this.roads = {
        source: roads,
        solids: meshes.map(({ positions, indices }) => new MeshSolid(positions, indices)),
      };
    }
    return [...this.roads.solids, ...this.buildings.solids, ...(this.blockout?.solids ?? [])];
  }

  /** Everything about a place. Until its trunks have come it is not complete, and nobody should walk through it. */
  around(shown: Shown, x: number, y: number): Surroundings & { readonly isComplete: boolean } {
    const key = useResults.getState().forest?.key;
    if (key !== this.trunks?.forestKey) this.trunks = key ? new Trunks(key, landAt, this.changed) : null;
    const trunks = this.trunks ? this.trunks.near(x, y) : [];
    const solids = [fenceAround(shown.size), ...this.built(shown), ...(trunks ?? [])];
    return { groundAt: footingAt, solids, isComplete: trunks !== null };
  }
}
