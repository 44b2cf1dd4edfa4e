// The sea, lakes and rivers: transparent sheets that are laid over the ground, and write no depth unless they have waves.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  Mesh,
  Uniform,
  type ShaderMaterial,
} from 'three';
import type { RiverMesh, WaterMesh } from '../../../shared/landscape/waterMesh';
import { CALM_METRES, MOST_BLENDED } from '../../../shared/motion/liquid';
import type { WaterView } from '../../../shared/protocol/view';
import { useResults } from '../../store/results';
import { glslConstants } from '../glslConstants';
import canopy from '../shaders/canopy.glsl?raw';
import overGround from '../shaders/overGround.glsl?raw';
import boxes from '../shaders/water/boxes.glsl?raw';
import mirror from '../shaders/water/mirror.glsl?raw';
import optics from '../shaders/water/optics.glsl?raw';
import ribbon from '../shaders/water/ribbon.glsl?raw';
import ripples from '../shaders/water/ripples.glsl?raw';
import river from '../shaders/water/river.glsl?raw';
import riverBed from '../shaders/water/riverBed.glsl?raw';
import seaWall from '../shaders/water/seaWall.glsl?raw';
import standing from '../shaders/water/standing.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { ScenePart, Viewpoint } from '../viewpoint';
import { textureUniform } from '../worldUniforms';
import { makeRippleTexture } from './rippleTexture';
import { seaSheet } from './seaSheet';
import ocean from '../shaders/water/ocean.glsl?raw';
import sheetSource from '../shaders/water/sheet.glsl?raw';
import waves from '../shaders/water/waves.glsl?raw';
import { OceanSurface, SEA_BLUR } from './oceanSurface';
import { WAVE_CONSTANTS } from './waveUniforms';

const BOXES = `const int MOST_BLENDED = ${MOST_BLENDED};\n${glslConstants({ calmMetres: CALM_METRES })}${boxes}`;

/** What the shader of any water begins with. */
export const WATER_SOURCES = [BOXES, canopy, overGround, ripples, mirror, optics];

type Sheet = Mesh<BufferGeometry, ShaderMaterial>;

function geometryOf(shape: WaterMesh | RiverMesh): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(shape.positions, 3))
    .setIndex(new BufferAttribute(shape.indices, 1));
  if ('presence' in shape && shape.presence)
    geometry.setAttribute('presence', new BufferAttribute(shape.presence, 1));
  if (!('offsets' in shape)) return geometry;
  return geometry
    .setAttribute('offset', new BufferAttribute(shape.offsets, 2))
    .setAttribute('downstream', new BufferAttribute(shape.distances, 1))
    .setAttribute('travelTime', new BufferAttribute(shape.travelTimes, 1))
    .setAttribute('deepest', new BufferAttribute(shape.depths, 1))
    .setAttribute('foam', new BufferAttribute(shape.foam, 1));
}

function reshape(sheet: Sheet, shape: WaterMesh | RiverMesh | null | undefined): void {
  sheet.geometry.dispose();
  sheet.geometry = shape ? geometryOf(shape) : new BufferGeometry();
  sheet.visible = Boolean(shape?.indices.length);
}

export class Water extends Group implements ScenePart {
  private readonly own = { rippleMap: textureUniform(), seaLevel: new Uniform(0) };
  private readonly sheets: Record<'beds' | 'sea' | 'lakes' | 'rivers' | 'seaWall', Sheet>;
  private readonly waves: OceanSurface;
  private readonly ocean: Sheet;
  private view: WaterView | null = null;

  constructor(
    private readonly shared: SceneUniforms,
    _wake: () => void,
  ) {
    super();
    this.waves = new OceanSurface(shared.quality);
    // In the order of drawing. All beds lie under all water, so no bank crosses a confluence or a mouth.
    this.sheets = {
      beds: this.addSheet([ribbon, riverBed], { BED: true }),
      sea: this.addSheet([sheetSource, standing], { SEA: true }),
      lakes: this.addSheet([sheetSource, standing]),
      rivers: this.addSheet([ribbon, river]),
      seaWall: this.addSheet([seaWall]),
    };
    const defines = { SEA: true, OCEAN: true, SEA_BLUR: SEA_BLUR[shared.quality] };
    this.ocean = this.addSheet([sheetSource, WAVE_CONSTANTS, waves, ocean, standing], defines);
    Object.assign(this.ocean, { geometry: this.waves.geometry, renderOrder: this.sheets.sea.renderOrder });
    this.ocean.material.depthWrite = true;
  }

  update(shot: Viewpoint): boolean {
    const { world } = shot;
    const { water: view, motion } = useResults.getState();
    if (view !== this.view) this.show(view);
    const hasSea = (view?.seaLevel ?? null) !== null;
    this.waves.update(motion.ocean, shot);
    this.ocean.visible = hasSea && motion.ocean !== null;
    this.sheets.sea.visible = hasSea && !this.ocean.visible;
    this.sheets.seaWall.visible = world.edge !== 'horizon' && Boolean(view?.seaWall?.indices.length);
    return true;
  }

  override dispose(): void {
    for (const { geometry, material } of Object.values(this.sheets)) {
      geometry.dispose();
      material.dispose();
    }
    this.ocean.material.dispose();
    this.waves.dispose();
    this.own.rippleMap.value?.dispose();
  }

  private addSheet(sources: string[], defines: Record<string, boolean | string> = {}): Sheet {
    const material = sceneMaterial([...WATER_SOURCES, ...sources].join('\n'), this.shared, {
      defines,
      uniforms: { ...this.own, ...this.waves.uniforms },
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    const placing = { frustumCulled: false, visible: false, renderOrder: this.children.length };
    const sheet = Object.assign(new Mesh(new BufferGeometry(), material), placing);
    this.add(sheet);
    return sheet;
  }

  private show(view: WaterView | null): void {
    const { sheets, own } = this;
    const { quality } = this.shared;
    const seaLevel = view?.seaLevel ?? null;
    this.view = view;
    if (view) own.rippleMap.value ??= makeRippleTexture();
    own.seaLevel.value = seaLevel ?? 0;
    reshape(sheets.sea, seaLevel === null ? null : seaSheet(seaLevel));
    reshape(sheets.seaWall, view?.seaWall);
    reshape(sheets.lakes, view?.standing);
    reshape(sheets.rivers, view?.rivers);
    sheets.beds.geometry = sheets.rivers.geometry;
    sheets.beds.visible = sheets.rivers.visible && quality !== 'low';
  }
}
