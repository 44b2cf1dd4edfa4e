// What lava does to plants.

// When lava reaches each place, and that map's north-west corner and texels a metre. It has none while there is no lava.
uniform highp sampler2D lavaArrivals;
uniform vec3 lavaPlacing;

// From 0 for a living plant to 1 for one that lava has burnt away.
float burntAt(vec2 place) {
  if (lavaPlacing.z == 0.0) return 0.0;
  ivec2 texel = ivec2(round((place - lavaPlacing.xy) * vec2(1.0, -1.0) * lavaPlacing.z));
  float arrival = texelFetch(lavaArrivals, clamp(texel, ivec2(0), textureSize(lavaArrivals, 0) - 1), 0).r;
  return clamp((seconds - arrival) / BURNING_SECONDS, 0.0, 1.0);
}
