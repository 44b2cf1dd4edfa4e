// The wind at a place. `shared/motion/wind.ts` is its twin, and explains it.

uniform vec2 gustFacing;
// The gustiness, and the size of a gust.
uniform vec2 gusts;
// Two for each puff: its centre and direction, and then its length, radius, speed and action.
uniform vec4 puffs[2 * MOST_PUFFS];
uniform int puffCount;

vec2 blowOf(vec4 placing, vec4 form, vec2 place) {
  vec2 offset = place - placing.xy;
  float range = length(offset);
  int action = int(form.w);
  if (action == BLAST) {
    float past = (range - form.x) / form.y;
    return offset * form.z * exp(-past * past) / (range + 0.25 * form.y);
  }
  if (action == WHIRLWIND) {
    vec2 cores = offset / (WHIRL_CORE * form.y);
    return (vec2(-cores.y, cores.x) - WHIRL_DRAUGHT * cores) * form.z * exp(0.5 - 0.5 * dot(cores, cores));
  }
  float within = length(vec2(dot(offset, placing.zw), dot(offset, vec2(-placing.w, placing.z))) / form.xy);
  return placing.zw * form.z * (1.0 - smoothstep(MASK_CORE, 1.0, within));
}

vec2 windAt(vec2 place) {
  vec2 carried = (place - windTravel) / gusts.y;
  float u = dot(carried, gustFacing);
  float v = dot(carried, vec2(-gustFacing.y, gustFacing.x));
  float gust = dot(GUST_WEIGHT, sin(GUST_ALONG * u + GUST_ACROSS * v + GUST_MEANDER * sin(GUST_TURNS * v)));
  vec2 velocity = wind * max(0.0, 1.0 + gusts.x * gust);
  for (int i = 0; i < puffCount; i++) velocity += blowOf(puffs[2 * i], puffs[2 * i + 1], place);
  return velocity;
}
