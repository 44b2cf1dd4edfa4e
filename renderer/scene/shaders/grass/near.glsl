// The near levels of long grass: blades, or with SLICES defined upright pictures of many. Each is made from the chances
// of its cell in a lattice that stays put as the eye moves, and grows out of the ground as the next level sinks into it.
varying vec3 vPoint;
varying vec3 vNormal;
varying vec3 vAlbedo;
varying vec3 vFlower;
// The sheen, the sun and the sky that reach it, and how many flowers it has.
varying vec4 vLook;
// Across it, and along it from the root.
varying vec2 vUv;
// For a slice: the share of its blades that have given way to real ones, and where on it this is, from -1 to 1.
varying float vThinning;
varying float vSide;

#ifdef VERTEX

uniform sampler2D coverMap;
// For each lattice, the coarsest first: its first column and row, and the metres between them.
uniform vec3 lattices[LATTICES];
// `Tread` in `store/trail.ts`.
uniform vec3 treads[MOST_TREADS];
uniform int treadCount;

const float BLADE_WIDTH = 0.013;
const float FLOWER_WIDTH = 0.034;
const float TRAIL_WIDTH = 0.75;

vec2 jointOf(int posture, float along) {
  int first = posture * (BLADE_SEGMENTS + 1) + min(int(along), BLADE_SEGMENTS - 1);
  return mix(POSTURES[first], POSTURES[first + 1], along - min(floor(along), float(BLADE_SEGMENTS - 1)));
}

// The point some share of the way along a blade of length 1.
vec3 bent(vec2 bend, float share) {
  float posture = min(length(bend), 0.999) * float(POSTURE_COUNT - 1);
  float along = share * float(BLADE_SEGMENTS);
  vec2 joint = mix(jointOf(int(posture), along), jointOf(int(posture) + 1, along), fract(posture));
  return vec3(normalize(bend + 1e-6) * joint.x, joint.y);
}

// The walker pushes blades aside, and lays them down the way that it went.
vec2 afterTreading(vec2 bend, vec2 place) {
  float most = 0.0;
  vec2 laid = bend;
  for (int i = 0; i < treadCount; i++) {
    vec3 from = treads[max(i - 1, 0)];
    vec2 stride = treads[i].xy - from.xy;
    float share = clamp(dot(place - from.xy, stride) / (dot(stride, stride) + 1e-6), 0.0, 1.0);
    vec2 aside = place - from.xy - share * stride;
    float pressed = smoothstep(0.0, 0.8, mix(from.z, treads[i].z, share)) * (1.0 - smoothstep(0.4 * TRAIL_WIDTH, TRAIL_WIDTH, length(aside)));
    if (pressed > most) laid = normalize(3.0 * aside + stride / (length(stride) + 0.3) + 1e-6);
    most = max(most, pressed);
  }
  return mix(bend, laid, most);
}

void main() {
  vec3 lattice = lattices[gl_InstanceID / (ACROSS * ACROSS)];
  vec2 cell = lattice.xy + vec2(gl_InstanceID % ACROSS, (gl_InstanceID / ACROSS) % ACROSS);
  vec4 chance = chanceAt(cell + floor(9000.0 * lattice.z));
  vec4 form = chanceAt(cell.yx - 4321.0);
  vec2 place = (cell + 1.6 * chance.xy - 0.3) * lattice.z;
  vec3 foot = vec3(place, groundAt(place));
  vec3 toEye = eye - foot;
  float range = length(toEye);
  gl_Position = projected(-toEye);
  bool isUnseen = any(greaterThan(abs(gl_Position.xy), vec2(gl_Position.w + 3.0 * projectionMatrix[1][1])));
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);

  // Each leaves at a distance of its own, so that no ring shows.
  float reach = LATTICE_REACH * lattice.z * mix(0.62, 1.0, form.w);
  float presence = 1.0 - smoothstep(0.7 * reach, reach, range);
  #ifdef SLICES
    // From above they would show as rows, and the ground's own texture does better.
    presence *= 1.0 - smoothstep(0.26, 0.5, toEye.z / range + 0.1 * form.z);
    vThinning = 1.0 - smoothstep(0.09 * reach, 0.34 * reach, range);
    presence *= step(vThinning, 0.99);
  #endif
  if (isUnseen || presence <= 0.0 || outsideWorld(place) > 0.0) return;
  Sward sward = swardAt(place, 0.5 * lattice.z);
  presence *= smoothstep(0.0, 0.15, 1.15 * sward.density - 0.1 - chance.w) * (1.0 - burntAt(place));
  if (presence <= 0.0) return;

  vec2 blown = bendIn(windAt(place));
  float quiver = sin(6.2832 * fract(QUIVER_FREQUENCY * seconds) + 9.0 * form.z + 1.7 * dot(place, gustFacing));
  vec2 droop = vec2(cos(TURN * form.x), sin(TURN * form.x));
  vec2 right = normalize(vec2(-toEye.y, toEye.x) + 1e-6);
  vec3 albedo = sward.colour;
  #ifdef SLICES
    float share = position.y;
    float tall = sward.height * mix(0.8, 1.15, chance.z) * sqrt(presence);
    vec2 bend = 0.1 * droop + blown * (1.0 + 0.5 * QUIVER_SHARE * quiver);
    vec2 across = normalize(right + 0.55 * droop) * position.x * 0.8 * lattice.z;
    vSide = position.x;
    foot = vec3(place + across, groundAt(place + across));
    vUv = vec2(form.y + position.x * 0.8 * lattice.z / SLICE_METRES, share);
    vLook.w = sward.flowers;
    albedo *= 0.96 + 0.08 * form.y;
    vec3 point = foot + tall * bent(bend, share);
  #else
    bool isFlower = form.y < 0.045 * sward.flowers;
    int joint = int(position.y * float(BLADE_SEGMENTS) + 0.5);
    float tall = sward.height * (isFlower ? mix(0.75, 1.0, chance.z) : mix(0.45, 1.15, chance.z));
    // A flower spends its last two segments on its head.
    float head = FLOWER_WIDTH / tall;
    float share = isFlower && joint > 1 ? 1.0 - 0.5 * head * float(BLADE_SEGMENTS - joint) : position.y * (isFlower ? 2.0 : 1.0);
    float width = isFlower ? (joint == 3 ? FLOWER_WIDTH : joint == 4 ? 0.0 : 0.003) : BLADE_WIDTH * (1.0 - share * share);
    // Those farther off are wider, as they stand for more. None is thinner than a pixel, or it would shimmer.
    width *= isFlower ? max(1.0, 0.2 * pixelAngle * range / BLADE_WIDTH) : max(1.0 + 0.16 * range, 1.2 * pixelAngle * range / BLADE_WIDTH);
    vec2 bend = isFlower ? 0.12 * droop + 0.6 * blown : mix(0.12, 0.55, form.z * form.z) * droop + blown;
    bend = afterTreading(bend + QUIVER_SHARE * quiver * blown, place);
    vec2 across = normalize(right + 0.6 * vec2(-droop.y, droop.x));
    vec3 point = foot + tall * mix(0.35, 1.0, presence) * bent(bend, share) + vec3(0.5 * position.x * width * presence * across, 0.0);
    vUv = vec2(position.x, share * tall / sward.height);
    vLook.w = float(isFlower && joint > 1);
    albedo = mix(albedo * (0.72 + 0.56 * chance.x), STRAW * (0.6 + 0.5 * chance.y), step(1.0 - 0.03 - 0.2 * sward.dryness, form.y) * 0.7);
    albedo *= 1.0 + 0.25 * dot(droop, toSun.xy);
  #endif
  vec2 uphill = vec2(smoothGroundAt(place + vec2(1.0, 0.0)), smoothGroundAt(place + vec2(0.0, 1.0))) - smoothGroundAt(place);
  vNormal = normalize(vec3(-uphill, 1.0));
  vAlbedo = albedo;
  vFlower = flowerColourAt(place, chance.x);
  vLook.xyz = vec3(sheenOf(blown), sunOverTerrain(place, 0.0), textureLod(coverMap, uvOf(place), 0.0).b);
  vPoint = point;
  gl_Position = projected(point - eye);
}

#else

uniform sampler2D slicePicture;

void main() {
  vec3 toEye = normalize(eye - vPoint);
  #ifdef SLICES
    vec4 picture = texture(slicePicture, vUv);
    // Its blades thin out towards its ends, so that it has no edge.
    float coverage = clamp(0.5 + 2.5 * (picture.a - 0.42 - 0.5 * vSide * vSide * vSide * vSide), 0.0, 1.0);
    picture.rgb /= max(picture.a, 0.01);
    if (coverage < (QUALITY == LOW ? 0.5 : 0.1) || picture.r < max(vThinning, 3.0 * abs(vSide) - 2.1)) discard;
    vec3 albedo = mix(vAlbedo * (1.3 - 0.6 * picture.r), vFlower, picture.g * smoothstep(0.0, 0.2, vLook.w - picture.b / max(picture.g, 1e-3)));
    float up = mix(mix(0.38, 1.05, vUv.y), mix(0.66, 0.8, vUv.y), smoothstep(0.05, 0.22, toEye.z) * smoothstep(0.5, 1.2, distance(eye, vPoint) / swardReaches.x));
  #else
    float coverage = 1.0;
    vec3 albedo = mix(vAlbedo * (1.0 + 0.14 * vUv.x), vFlower, step(0.999, vLook.w));
    float up = mix(mix(0.1, 0.45, min(distance(eye, vPoint) / swardReaches.x, 1.0)), 1.0, min(vUv.y * 1.15, 1.0));
  #endif
  vec2 forest = vec2(vLook.z, 0.0);
  float sun = vLook.y * sunThroughForest(vPoint, vNormal, forest);
  vec3 lit = swardLight(albedo, vLook.x, up, vNormal, toEye, sun, skyOverTerrain(vPoint.xy) * skyThroughPlants(forest));
  gl_FragColor = finish(lit * hueInStand(forest.x, 1.0), vPoint, coverage);
}

#endif
