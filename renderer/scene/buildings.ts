// Buildings: one instanced draw for a settlement's faces, and one for each of its parts.
import {
  DataArrayTexture,
  DoubleSide,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  RepeatWrapping,
  SRGBColorSpace,
  Uniform,
  type ShaderMaterial,
} from 'three';
import { paintMaterial, PICTURE_PIXELS } from '../../shared/buildings/materialPicture';
import { MATERIAL_NAMES, PICTURE_MEAN, PICTURE_METRES, WEATHERED } from '../../shared/buildings/materials';
import { PART_STRIDE, PART_VERTEX } from '../../shared/buildings/parts';
import { PIECE, PIECE_STRIDE, type Detail } from '../../shared/buildings/pieces';
import { listsFor, placeBuilding, seatOf, type Seat } from '../../shared/buildings/seating';
import type { Building, Settlement } from '../../shared/buildings/settlement';
import { groundAt } from '../../shared/landscape/sampling';
import type { Quality } from '../../shared/protocol/messages';
import { useResults } from '../store/results';
import { glslConstants } from './glslConstants';
import { bindRows, type RowLayout } from './instancing';
import source from './shaders/building.glsl?raw';
import { sceneMaterial, type SceneUniforms } from './uniforms';
import type { ScenePart, Viewpoint } from './viewpoint';
import { Watch } from './watch';

/** How far the near and the middle levels of detail reach, in metres, through a 35 mm lens. */
const REACHES: Record<Quality, readonly [near: number, middle: number]> = {
  low: [90, 450],
  medium: [190, 900],
  high: [320, 1600],
};
const USUAL_HALF_WIDTH = 18 / 35;
/** Details are chosen again whenever the eye enters another cube of this side. */
const EYE_STEP = 16;
/** After the plants, which keep the alpha of whatever is drawn before them. */
const RENDER_ORDER = 1;

const VERTEX_LAYOUT: RowLayout = {
  position: [PART_VERTEX.position, 3],
  normal: [PART_VERTEX.normal, 3],
  ownFinish: [PART_VERTEX.colour, 4],
  isPainted: [PART_VERTEX.isPainted, 1],
};
const PIECE_LAYOUT: RowLayout = {
  origin: [PIECE.origin, 3],
  across: [PIECE.across, 3],
  upwards: [PIECE.up, 3],
  outwards: [PIECE.out, 3],
  shapeFinish: [PIECE.colour, 4],
  part: [PIECE.part, 1],
};
const SQUARE = Float32Array.from(
  [0, 1, 3, 0, 3, 2].flatMap((corner) => [corner & 1, corner >> 1, 0, 0, 0, 1, 1, 1, 1, 0, 1]),
);
const CONSTANTS = glslConstants({
  tint: WEATHERED / PICTURE_MEAN,
  pictureMetres: PICTURE_METRES,
  glass: MATERIAL_NAMES.indexOf('glass'),
});

function paintMaterials(quality: Quality): DataArrayTexture {
  const texels = new Uint8Array(4 * PICTURE_PIXELS ** 2 * MATERIAL_NAMES.length);
  for (const [i, name] of MATERIAL_NAMES.entries())
    texels.set(paintMaterial(name).rgba, 4 * PICTURE_PIXELS ** 2 * i);
  return Object.assign(new DataArrayTexture(texels, PICTURE_PIXELS, PICTURE_PIXELS, MATERIAL_NAMES.length), {
    colorSpace: SRGBColorSpace,
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: quality === 'low' ? 1 : 4,
    needsUpdate: true,
  });
}

function geometryOf(vertices: Float32Array, pieces: Float32Array): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  bindRows(geometry, new InterleavedBuffer(vertices, PART_STRIDE), VERTEX_LAYOUT);
  bindRows(geometry, new InstancedInterleavedBuffer(pieces, PIECE_STRIDE), PIECE_LAYOUT);
  return Object.assign(geometry, { instanceCount: pieces.length / PIECE_STRIDE });
}

function detailFor(
  { lot }: Building,
  { floor }: Seat,
  { eye, halfWidth }: Viewpoint,
  quality: Quality,
): Detail {
  const range = (Math.hypot(lot.x - eye[0], lot.y - eye[1], floor - eye[2]) * halfWidth) / USUAL_HALF_WIDTH;
  return range < REACHES[quality][0] ? 'near' : range < REACHES[quality][1] ? 'middle' : 'far';
}

export class Buildings extends Group implements ScenePart {
  /** The same shapes, for the shadow maps. It is another list whenever they change. */
  casters: readonly Mesh[] = [];
  private looks: { lit: ShaderMaterial; shadow: ShaderMaterial; pictures: DataArrayTexture } | null = null;
  private seats: Seat[][] = [];
  private readonly watches = { seats: new Watch(), eye: new Watch(), details: new Watch() };

  constructor(private readonly uniforms: SceneUniforms) {
    super();
  }

  update(view: Viewpoint): boolean {
    const { settlements } = useResults.getState();
    const { watches } = this;
    const landAt = (x: number, y: number): number => groundAt(view.shown, x, y);
    if (watches.seats.sawChange([settlements, settlements.length > 0 && view.groundVersion]))
      this.seats = settlements.map(({ buildings }) => buildings.map((building) => seatOf(building, landAt)));
    const eye = view.eye.map((metres) => EYE_STEP * Math.round(metres / EYE_STEP)) as [
      number,
      number,
      number,
    ];
    if (!watches.eye.sawChange([this.seats, ...eye, view.halfWidth])) return true;
    const details = settlements.map(({ buildings }, i) =>
      buildings.map((building, j) =>
        detailFor(building, this.seats[i][j], { ...view, eye }, this.uniforms.quality),
      ),
    );
    if (watches.details.sawChange([this.seats, details.join()]))
      this.show(settlements.flatMap((each, i) => geometriesOf(each, this.seats[i], details[i], landAt)));
    return true;
  }

  override dispose(): void {
    this.show([]);
    for (const thing of Object.values(this.looks ?? {})) thing.dispose();
  }

  private show(geometries: readonly InstancedBufferGeometry[]): void {
    for (const { geometry } of this.casters) geometry.dispose();
    this.clear();
    this.casters = geometries.map((geometry) => {
      const { lit, shadow } = (this.looks ??= this.makeLooks());
      this.add(Object.assign(new Mesh(geometry, lit), { frustumCulled: false, renderOrder: RENDER_ORDER }));
      return Object.assign(new Mesh(geometry, shadow), { frustumCulled: false });
    });
  }

  private makeLooks(): NonNullable<Buildings['looks']> {
    const pictures = paintMaterials(this.uniforms.quality);
    const material = (defines: Record<string, boolean>): ShaderMaterial =>
      sceneMaterial(CONSTANTS + source, this.uniforms, {
        side: DoubleSide,
        defines,
        uniforms: { pictures: new Uniform(pictures) },
      });
    return {
      pictures,
      lit: material({}),
      shadow: Object.assign(material({ SHADOW: true }), { colorWrite: false, allowOverride: false }),
    };
  }
}

function geometriesOf(
  settlement: Settlement,
  seats: readonly Seat[],
  details: readonly Detail[],
  landAt: (x: number, y: number) => number,
): InstancedBufferGeometry[] {
  const lists = listsFor(settlement);
  for (const [i, building] of settlement.buildings.entries())
    placeBuilding(settlement, building, details[i], landAt, lists, seats[i]);
  return lists.flatMap(({ count, filled }, i) =>
    count > 0 ? [geometryOf(settlement.parts[i - 1]?.vertices ?? SQUARE, filled)] : [],
  );
}
