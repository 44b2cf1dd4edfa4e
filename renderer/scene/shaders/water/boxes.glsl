// The boxes in which a simulated liquid takes the place of the world's water. The importer's `boxes.py` is its twin.

// Each one's middle and the cosine and sine of its turn; then half its sides, and the width of its blend, which is zero if unused.
uniform vec4 boxPlacings[MOST_BLENDED];
uniform vec3 boxSizes[MOST_BLENDED];

// How far inside a box a place is. It is negative outside.
float insetIn(int box, vec2 place) {
  vec4 placing = boxPlacings[box];
  vec2 inside = boxSizes[box].xy - abs((place - placing.xy) * mat2(placing.z, placing.w, -placing.w, placing.z));
  return min(inside.x, inside.y);
}

// The world's water stays until the liquid over it is whole, so that the ground never shows between them.
float worldWaterAt(vec2 place) {
  float share = 1.0;
  for (int box = 0; box < MOST_BLENDED; box++) {
    float blend = boxSizes[box].z;
    if (blend > 0.0) share *= 1.0 - smoothstep(0.7 * blend, 1.5 * blend, insetIn(box, place));
  }
  return share;
}

// The sea's waves die down towards a box.
float swellAt(vec2 place) {
  float share = 1.0;
  for (int box = 0; box < MOST_BLENDED; box++) {
    if (boxSizes[box].z > 0.0) share *= smoothstep(0.0, CALM_METRES, -insetIn(box, place));
  }
  return share;
}
