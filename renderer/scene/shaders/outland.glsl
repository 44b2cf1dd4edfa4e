// The land past the edge of a world that has a horizon. `shared/landscape/outland.ts` is its twin, and explains it.

uniform vec4 outlandMargins;

float horizonReach() {
  return max(OUTLAND_LEAST_REACH, OUTLAND_REACH_SIDES * max(worldSize.x, worldSize.y));
}

float outsideWorld(vec2 place) {
  return length(max(abs(place) - 0.5 * worldSize, 0.0));
}

// The place in the world whose ground is shown at any place.
vec2 sourceOf(vec2 place) {
  float side = max(worldSize.x, worldSize.y);
  vec2 wave = sin(5.3 * place.yx / side + 1.3 * sin(3.1 * place / side));
  vec2 bent = place + OUTLAND_BENDING * min(outsideWorld(place), 0.4 * side) * wave;
  vec2 past = abs(bent) - 0.5 * worldSize;
  vec2 depth = mix(outlandMargins.xy, outlandMargins.zw, step(0.0, bent)) * worldSize;
  vec2 folded = sign(bent) * (0.5 * worldSize - depth + abs(mod(past, 2.0 * depth) - depth));
  return mix(bent, folded, step(0.0, past));
}

float outlandAt(vec2 place) {
  return textureLod(heightMap, uvOf(sourceOf(place)), 0.0).r;
}

// Rises to 1 at the horizon, where land and sea must have been lost in the haze.
float lostInDistance(vec2 place) {
  return smoothstep(0.35, 0.98, length(place) / horizonReach());
}
