// The shadows of plants, and the light on their leaves.
uniform highp sampler2DShadow plantShadowMap;
// For the fine cascade and the wide one. Each shades a sphere, whose radius is zero while nothing casts a shadow.
uniform mat4 plantShadowMatrices[2];
uniform vec4 plantShadowSpheres[2];
uniform vec2 plantShadowTexel;

// What passes through a leaf is yellower than what it reflects.
const vec3 TRANSMITTED = vec3(1.2, 1.15, 0.5);

float cascadeWeight(vec4 sphere, vec3 point) {
  return 1.0 - smoothstep(0.75, 1.0, distance(point, sphere.xyz) / max(sphere.w, 1e-3));
}

// The maps lie side by side: the two cascades, and then the nearest meshes as the fine cascade sees them.
float sunInMap(int map, int cascade, vec3 point) {
  vec3 at = 0.5 + 0.5 * (plantShadowMatrices[cascade] * vec4(point, 1.0)).xyz;
  #if QUALITY >= MEDIUM
    at.x = (at.x + float(map)) / 3.0;
    vec3 along = vec3(vec2(0.9, 0.35) * plantShadowTexel, 0.0);
    vec3 across = vec3(vec2(-0.35, 0.9) * plantShadowTexel, 0.0);
    return 0.25 * (
      textureLod(plantShadowMap, at + along, 0.0) + textureLod(plantShadowMap, at - along, 0.0) +
      textureLod(plantShadowMap, at + across, 0.0) + textureLod(plantShadowMap, at - across, 0.0));
  #else
    return textureLod(plantShadowMap, at, 0.0);
  #endif
}

// The sun that the shadow maps let by, giving way to `beyond` where they end and where their casters thin out.
float sunInShadowMaps(vec3 point, float beyond) {
  if (plantRange < 1.0) return beyond;
  float sun = beyond;
  float fine = cascadeWeight(plantShadowSpheres[0], point);
  #if QUALITY >= MEDIUM
    float wide = cascadeWeight(plantShadowSpheres[1], point);
    if (wide > 0.0 && fine < 1.0) sun = mix(sun, sunInMap(1, 1, point), wide);
  #endif
  if (fine > 0.0) sun = mix(sun, sunInMap(0, 0, point), fine);
  return mix(beyond, sun, crownsDrawn(distance(eye, point), 1.0));
}

// How much of the sun passes the plants that are near. `lift` moves the point sunwards.
float sunThroughPlants(vec3 point, float lift) {
  return sunInShadowMaps(point + lift * toSun, 1.0);
}

// The light that a crown sends to the eye, for an albedo of 1. The normal is the mean of many leaves', and may be
// short. `openness` is the share of the sky that the plant's own foliage leaves, and `leaf` is 0 for wood.
vec3 crownLight(vec3 normal, vec3 toEye, float openness, float leaf, float sun, float sky) {
  float cosine = dot(normal, toSun);
  float facing = max(mix(cosine, 0.3 + 0.6 * cosine, leaf), 0.0) * mix(0.45, 1.0, openness);
  float against = 0.5 - 0.5 * dot(toEye, toSun);
  vec3 through = TRANSMITTED * leaf * openness * (0.06 + 0.55 * against * against * against);
  // Sunlit leaves all round light the shade too.
  vec3 scattered = 0.07 * TRANSMITTED * max(toSun.z, 0.0) * sunColour;
  vec3 ambient = ambientLight(normalize(normal + vec3(0.0, 0.0, 1e-3))) + scattered;
  return sunColour * sun * (facing + through) + ambient * sky * mix(0.28, 1.2, openness);
}
