// The terrain's shaders. Each is compiled when it is first needed, so that no view pays for what it does not show.
import { Uniform, type ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { GROUND_PALETTES } from '../../../shared/landscape/palette';
import type { Ground } from '../../../shared/landscape/sampling';
import { paletteOf } from '../../../shared/world/surfaces';
import type { Shading } from '../../store/shading';
import canopy from '../shaders/canopy.glsl?raw';
import beds from '../shaders/ground/beds.glsl?raw';
import cutSide from '../shaders/ground/cutSide.glsl?raw';
import dress from '../shaders/ground/dress.glsl?raw';
import loose from '../shaders/ground/loose.glsl?raw';
import material from '../shaders/ground/material.glsl?raw';
import natural from '../shaders/ground/natural.glsl?raw';
import patch from '../shaders/ground/patch.glsl?raw';
import plain from '../shaders/ground/plain.glsl?raw';
import rills from '../shaders/ground/rills.glsl?raw';
import rock from '../shaders/ground/rock.glsl?raw';
import shade from '../shaders/ground/shade.glsl?raw';
import site from '../shaders/ground/site.glsl?raw';
import solid from '../shaders/ground/solid.glsl?raw';
import stone from '../shaders/ground/stone.glsl?raw';
import turf from '../shaders/ground/turf.glsl?raw';
import textureSets from '../shaders/textureSets.glsl?raw';
import { sceneMaterial, type SceneUniforms } from '../uniforms';
import type { Viewpoint } from '../viewpoint';
import { BED_STEPS, PaletteUniforms } from './paletteUniforms';
import { TextureSets } from './textureSets';
import { makeVolume, VOLUME_CELLS } from './volumes';
import { useResults } from '../../store/results';
import { SWARD_SOURCE, SwardUniforms } from '../motion/swardUniforms';
import farGrass from '../shaders/grass/far.glsl?raw';

const inFragments = (...sources: string[]): string => ['#ifndef VERTEX', ...sources, '#endif'].join('\n');

const STONE = [solid, canopy, inFragments(site, material, textureSets, shade), stone];
const SOURCES = {
  natural: [
    patch,
    canopy,
    inFragments(
      site,
      solid,
      material,
      beds,
      rills,
      rock,
      loose,
      turf,
      textureSets,
      dress,
      shade,
      SWARD_SOURCE,
      farGrass,
      natural,
    ),
  ],
  plain: [patch, inFragments(site, plain)],
  cutSide: [patch, inFragments(solid, material, beds, cutSide)],
  stone: STONE,
  stoneShadow: ['#define SHADOW', ...STONE],
};

const SIZES = { BED_STEPS, NOISE_CELLS: `${VOLUME_CELLS.noise}.0`, BLOCK_CELLS: `${VOLUME_CELLS.blocks}.0` };

export type GroundPart = 'terrain' | 'cutSide' | 'stone' | 'stoneShadow';

export class GroundMaterials {
  readonly sward = new SwardUniforms();
  private readonly palette = new PaletteUniforms();
  private readonly uniforms = {
    noiseVolume: new Uniform(makeVolume('noise')),
    blockVolume: new Uniform(makeVolume('blocks')),
    ...this.palette.values,
    ...this.sward.values,
  };
  private readonly compiled = new Map<string, ShaderMaterial>();
  private readonly sets: TextureSets;
  private defines: Record<string, boolean | number> = {};

  constructor(
    private readonly shared: SceneUniforms,
    wake: () => void,
  ) {
    this.sets = new TextureSets(shared.quality, wake);
  }

  get isNatural(): boolean {
    return !this.defines.PLAIN;
  }

  /** Says whether it has all the artist's textures. */
  update({ world, shown }: Viewpoint, shading: Shading): boolean {
    const isLoaded = this.sets.update({ world });
    const ground: Ground = shown;
    const isNatural = shading === 'natural' && !this.shared.showsField.value;
    const hasSets = isNatural && this.sets.isUsed && this.sets.dressed;
    this.sward.show(useResults.getState().motion.sward);
    this.defines = {
      FOCUS: Boolean(ground.focus),
      OUTLAND: world.edge === 'horizon',
      PLAIN: !isNatural,
      // Which frees a texture unit, of which the materials need nearly all.
      NO_FALSE_COLOUR: isNatural,
      TEXTURE_SETS: hasSets,
      // With both a focus region and texture sets, no unit is left for it.
      SWARD: isNatural && this.sward.shown !== null && !(hasSets && ground.focus),
      CLAY_SHADING: shading === 'clay',
    };
    this.palette.show(GROUND_PALETTES[paletteOf(world)], shown.size);
    return isLoaded;
  }

  /** The shader for a part as things now stand. `own` and `settings` count only when it is first asked for. */
  of(
    part: GroundPart,
    own: Record<string, Uniform>,
    settings: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const { defines, compiled } = this;
    const key = [part, ...Object.values(defines)].join();
    const source = SOURCES[part !== 'terrain' ? part : defines.PLAIN ? 'plain' : 'natural'];
    const found =
      compiled.get(key) ??
      sceneMaterial(source.join('\n'), this.shared, {
        ...settings,
        uniforms: { ...this.uniforms, ...this.sets.uniforms, ...own },
        defines: { ...SIZES, ...defines, ...settings.defines },
      });
    compiled.set(key, found);
    return found;
  }

  dispose(): void {
    const { noiseVolume, blockVolume } = this.uniforms;
    for (const thing of [
      noiseVolume.value,
      blockVolume.value,
      this.sets,
      this.sward,
      ...this.compiled.values(),
    ])
      thing.dispose();
  }
}
