// What meshes and impostors share, so that a plant keeps its look when one takes over from the other.
varying vec2 vUv;
varying vec3 vPoint;
varying vec3 vTint;
// Sun past the terrain, and how far towards it to look for other plants' shadows.
varying vec2 vSun;

uniform sampler2D picture;

#ifdef VERTEX

// x, y, height and rotation.
attribute vec4 plant;
// Which model, and how much wider than life it is drawn.
attribute vec2 look;

const vec4 OUT_OF_SIGHT = vec4(2.0, 2.0, 2.0, 1.0);

vec3 footOfPlant() {
  return vec3(plant.xy, groundAt(plant.xy));
}

void passOn(vec3 point, float height) {
  float chance = fract(plant.w * 7.13);
  float yellowing = fract(plant.w * 31.7) - 0.5;
  vTint = (0.8 + 0.4 * chance) * vec3(1.0 + 0.3 * yellowing, 1.0, 1.0 - 0.2 * yellowing);
  vSun = vec2(sunOverTerrain(plant.xy, 0.7 * height), 0.36 * height);
  vPoint = point;
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}

#else

const float LEAST_COVERAGE = 0.3;

// How much of the pixel a cut-out covers. Mipmaps thin it, so its alpha gains a little with each level.
float coverageOf(float alpha, float gainPerLevel) {
  vec2 texels = fwidth(vUv) * vec2(textureSize(picture, 0));
  float restored = alpha * (1.0 + gainPerLevel * max(0.0, log2(max(texels.x, texels.y))));
  return clamp(2.2 * (restored - 0.28), 0.0, 1.0);
}

// Light wraps round a crown and passes through its leaves.
vec4 shadePlant(vec3 albedo, vec3 normal, float coverage) {
  float facing = clamp(0.28 + 0.66 * dot(normal, toSun), 0.06, 1.0);
  float sun = facing * vSun.x * mix(0.1, 1.0, sunThroughPlants(vPoint, vSun.y));
  return finish(albedo * vTint * (sunColour * sun + 1.35 * ambientLight(normal)), vPoint, coverage);
}

#endif
