// Running water. Its patterns are laid out by travel time, so they go at the river's own speed at every point, are
// drawn out where it quickens, and never stretch any further however long they have run.
#ifndef VERTEX

// The metres of pattern that pass in a second. It has its true proportions where the water runs at this speed.
const float PATTERN_SPEED = 0.75;
// The tint of stones that are always under water.
const vec3 ALGAE = vec3(0.66, 0.74, 0.48);
const vec3 REMOTE_SHEEN = vec3(0.15, 0.24, 0.34);

// A pattern that repeats after some metres, and is carried along by the current.
vec2 carried(float metres) {
  return vec2(PATTERN_SPEED * (vFlow.x - seconds), vChannel.x) / metres;
}

Ripples currentRipples(float white, float footprint) {
  mat2 frame = frameAlong(vec2(vLeft.y, -vLeft.x));
  float steepness = 0.024 + 0.07 * white + 0.06 * white * white;
  Ripples sum = Ripples(vec2(0.0), 0.0, 0.0);
  // The bed holds some waves in place, and they jostle whatever passes through them.
  #if QUALITY >= MEDIUM
    addRipples(sum, vChannel.yx / vec2(11.0, 8.0), frame, 0.6 * steepness, footprint / 9.0);
    sum.lace = 0.0;
  #endif
  vec2 jostle = frame * sum.slope * (0.045 / steepness);
  addRipples(sum, carried(6.1) + jostle / 6.1, frame, steepness, footprint / 6.1);
  #if QUALITY >= MEDIUM
    addRipples(sum, carried(2.3) + jostle / 2.3, frame, 0.6 * steepness, footprint / 2.3);
  #endif
  return sum;
}

// The share of a pixel that is foam: a few threads in a riffle, streaks in rapids, and nearly all of a fall.
float foamAt(float white, float lace, float across, float footprint) {
  float streaks = texture(detailMap, carried(13.0) * vec2(0.5, 1.7)).b - 0.5;
  #if QUALITY >= MEDIUM
    // Foam gathers below the same stones all the time.
    streaks += 0.9 * (texture(detailMap, vChannel.yx / vec2(41.0, 19.0)).b - 0.5);
    streaks += 0.8 * white * (texture(detailMap, carried(5.0) * vec2(0.4, 1.0)).b - 0.5);
  #endif
  float churn = white * (0.95 - 0.17 * white - 0.4 * across * across) + (1.25 * streaks + 0.7 * lace) * min(1.0, 0.3 + 3.0 * white);
  float near = smoothstep(0.15, 1.25, churn);
  return clamp(mix(near, 0.6 * white * white, smoothstep(0.4, 2.5, footprint)), 0.0, 1.0);
}

void main() {
  float footprint = footprintAt(vPoint);
  float white = vFlow.y;
  vec2 banks = abs(betweenBanks(raggedness()));
  float across = max(banks.x, banks.y);
  Ripples ripples = currentRipples(white, footprint);
  float foam = foamAt(white, ripples.lace, across, footprint);

  // From afar a river is given more depth and sheen than it has, or it would be lost against the land.
  float far = smoothstep(0.05, 0.8, footprint / vChannel.z);
  float depth = (0.2 + 1.1 * vChannel.w) * max(1.0 - banks.y * banks.y, 0.0);
  #if QUALITY >= MEDIUM
    // Pools and shoals.
    depth *= 0.4 + 1.2 * smoothstep(0.25, 0.8, texture(detailMap, vPoint.xy / 130.0).b);
  #endif
  depth += 1.6 * far;
  vec2 onBed = vPoint.xy + 0.5 * depth * refracted(vPoint, 1.5 * ripples.slope).xy;
  vec3 bed = GRAVEL * pebblesAt(onBed, footprint) * max(1.0 + 0.5 * ripples.lace, 0.3);
  bed *= mix(vec3(1.0), ALGAE, smoothstep(0.0, 0.25, depth));
  float showsGround = QUALITY == LOW ? 0.0 : smoothstep(0.6, 1.0, across) * (1.0 - far);
  // Broken water faces every way, and most ways lead to the sky.
  float mirrorsLand = 0.86 - 0.86 * smoothstep(0.0, 0.55, white);
  vec4 water = shadeWater(Surface(vPoint, ripples, depth, bed, showsGround, foam, 1.0, mirrorsLand, far));
  vec3 daylit = ambientLight(UP) + 0.7 * sunColour * max(toSun.z, 0.0) * sunOverTerrain(vPoint.xy, 0.0);
  water.rgb = mix(water.rgb, REMOTE_SHEEN * daylit, far * mix(0.85, 0.55, vShare) * (1.0 - foam));

  float cover = 1.0 - smoothstep(0.93 - min(fwidth(across), 0.5), 1.0, across - 0.05 * ripples.lace * vShare);
  cover *= worldWaterAt(vPoint.xy);
  float fade = smoothstep(0.0, 1.0, vFlow.z);
  gl_FragColor = finish(water.rgb, vPoint, water.a * cover * max(fade, foam * vFlow.z) * pow(clamp(vShare, 1e-4, 1.0), 0.24));
}

#endif
