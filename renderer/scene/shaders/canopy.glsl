// The ground in a forest: shaded by the crowns, and standing in for those that are too far to be drawn.
// `forest` is the share of the ground under crowns, and the share of those that is needles.
#ifndef VERTEX

// The repeats of the crowns in `detailMap`, as trees and as clumps of them, and their mean height there.
const float CROWNS_METRES = 290.0;
const float CLUMPS_METRES = 770.0;
const float MEAN_CROWN = 0.46;
// The mean openness of the foliage that shows from outside a crown.
const float CROWN_OPENNESS = 0.8;
// Twigs and bark make a whole crown browner than its leaves. This is fitted to the cards.
const vec3 AMONG_TWIGS = vec3(1.02, 0.88, 0.78);

// No plants stand outside the world.
float crownsDrawnAt(vec3 point, vec2 forest) {
  return outsideWorld(point.xy) > 0.0 ? 0.0 : crownsDrawn(distance(eye, point), forest.x);
}

// The share of the sky's light that reaches the ground.
float skyThroughPlants(vec2 forest) {
  return skyInStand(forest.x, 1.0);
}

// The share of the sun that reaches the ground: plants' own shadows nearby, and their mean beyond.
float sunThroughForest(vec3 point, vec3 normal, vec2 forest) {
  float shade = crownsToSun(normalize(eye - point), normal, forest.x);
  return glareInStand(forest.x, 1.0) * sunInShadowMaps(point + 0.3 * toSun, mix(SUN_FLECKS, 1.0, exp(-shade)));
}

// Lit ground as the forest on it lets it be seen. Each pattern has a mean of zero, so that blurring keeps the colour.
vec3 underCanopy(vec3 lit, vec3 point, vec3 normal, vec2 forest, float openness) {
  vec3 toEye = normalize(eye - point);
  // Crowns stand up, so a grazing view does not flatten them into a blur as it does a pattern on the ground.
  float sharper = 0.6 * log2(max(dot(toEye, normal), 0.1));
  vec4 pattern = texture(detailMap, point.xy / CROWNS_METRES, sharper);
  float crown = pattern.a - MEAN_CROWN;
  #if QUALITY >= MEDIUM
    float sunward = pattern.a - texture(detailMap, (point.xy + 3.5 * toSun.xy) / CROWNS_METRES, sharper).a;
    float stand = texture(detailMap, point.xy / STAND_METRES).b - 0.5;
    // Clumps of taller and shorter trees keep the grain of a forest when single crowns are too small to see.
    crown += 0.7 * (texture(detailMap, point.yx / CLUMPS_METRES, sharper).a - MEAN_CROWN);
  #else
    float sunward = 0.0;
    float stand = 0.0;
  #endif
  float undrawn = 1.0 - crownsDrawnAt(point, forest);
  lit *= hueInStand(forest.x, 1.0);
  if (undrawn * forest.x <= 0.0) return lit;

  float inSight = crownsAlong(toEye, normal, forest.x);
  float hidden = 1.0 - exp(-undrawn * inSight);
  // Thin cover is a few whole crowns, and not a wash over the ground.
  hidden = clamp(hidden + 5.0 * hidden * (1.0 - hidden) * (crown + 0.6 * (pattern.b - 0.5)), 0.0, 1.0);

  float tree = pattern.b - 0.5 + pattern.r - 0.5;
  float needles = clamp(forest.y + 5.0 * forest.y * (1.0 - forest.y) * (pattern.g - pattern.b), 0.0, 1.0);
  vec3 albedo = mix(leafColour * leafTint(stand, tree, 1.0), needleColour * leafTint(stand, tree, 0.0), needles);
  float sun = sunOnCrowns(inSight, crownsOverCrowns(toEye, normal, forest.x)) * sunOverTerrain(point.xy, 12.0);
  sun *= max(1.0 + 1.7 * crown + 1.6 * sunward, 0.0);
  float depth = depthOfCrowns(inSight);
  albedo *= AMONG_TWIGS * hueInStand(forest.x, 0.5 * depth);
  float sky = skyInStand(forest.x, depth) * skyOverTerrain(point.xy) * (1.0 + 1.2 * crown);
  vec3 facing = vec3(0.36 * toEye.xy, 0.58 + 0.27 * toEye.z);
  return mix(lit, albedo * crownLight(facing, toEye, CROWN_OPENNESS, 1.0, sun, sky), hidden);
}

#endif
