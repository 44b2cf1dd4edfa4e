// The slopes of a water surface. What is too fine to see becomes roughness, so that nothing aliases.
#ifndef VERTEX

uniform sampler2D rippleMap;

// Makes the texture's slopes have a variance of 1.
const float SLOPE_RANGE = 7.0;
// The mean of its lace.
const float MEAN_LACE = 0.45;
const float GRAVITY = 9.81;
const float WAVES_PER_REPEAT = 9.0;

struct Ripples {
  vec2 slope;
  // Of the slopes that the pixel averages away.
  float variance;
  // A net of thin lines that moves with them.
  float lace;
};

// `repeats` is how much of the texture a pixel spans. The card's own choice of level would wipe out whatever is seen
// at a low angle.
vec4 patternAt(vec2 uv, float repeats) {
  return textureLod(rippleMap, uv, log2(repeats * float(textureSize(rippleMap, 0).x)));
}

// Adds one scale. `frame` turns the world's axes into the texture's.
void addRipples(inout Ripples sum, vec2 uv, mat2 frame, float steepness, float repeats) {
  vec3 texel = patternAt(uv, 1.5 * repeats).rgb;
  float seen = 1.0 - smoothstep(0.006, 0.06, repeats);
  sum.slope += (texel.rg - 0.5) * frame * (SLOPE_RANGE * steepness * seen);
  sum.variance += steepness * steepness * (1.0 - seen * seen);
  sum.lace += (texel.b - MEAN_LACE) * seen;
}

mat2 frameAlong(vec2 direction) {
  return mat2(direction.x, -direction.y, direction.y, direction.x);
}

mat2 windFrame(float veer) {
  return frameAlong(vec2(cos(veer), sin(veer))) * frameAlong(gustFacing);
}

// Waves whose pattern repeats after some metres, running near the wind's way at their own speed in deep water.
void addWaves(inout Ripples sum, vec2 place, float metres, float veer, float steepness, float footprint) {
  mat2 frame = windFrame(veer);
  float speed = sqrt(GRAVITY * metres / WAVES_PER_REPEAT / 6.2832);
  addRipples(sum, frame * place / metres - vec2(fract(0.6 * speed * seconds / metres), 0.0), frame, steepness, footprint / metres);
}

// 0 where the water lies calm, and 1 where a gust ruffles it. A stronger wind leaves less calm.
float gustAt(vec2 place) {
  vec2 drifted = windFrame(0.0) * (place - 0.3 * windTravel);
  float patches = texture(detailMap, drifted / vec2(2300.0, 1300.0)).b;
  #if QUALITY >= MEDIUM
    patches = 0.5 + 0.7 * (patches + texture(detailMap, drifted.yx / vec2(5900.0, 9700.0)).b - 1.0);
  #endif
  float threshold = 0.74 - 0.02 * length(wind);
  return smoothstep(threshold - 0.13, threshold + 0.13, patches);
}

// The metres that a pixel covers, between its width and its much greater length at a low angle.
float footprintAt(vec3 point) {
  float range = distance(eye, point);
  return pixelAngle * range * pow(max(abs(eye.z - point.z) / range, 0.002), -0.3);
}

#endif
