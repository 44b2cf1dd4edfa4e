// The ground as every shader sees it, in metres with x east, y north and z up.

uniform sampler2D heightMap;
uniform sampler2D shadowDepthMap;
uniform sampler2D detailMap;
uniform vec2 gridOrigin;
uniform vec2 gridSamples;
uniform float cellSize;
uniform vec2 worldSize;
// The viewer, also while the scene is drawn from the sun.
uniform vec3 eye;
uniform float pixelAngle;
uniform vec3 toSun;
uniform float meshRange;
uniform float plantRange;

// Fractional column and row.
vec2 sampleOf(vec2 place) {
  return vec2(place.x - gridOrigin.x, gridOrigin.y - place.y) / cellSize;
}

vec2 uvOf(vec2 place) {
  return (sampleOf(place) + 0.5) / gridSamples;
}

// The same two triangles a cell as the engine's `groundAt`.
float groundAt(vec2 place) {
  vec2 at = clamp(sampleOf(place), vec2(0.0), gridSamples - 1.0);
  ivec2 cell = ivec2(min(at, gridSamples - 2.0));
  vec2 within = at - vec2(cell);
  float first = texelFetch(heightMap, cell, 0).r;
  float corner = texelFetch(heightMap, cell + (within.x > within.y ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
  float last = texelFetch(heightMap, cell + 1, 0).r;
  return first + max(within.x, within.y) * (corner - first) + min(within.x, within.y) * (last - corner);
}

// How much of the sun clears the mountains, some height above the ground.
float sunOverTerrain(vec2 place, float aboveGround) {
  float softness = 0.35 * cellSize * toSun.z;
  return smoothstep(-softness, softness, aboveGround - textureLod(shadowDepthMap, uvOf(place), 0.0).r);
}

// 1 where plants are drawn, falling to 0 where the canopy's tint on the ground stands in for them.
float plantsShown(float distanceToEye) {
  return 1.0 - smoothstep(0.6 * plantRange, plantRange, distanceToEye);
}
