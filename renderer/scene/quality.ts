import type { Quality } from '../../shared/protocol/messages';

export interface QualityPreset {
  readonly antialias: boolean;
  readonly greatestPixelRatio: number;
  /** A terrain patch splits when it is nearer than this many of its own sides. */
  readonly terrainDetail: number;
  /** Plants nearer than this, in metres, are meshes. */
  readonly meshRange: number;
  /** Beyond this, in metres, forest is only a tint on the ground. */
  readonly plantRange: number;
  readonly shadowMapSide: number;
}

export const PRESETS: Record<Quality, QualityPreset> = {
  low: {
    antialias: false,
    greatestPixelRatio: 1,
    terrainDetail: 4,
    meshRange: 45,
    plantRange: 2200,
    shadowMapSide: 1024,
  },
  medium: {
    antialias: true,
    greatestPixelRatio: 1.5,
    terrainDetail: 9,
    meshRange: 110,
    plantRange: 4600,
    shadowMapSide: 2048,
  },
  high: {
    antialias: true,
    greatestPixelRatio: 2,
    terrainDetail: 15,
    meshRange: 190,
    plantRange: 7000,
    shadowMapSide: 4096,
  },
};

/** Low for a software rasteriser, medium for any graphics card, and null without WebGL 2. */
export function detectQuality(): Quality | null {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return null;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 'low' : 'medium';
}
