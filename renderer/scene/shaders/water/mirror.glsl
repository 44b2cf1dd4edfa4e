// What water mirrors: the sky, and above low quality the land, found by marching the ray over the heights.
#ifndef VERTEX

#if QUALITY >= MEDIUM

const int MIRROR_STEPS = QUALITY == HIGH ? 72 : 36;
// The least that a step adds to the distance, for a level ray and for one that may graze a peak.
const vec2 LEAST_STRIDE = QUALITY == HIGH ? vec2(0.09, 0.015) : vec2(0.18, 0.035);
const float TREE_HEIGHT = 17.0;

float woodedAt(vec4 cover) {
  return smoothstep(0.15, 0.5, cover.b);
}

vec3 crownColour(vec4 cover) {
  return 0.6 * mix(leafColour, needleColour, cover.a);
}

// The top of the ground or of its forest. Trees close by count for less, as they would stand like a wall.
float skylineAt(vec2 place, float travelled) {
  vec2 uv = uvOf(place);
  float trees = woodedAt(textureLod(coverMap, uv, 0.0)) * smoothstep(10.0, 70.0, travelled);
  return textureLod(heightMap, uv, 0.0).r + TREE_HEIGHT * trees;
}

// How far a ray goes before it is over the highest ground or past the world's edge.
float rayLength(vec3 from, vec3 direction) {
  vec2 toEdge = (0.5 * worldSize - sign(direction.xy) * from.xy) / max(abs(direction.xy), 1e-5);
  return min((heightRange.y + TREE_HEIGHT - from.z) / direction.z, min(toEdge.x, toEdge.y));
}

// The distance at which a ray meets the land or comes closest to it, and the angle by which it clears it there.
vec2 marchOverLand(vec3 from, vec3 direction) {
  float end = rayLength(from, direction);
  float stride = mix(LEAST_STRIDE.x, LEAST_STRIDE.y, smoothstep(0.02, 0.22, direction.z));
  float travelled = 0.5 * cellSize;
  vec2 last = vec2(0.0, 1.0);
  vec2 closest = vec2(travelled, 1.0);
  for (int i = 0; i < MIRROR_STEPS && travelled < end; i++) {
    vec3 at = from + travelled * direction;
    float gap = at.z - skylineAt(at.xy, travelled);
    if (gap < 0.0) return vec2(mix(last.x, travelled, last.y / (last.y - gap)), 0.0);
    if (gap < closest.y * travelled) closest = vec2(travelled, gap / travelled);
    last = vec2(travelled, gap);
    travelled += max(1.1 * gap, stride * travelled + 0.4 * cellSize);
  }
  return closest;
}

// The land at a place from its maps alone, blurred over some metres.
vec3 landColour(vec2 place, float blur) {
  vec2 uv = uvOf(place);
  float level = log2(clamp(blur / cellSize, 1.0, 16.0));
  vec4 ground = textureLod(colourMap, uv, level);
  vec4 cover = textureLod(coverMap, uv, level);
  float reach = exp2(level) * cellSize;
  float height = smoothGroundAt(place);
  vec2 rise = vec2(smoothGroundAt(place + vec2(reach, 0.0)), smoothGroundAt(place + vec2(0.0, reach))) - height;
  vec3 normal = normalize(vec3(-rise, reach));
  vec3 albedo = mix(ground.rgb, 0.74 * SNOW, smoothstep(0.35 - 0.07 * level, 0.6 + 0.1 * level, cover.g));
  albedo = mix(albedo, crownColour(cover), woodedAt(cover));
  float sun = max(dot(normal, toSun), 0.0) * sunOverTerrain(place, 0.0);
  return withHaze(albedo * (sunColour * sun + ambientLight(normal) * ground.a), vec3(place, height));
}

// A wood on the bank, which the march passes over, fills the low part of what is mirrored.
vec3 withWoodAhead(vec3 beyond, vec3 point, vec3 direction) {
  vec2 place = point.xy + 2.5 * TREE_HEIGHT * direction.xy;
  vec4 cover = textureLod(coverMap, uvOf(place), log2(max(2.0 * TREE_HEIGHT / cellSize, 1.0)));
  // Crowns and the gaps between them, drawn out downwards as a reflection is.
  float crown = textureLod(detailMap, place / 170.0 + 0.02 * direction.z, 0.0).a;
  float hidden = woodedAt(cover) * (1.0 - smoothstep(0.1, 0.22, direction.z - 0.35 * crown));
  vec3 light = 0.35 * sunColour * sunOverTerrain(place, TREE_HEIGHT) + ambientLight(-direction);
  return mix(beyond, crownColour(cover) * light * (0.25 + 1.3 * crown), 0.92 * hidden);
}

#endif

// `spread` is the angle over which unseen ripples scatter the ray, and `land` is how far the land counts.
vec3 mirrored(vec3 point, vec3 direction, float spread, float land) {
  #if QUALITY >= MEDIUM
    vec3 sky = skyReflection(direction, min(1.5 * spread + 0.3 * (1.0 - land), 0.6));
    // Clouds crowd together towards the horizon, and would speckle wherever several fall within the spread.
    float blurred = smoothstep(0.02, 0.3, spread / (direction.z + 0.02));
    sky = mix(sky, mix(skyColour(direction), ambientLight(direction), 0.2), 0.93 * blurred);
    if (land <= 0.0 || any(greaterThan(abs(point.xy), 0.5 * worldSize))) return sky;
    // The march is aimed high, so that a blurred skyline lies about the true one.
    float softness = 0.004 + 0.8 * spread;
    vec2 met = marchOverLand(point + vec3(0.0, 0.0, 0.3), normalize(direction + vec3(0.0, 0.0, 0.5 * softness)));
    float hidden = 1.0 - smoothstep(0.0, min(softness, direction.z + 0.4 * softness), met.y);
    vec3 seen = sky;
    if (hidden > 0.0) seen = mix(sky, landColour(point.xy + met.x * direction.xy, met.x * spread), hidden);
    return mix(sky, withWoodAhead(seen, point, direction), land);
  #elif defined(SEA)
    return skyColour(direction);
  #else
    // Inland, a low ray is likely to meet a hill.
    return skyColour(direction) * mix(1.0 - 0.65 * land, 1.0, smoothstep(0.0, 0.3, direction.z));
  #endif
}

#endif
