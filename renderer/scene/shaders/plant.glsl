// What meshes and cards share, so that a plant keeps its look when one takes over from the other.
varying vec3 vPoint;
// How far below the treetops, from 0 to 1.
varying float vDepth;
// The rest are the same all over a plant. They are not `flat`, which Direct3D and Metal must emulate for WebGL.
varying vec3 vTint;
// The sun that the terrain leaves, how far the plant has turned from mesh to card, its radius, and its sort of leaves.
varying vec4 vPlant;
// The stand's cover, its crowns towards the sun and towards the eye, and the share of them that are drawn.
varying vec4 vStand;

#ifdef VERTEX

// x, y, height and rotation.
attribute vec4 plant;
// Which model, and its reach.
attribute vec2 look;

// A row for each model, which `buildOf` reads.
uniform highp sampler2D builds;
uniform vec2 atlasPixels;
uniform sampler2D coverMap;

const vec4 OUT_OF_SIGHT = vec4(2.0, 2.0, 2.0, 1.0);
// A mesh turns into its card between this share of its range and all of it.
const float TURNING = 0.82;
// The height of a closed stand, in metres.
const float STAND_HEIGHT = 21.0;

struct Build {
  // How far it reaches along x and along y, for a height of 1.
  vec2 radii;
  float bulk;
  int role;
  // The corner of its first view in the atlas, and the side of a view, in pixels.
  vec2 corner;
  float cell;
  int leaves;
};

struct Standing {
  Build build;
  vec3 foot;
  float range;
};

Build buildOf(int model) {
  vec4 size = texelFetch(builds, ivec2(0, model), 0);
  vec4 card = texelFetch(builds, ivec2(1, model), 0);
  return Build(size.xy, size.z, int(size.w), card.xy, card.z, int(card.w));
}

Standing standing() {
  vec3 foot = vec3(plant.xy, groundAt(plant.xy));
  return Standing(buildOf(int(look.x)), foot, distance(eye, foot + vec3(0.0, 0.0, 0.5 * plant.z)));
}

// The model's axes in the world. A rock or a log lies on the slope, as in `shared/landscape/lying.ts`.
mat3 axesOf(Standing it) {
  mat3 turn = mat3(cos(plant.w), sin(plant.w), 0.0, -sin(plant.w), cos(plant.w), 0.0, 0.0, 0.0, 1.0);
  if (it.build.role == ROLE_PLANT) return turn;
  vec2 span = vec2(max(1.0, plant.z * it.build.radii.x), 0.0);
  vec3 up = normalize(vec3(
    groundAt(plant.xy - span) - groundAt(plant.xy + span),
    groundAt(plant.xy - span.yx) - groundAt(plant.xy + span.yx),
    2.0 * span.x));
  vec3 halfway = vec3(up.xy / (1.0 + up.z), 1.0);
  return mat3(vec3(1.0, 0.0, 0.0) - up.x * halfway, vec3(0.0, 1.0, 0.0) - up.y * halfway, up) * turn;
}

// The distance at which a tall tree would need as much detail.
float rangeAsTree(Standing it) {
  return it.range * MESH_STATURES.y / clamp(it.build.bulk * plant.z, MESH_STATURES.x, MESH_STATURES.y);
}

// From 0 for a mesh to 1 for a card.
float cardShare(Standing it) {
  return clamp((rangeAsTree(it) / max(meshRange, 1e-4) - TURNING) / (1.0 - TURNING), 0.0, 1.0);
}

// Half the height of a model's picture from some elevation.
float halfTallOf(Build build, vec3 toViewer) {
  return 0.5 * length(toViewer.xy) + build.radii.y * abs(toViewer.z);
}

// A place in one of a model's views, from -1 to 1 each way, as a place in the atlas.
vec2 inAtlas(Build build, float view, vec2 inView) {
  return (build.corner + build.cell * (vec2(0.5, 0.5 + view) + 0.5 * inView)) / atlasPixels;
}

// Where a point of a plant is once the wind has bent it, and lava has burnt it down. Shadows keep still.
vec3 moved(Standing it, vec3 point) {
  if (it.build.role == ROLE_ROCK) return point;
  vec3 offset = (point - it.foot) * (1.0 - burntAt(plant.xy));
  #ifndef SHADOW
    if (it.build.role == ROLE_PLANT && it.range * pixelAngle < 0.1 * plant.z) {
      float swing = sin(6.2832 * fract(SWAY_FREQUENCY * inversesqrt(plant.z) * seconds) + 7.0 * plant.w);
      vec2 velocity = windAt(plant.xy);
      vec2 lean = velocity * SWAY_LEAN * pow(plant.z, -0.4) * (1.0 + SWAY_SWING * swing);
      lean *= min(1.0, SWAY_MOST_LEAN / max(length(lean), 1e-6));
      float rise = max(offset.z, 0.0) / plant.z;
      offset += plant.z * rise * rise * vec3(lean, -0.6 * dot(lean, lean));
      // Boughs toss the more the farther out they reach.
      vec3 tossing = sin(6.2832 * fract(vec3(0.83, 1.13, 1.37) * seconds) + point.yzx * 9.0 / (2.0 + 0.2 * plant.z));
      offset += tossing * length(offset.xy) * rise * min(0.004 * length(velocity), 0.09);
    }
  #endif
  return it.foot + offset;
}

void passOn(Standing it, vec3 point) {
  float cover = textureLod(coverMap, uvOf(plant.xy), 0.0).b;
  float turns = float(it.build.leaves == LEAVES_DECIDUOUS);
  #if QUALITY >= MEDIUM
    float stand = textureLod(detailMap, plant.xy / STAND_METRES, 0.0).b - 0.5;
  #else
    float stand = 0.0;
  #endif
  vec2 beside = vec2(smoothGroundAt(plant.xy + vec2(cellSize, 0.0)), smoothGroundAt(plant.xy + vec2(0.0, cellSize)));
  vec3 ground = normalize(vec3(it.foot.z - beside, cellSize));
  vec3 toEye = normalize(eye - it.foot - vec3(0.0, 0.0, plant.z));
  vTint = leafTint(stand, fract(plant.w * 31.7) - 0.5, turns) * (0.85 + 0.3 * fract(plant.w * 7.13));
  vPlant = vec4(sunOverTerrain(plant.xy, 0.7 * plant.z), cardShare(it), it.build.radii.y * plant.z, it.build.leaves);
  vStand = vec4(
    cover,
    crownsOverCrowns(toEye, ground, cover),
    crownsAlong(toEye, ground, cover),
    crownsDrawn(it.range, cover));
  vDepth = 1.0 - (point.z - it.foot.z) / max(plant.z, STAND_HEIGHT * cover);
  vTint = mix(vTint, vec3(9.0, 0.9, 0.15), min(4.0 * burntAt(plant.xy), 1.0));
  vPoint = point;
  gl_Position = projected(moved(it, point) - eye);
}

#else

#if QUALITY >= MEDIUM
  const float LEAST_COVERAGE = 0.12;
#else
  const float LEAST_COVERAGE = 0.5;
#endif

// How much of the pixel a cut-out covers. Mipmaps thin it, so its alpha gains a little with each level.
float coverageOf(float alpha, float gain) {
  return clamp(0.5 + 2.6 * (alpha * (1.0 + gain) - 0.48), 0.0, 1.0);
}

// Interleaved gradient noise.
float screenDoor() {
  return fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
}

// How much of a pixel the mesh has, and the card. With multisampling each fades through its samples, and they overlap
// so that no hole opens. Without, they share the pixels out between them.
vec2 crossFade() {
  #if QUALITY >= MEDIUM
    return clamp(1.5 * vec2(1.0 - vPlant.y, vPlant.y), 0.0, 1.0);
  #else
    return screenDoor() < vPlant.y ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
  #endif
}

// Tells green leaves from the wood, twigs and blooms that are pictured among them.
float greennessOf(vec3 albedo) {
  return smoothstep(1.0, LEAST_GREEN, albedo.g / max(albedo.r, 1e-4));
}

// A place on a plant, as a mesh or a card finds it.
struct Spot {
  vec3 albedo;
  vec3 normal;
  float openness;
  // 0 on what is known to be wood.
  float foliage;
  // Where the leaves are, which for a card is not on the card.
  vec3 point;
  // Multiplies the sun.
  float dapple;
};

vec4 shadePlant(Spot spot, float coverage) {
  int leaves = int(vPlant.w + 0.5);
  float leaf = leaves == LEAVES_NONE ? 0.0 : spot.foliage * (leaves == LEAVES_COLOURED ? 1.0 : greennessOf(spot.albedo));
  float depth = clamp(vDepth, 0.0, 1.0);
  // A thinned stand shows its trees to the foot, so they take on the mean light of those that would hide them.
  float inStand = mix(SUN_FLECKS, 1.0, exp(-vStand.y * depth * depth));
  inStand = mix(sunOnCrowns(vStand.z, vStand.y), inStand, vStand.w);
  depth = mix(depthOfCrowns(vStand.z), depth, vStand.w);
  float sky = skyInStand(vStand.x, depth) * skyOverTerrain(vPoint.xy);
  // Every plant's shadow is cast by a card through its trunk. The lift clears that, for all but the far side.
  float lift = leaves == LEAVES_NONE ? 0.9 : mix(0.25, 0.7, leaf);
  float sun = spot.dapple * vPlant.x * sunInShadowMaps(spot.point + lift * vPlant.z * toSun, inStand);
  vec3 light = crownLight(spot.normal, normalize(eye - vPoint), spot.openness, leaf, sun * glareInStand(vStand.x, depth), sky);
  light *= hueInStand(vStand.x, 0.5 * depth);
  return finish(spot.albedo * mix(vec3(1.0), vTint, leaf) * light, vPoint, coverage);
}

#endif
