// What the three levels of long grass share, so that they have one colour and a gust's wave runs across them all.

// `Sward` in `shared/motion/sward.ts`, with its north-west corner and its cell.
uniform mediump sampler2DArray swardMap;
uniform vec3 swardPlacing;
// How far blades are drawn, and slices.
uniform vec2 swardReaches;

struct Sward {
  vec3 colour;
  float density;
  float height;
  float flowers;
  float dryness;
};

Sward swardAt(vec2 place, float footprint) {
  vec2 uv = ((place - swardPlacing.xy) * vec2(1.0, -1.0) / swardPlacing.z + 0.5) / vec2(textureSize(swardMap, 0).xy);
  float level = log2(footprint / swardPlacing.z);
  vec4 look = textureLod(swardMap, vec3(uv, 0.0), level);
  vec4 form = textureLod(swardMap, vec3(uv, 1.0), level);
  // Tussocks are finer than the map.
  vec2 tussock = textureLod(detailMap, place / 19.0, log2(footprint * 13.0)).ba - vec2(0.5, 0.46);
  vec3 colour = pow(look.rgb, vec3(2.2)) * exp(tussock.x * vec3(1.0, 0.7, 0.5) + 0.25 * tussock.y);
  return Sward(colour, look.a, TALLEST_GRASS * form.r * (1.0 + 0.7 * tussock.x + 0.3 * tussock.y), form.g, form.b);
}

// The way that a wind bends grass, and how far through its postures.
vec2 bendIn(vec2 velocity) {
  return velocity / (length(velocity) + HALF_BENDING_WIND);
}

// Bent blades turn their pale backs up. It is measured from the wind's mean, so that a gust shows in any wind.
float sheenOf(vec2 bend) {
  return 3.4 * (length(bend) - 0.85 * length(bendIn(wind))) - 0.1;
}

// Flowers of one sort grow together.
vec3 flowerColourAt(vec2 place, float chance) {
  float sort = 3.2 * textureLod(detailMap, place / 157.0, 2.0).b + 0.5 * chance * chance * chance;
  return FLOWER_COLOURS[int(sort * 4.0) % 4];
}

#ifndef VERTEX

// `up` is how far up the blades are seen, from 0 to 1, and `normal` is the ground's.
vec3 swardLight(vec3 albedo, float sheen, float up, vec3 normal, vec3 toEye, float sun, float sky) {
  albedo = mix(albedo * exp(0.5 * sheen), vec3(1.0, 1.05, 0.8) * dot(albedo, vec3(0.9)), clamp(0.4 * sheen, 0.0, 0.5));
  albedo *= mix(vec3(0.9, 0.95, 0.9), vec3(1.2, 1.1, 1.05), up * up);
  // Blades stand up, so they catch a low sun that level ground would miss, and glow when it is behind them.
  float against = 0.5 - 0.5 * dot(toEye, toSun);
  float cosine = dot(normal, toSun);
  vec3 facing = smoothstep(-0.1, 0.15, cosine) * (0.26 + 0.6 * max(cosine, 0.0) + 0.3 * TRANSMITTED * against * against);
  return albedo * (sunColour * sun * facing * mix(0.05, 1.45, up * up) + ambientLight(normal) * sky * mix(0.3, 1.25, up));
}

#endif
