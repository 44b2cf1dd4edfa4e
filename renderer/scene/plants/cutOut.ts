import { CustomBlending, OneFactor, ZeroFactor, type ShaderMaterialParameters } from 'three';

/** Soft edges for leaves where there is multisampling, without making the canvas itself translucent. */
export const CUT_OUT: ShaderMaterialParameters = {
  alphaToCoverage: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: ZeroFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneFactor,
};
