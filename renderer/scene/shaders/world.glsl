// The ground as every shader sees it, in metres with x east, y north and z up.

uniform sampler2D heightMap;
uniform sampler2D detailMap;
uniform vec2 gridOrigin;
uniform vec2 gridSamples;
uniform float cellSize;
uniform vec2 worldSize;
// The lowest ground and the highest.
uniform vec2 heightRange;
// The land goes on past the world's edge, rather than being cut away there.
uniform bool hasHorizon;
// The focus region, which has no samples while there is none.
uniform sampler2D focusHeightMap;
uniform vec2 focusOrigin;
uniform vec2 focusSamples;
uniform float focusCell;
// The viewer, also while the scene is drawn from the sun.
uniform vec3 eye;
uniform float pixelAngle;
// The timeline's time, the wind's velocity in metres a second, and how far it has carried the air.
uniform float seconds;
uniform vec2 wind;
uniform vec2 windTravel;

// Fractional column and row.
vec2 sampleOf(vec2 place) {
  return vec2(place.x - gridOrigin.x, gridOrigin.y - place.y) / cellSize;
}

vec2 uvOf(vec2 place) {
  return (sampleOf(place) + 0.5) / gridSamples;
}

vec2 focusSampleOf(vec2 place) {
  return vec2(place.x - focusOrigin.x, focusOrigin.y - place.y) / focusCell;
}

vec2 focusUvOf(vec2 place) {
  return (focusSampleOf(place) + 0.5) / focusSamples;
}

bool isInFocus(vec2 place) {
  vec2 at = focusSampleOf(place);
  return all(greaterThan(at, vec2(0.0))) && all(lessThan(at, focusSamples - 1.0));
}

// The same two triangles a cell as the engine's `groundAt`.
float onTriangles(sampler2D heights, vec2 samples, vec2 at) {
  at = clamp(at, vec2(0.0), samples - 1.0);
  ivec2 cell = ivec2(min(at, samples - 2.0));
  vec2 within = at - vec2(cell);
  float first = texelFetch(heights, cell, 0).r;
  float corner = texelFetch(heights, cell + (within.x > within.y ? ivec2(1, 0) : ivec2(0, 1)), 0).r;
  float last = texelFetch(heights, cell + 1, 0).r;
  return first + max(within.x, within.y) * (corner - first) + min(within.x, within.y) * (last - corner);
}

float groundAt(vec2 place) {
  if (isInFocus(place)) return onTriangles(focusHeightMap, focusSamples, focusSampleOf(place));
  return onTriangles(heightMap, gridSamples, sampleOf(place));
}

// A graphics card's own filter has only 256 steps to a cell, which would show as stairs at eye height.
float bilinear(sampler2D heights, vec2 samples, vec2 at) {
  at = clamp(at, vec2(0.0), samples - 1.0);
  ivec2 cell = ivec2(min(at, samples - 2.0));
  vec2 within = at - vec2(cell);
  float north = mix(texelFetch(heights, cell, 0).r, texelFetch(heights, cell + ivec2(1, 0), 0).r, within.x);
  float south = mix(texelFetch(heights, cell + ivec2(0, 1), 0).r, texelFetch(heights, cell + 1, 0).r, within.x);
  return mix(north, south, within.y);
}

// The ground without the creases of its triangles.
float smoothGroundAt(vec2 place) {
  #if QUALITY >= MEDIUM
    if (isInFocus(place)) return bilinear(focusHeightMap, focusSamples, focusSampleOf(place));
    return bilinear(heightMap, gridSamples, sampleOf(place));
  #else
    if (isInFocus(place)) return textureLod(focusHeightMap, focusUvOf(place), 0.0).r;
    return textureLod(heightMap, uvOf(place), 0.0).r;
  #endif
}

#ifdef VERTEX
// Measuring from the eye first keeps the precision that places far from the origin would lose.
vec4 projected(vec3 fromEye) {
  return projectionMatrix * vec4(mat3(viewMatrix) * fromEye, 1.0);
}
#endif
