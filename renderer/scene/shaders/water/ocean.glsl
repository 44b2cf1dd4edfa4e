// The sea in waves, on a grid that is projected from the screen. `standing.glsl` shades it.
// Where the point rests, from the eye.
varying vec2 vResting;

uniform float seaLevel;
// The height that few crests pass, the highest that waves wet the sand, the foam, and the squeeze past which a crest
// is white, in standard deviations.
uniform vec4 seaLook;

#ifdef VERTEX

uniform vec2 gridCells;

// Where the level sea lies under a place on the grid, which runs from 0 to 1 across the view and from its foot to the
// horizon. It is cast from above the crests, and overhangs the view by as far as they can move.
vec2 restingAt(vec2 onGrid) {
  vec3 right = vec3(viewMatrix[0][0], viewMatrix[1][0], 0.0);
  vec2 ahead = vec2(-right.y, right.x);
  vec2 lens = 1.06 / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  float sink = viewMatrix[2][2];
  float pitch = asin(clamp(sink, -1.0, 1.0));
  float above = eye.z - seaLevel;
  float height = max(above, 1.0 + 1.5 * seaLook.x);
  float limit = hasHorizon ? 2.0 * horizonReach() + length(eye.xy) : length(worldSize) + length(eye.xy);
  // Angles below the horizon. Rows gather towards it, where each spans most.
  float lowest = max(pitch + atan(lens.y), 0.5);
  float highest = max(pitch - atan(lens.y) - 1.5 * seaLook.x / max(above, 30.0 * seaLook.x + 1.0), atan(height, limit));
  float nearness = 1.0 - onGrid.y;
  float dip = mix(highest, lowest, nearness * mix(1.0, nearness, 0.6 * clamp(1.0 - 6.0 * highest, 0.0, 1.0)));
  float reach = height / tan(dip);
  float depthInView = max(reach * cos(pitch) + height * sink, 0.3 * height);
  float overhang = 2.5 * seaLook.x + 3.0 * (height - max(above, 0.0));
  return ahead * (reach - overhang * nearness * nearness * nearness) + right.xy * (2.0 * onGrid.x - 1.0) * (lens.x * depthInView + overhang);
}

void main() {
  vec2 resting = restingAt(position.xy);
  float cell = max(
    distance(resting, restingAt(position.xy + vec2(1.0 / gridCells.x, 0.0))),
    distance(resting, restingAt(position.xy - vec2(0.0, 1.0 / gridCells.y))));
  vec2 limit = hasHorizon ? vec2(horizonReach()) : 0.5 * worldSize;
  vResting = clamp(eye.xy + resting, -limit, limit) - eye.xy;
  vec3 offset = seaAt(vResting, cell).offset;
  // At a cut edge the surface has to meet its wall.
  vec2 inside = limit - abs(eye.xy + vResting);
  offset *= smoothstep(0.0, 1.0 + 4.0 * seaLook.x, min(inside.x, inside.y)) * swellAt(eye.xy + vResting);
  vPoint = vec3(eye.xy + vResting, seaLevel) + offset;
  vPresence = 1.0;
  float eyeAbove = abs(eye.z - seaLevel);
  gl_Position = broughtForward(vPoint, liftedBy(WET_HEIGHT + seaLook.y, eyeAbove) + 0.6 * pastCoarseGround(2.0 * eyeAbove));
}

#else

struct Breakers {
  float foam;
  // How far above the level sea the sand is wet.
  float runUp;
  // The thin top of a wave, which light comes through.
  float crest;
};

// Foam is lace that lies on the water and is carried with it. The more there is, the more of its holes close.
float laced(float amount, vec2 place, float footprint) {
  float lace = 0.45 * patternAt(place / 19.0, footprint / 19.0).b + 0.4 * patternAt(place.yx / 4.7, footprint / 4.7).b;
  lace += 0.5 * textureLod(detailMap, place / 83.0, log2(footprint * 3.0)).b - 0.25 + 0.15 * MEAN_LACE;
  float blurred = smoothstep(0.15, 2.5, footprint);
  return mix(smoothstep(0.0, 0.4, lace - 0.78 + amount), amount * amount * (3.0 - 2.0 * amount), blurred) * smoothstep(0.0, 0.12, amount);
}

// Adds the waves to the ripples.
Breakers addSea(inout Ripples ripples, float depth, float footprint) {
  vec2 place = eye.xy + vResting;
  Sea sea = seaAt(vResting, SEA_BLUR * footprint);
  float swell = swellAt(place);
  ripples.slope += mix(0.3, 1.0, swell) * sea.slope / max(1.0 - sea.squeeze, 0.45);
  ripples.variance += 0.6 * sea.variance;

  float open;
  vec4 surf = shoreAt(place, 0, open);
  float patches = textureLod(detailMap, (place - 0.2 * windTravel) / 410.0, log2(footprint * 0.6)).b - 0.5;
  // Where the trains that make them are too fine to see, patches of the sea stand in for whitecaps.
  float sharpness = sea.squeeze * inversesqrt(sea.squeezeVariance + 2e-4) + 3.0 * patches;
  float whitecap = 0.6 * smoothstep(seaLook.w - 0.9, seaLook.w + 1.1, sharpness) * smoothstep(0.0, 0.012, sea.squeezeVariance + sea.variance);

  // A breaker's foam begins just before its crest, and dies away behind it.
  float behind = fract(0.06 - atan(sea.surge.y, sea.surge.x + 1e-9) / 6.2832);
  float strength = smoothstep(0.25, 1.1, length(sea.surge) * inversesqrt(sea.surgeVariance) + 1.2 * patches);
  float line = mix(0.3, smoothstep(0.0, 0.05, behind) * exp(-3.6 * behind) * (0.35 + 0.9 * strength), sea.surgeSeen);
  float breaking = surf.x * (1.0 - open);
  float white = breaking * (0.26 * breaking + 1.15 * line) + 0.55 * breaking * exp(-6.0 * max(depth, 0.0));
  float foam = laced(swell * min(max(whitecap, white * sqrt(seaLook.z / 0.6)), 1.0), place, footprint);
  return Breakers(foam, surf.y, smoothstep(0.1, 1.1, sea.offset.z / (0.1 + seaLook.x) + 0.6 * sea.squeeze));
}

#endif
