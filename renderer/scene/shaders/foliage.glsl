// A stand of trees as a layer of scattered crowns (Beer's law), and the colours of its leaves.
// Meshes, cards and the canopy on the ground all take their shade and their tint from here.

// The mean colours of the forest's conifers, and of its other trees.
uniform vec3 needleColour;
uniform vec3 leafColour;
// 1 in autumn.
uniform float leavesTurned;
// 1 when the viewer stands in a wood.
uniform float eyeInShade;

// A crown's height over its width.
const float CROWN_ASPECT = 1.7;
// The share of the sun that finds a way through any canopy, as flecks.
const float SUN_FLECKS = 0.13;
// Crowns keep their distance, so they shade each other less than chance would have it: under a level sun, and
// under one overhead. These are fitted to the shadow maps.
const vec2 CROWN_SHYNESS = vec2(1.25, 0.4);
// The repeat of the pattern in which stands differ.
const float STAND_METRES = 3100.0;
const vec3 GOLD = vec3(0.33, 0.21, 0.03);
const vec3 RUSSET = vec3(0.19, 0.068, 0.025);

// How many crowns a ray meets, on average, on its way through a stand on ground with some normal.
float crownsAlong(vec3 ray, vec3 ground, float cover) {
  float silhouette = length(vec2(ray.z, CROWN_ASPECT * length(ray.xy)));
  return -log(1.0 - 0.93 * cover) * silhouette * ground.z / max(dot(ray, ground), 0.06);
}

// The crowns that shade what is seen. With the sun at the viewer's back, each crown hides its own shadow.
float crownsToSun(vec3 toEye, vec3 ground, float cover) {
  float behind = max(dot(toEye, toSun), 0.0);
  return crownsAlong(toSun, ground, cover) * (1.0 - 0.65 * pow(behind, 12.0));
}

float crownsOverCrowns(vec3 toEye, vec3 ground, float cover) {
  return mix(CROWN_SHYNESS.x, CROWN_SHYNESS.y, toSun.z) * crownsToSun(toEye, ground, cover);
}

// The mean sun on the crowns that are in sight, when both the view and the sun die away with depth.
float sunOnCrowns(float toEye, float toLight) {
  toEye += 1e-3;
  float lit = toEye / (toEye + toLight) * (1.0 - exp(-toEye - toLight)) / (1.0 - exp(-toEye));
  return mix(SUN_FLECKS, 1.0, lit);
}

// The mean depth of those crowns, from 0 at the treetops to 1 on the ground.
float depthOfCrowns(float toEye) {
  return inversesqrt(2.5 + toEye);
}

// The sky's light at some depth in a stand, with what the leaves scatter down. To an eye that is used to the
// shade, that shade is far brighter than it looks from outside.
float skyInStand(float cover, float depth) {
  return 1.0 + mix(-0.45, 1.35, eyeInShade) * cover * depth;
}

// To that eye, the sun that gets through is brighter too.
float glareInStand(float cover, float depth) {
  return 1.0 + 0.8 * eyeInShade * cover * depth;
}

// Light takes the colour of the leaves that it has come through.
vec3 hueInStand(float cover, float depth) {
  return mix(vec3(1.0), vec3(1.18, 1.0, 0.62), cover * depth);
}

// Multiplies the colour of leaves. `stand` varies slowly over the land and `tree` from crown to crown, both within ±0.5.
vec3 leafTint(float stand, float tree, float broadleaf) {
  vec3 summer = 1.0 + stand * vec3(1.0, 0.65, 0.15) + tree * vec3(0.55, 0.35, 0.1);
  float ripeness = clamp(0.45 + 1.1 * stand + tree, 0.0, 1.0);
  vec3 autumn = mix(mix(1.3 * leafColour, GOLD, min(4.0 * ripeness, 1.0)), RUSSET, smoothstep(0.35, 1.0, ripeness));
  return mix(summer, autumn / leafColour, leavesTurned * broadleaf);
}
