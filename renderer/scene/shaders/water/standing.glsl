// Lakes, or with SEA defined the sea. The sheet runs on under the shore, which each pixel finds from the heights.
// With OCEAN defined too, `ocean.glsl` places it and gives it waves.
#if defined(VERTEX) && !defined(OCEAN)

attribute float presence;

void main() {
  #ifdef SEA
    vec2 limit = hasHorizon ? vec2(horizonReach()) : 0.5 * worldSize;
    vPoint = vec3(clamp(clamp(eye.xy, -limit, limit) + position.xy, -limit, limit), position.z);
    vPresence = 1.0;
  #else
    vPoint = position;
    vPresence = presence;
  #endif
  // One share for the whole sheet raises it, for the depth test, to a level plane just over the wet ground.
  float eyeAbove = abs(eye.z - position.z);
  gl_Position = broughtForward(vPoint, liftedBy(WET_HEIGHT, eyeAbove) + 0.6 * pastCoarseGround(2.0 * eyeAbove));
}

#elif !defined(VERTEX)

const float LAP_SECONDS = 4.6;
const vec3 CREST_GLOW = vec3(0.002, 0.026, 0.02);

// Past the world's edge, the ground is that of some place within it.
vec2 soundedPlace(vec2 place) {
  #ifdef SEA
    if (hasHorizon) return sourceOf(place);
  #endif
  return place;
}

// The depth, which is negative under the shore, and the bed's slope.
vec2 sound(vec2 place, float footprint) {
  #if QUALITY >= MEDIUM
    vec2 reach = vec2(max(0.45 * (isInFocus(place) ? focusCell : cellSize), 0.5 * footprint), 0.0);
    vec4 around = vec4(
      smoothGroundAt(place + reach), smoothGroundAt(place - reach),
      smoothGroundAt(place + reach.yx), smoothGroundAt(place - reach.yx));
    // Their mean rounds off the grid's corners, but water may not climb the triangles that are drawn.
    float bed = max(dot(around, vec4(0.25)), groundAt(place) - 0.3 * WET_HEIGHT);
    return vec2(vPoint.z - bed, length(around.xz - around.yw) / (2.0 * reach.x));
  #else
    return vec2(vPoint.z - smoothGroundAt(place), 0.1);
  #endif
}

Ripples windRipples(vec2 place, float depth, float footprint) {
  float breeze = sqrt(length(wind) / 6.0);
  float gust = gustAt(place) * smoothstep(0.0, 2.5, depth);
  Ripples sum = Ripples(vec2(0.0), 0.0, 0.0);
  #ifdef SEA
    float steepness = 0.004 + breeze * mix(0.035, 0.06, gust);
    float swell = (0.006 + 0.035 * breeze) * smoothstep(-1.0, 4.0, depth);
  #else
    // Short of a gale, the water near the eye is kept calm enough to mirror the view.
    gust *= mix(0.25, 1.0, max(smoothstep(40.0, 400.0, distance(eye, vPoint)), smoothstep(8.0, 16.0, length(wind))));
    float steepness = 0.0005 + breeze * mix(0.0022, 0.036, gust * gust);
    float swell = 0.0005 + 0.0016 * breeze;
  #endif
  #ifdef OCEAN
    // Only what is shorter than the shortest train.
    addWaves(sum, place, 7.3, 0.35, steepness, footprint);
    #if QUALITY >= MEDIUM
      addWaves(sum, place, 3.1, -0.5, 0.8 * steepness, footprint);
    #endif
    return sum;
  #elif QUALITY >= MEDIUM
    addWaves(sum, place, 5.3, 0.35, steepness, footprint);
    addWaves(sum, place, 3.1, -0.5, 0.8 * steepness, footprint);
    addWaves(sum, place, 17.0, -0.2, swell + 0.25 * steepness, footprint);
    addWaves(sum, place, 61.0, 0.15, 0.8 * swell, footprint);
    #ifdef SEA
      addWaves(sum, place, 263.0, -0.3, 0.35 * swell, footprint);
    #endif
  #else
    addWaves(sum, place, 29.0, -0.2, 0.018 * breeze + 0.6 * steepness, footprint);
  #endif
  // Most of the slope of open water is in wavelets finer than any of these.
  sum.variance += 4.0 * steepness * steepness * smoothstep(0.03, 1.5, footprint);
  return sum;
}

void main() {
  vec2 place = vPoint.xy;
  vec2 source = soundedPlace(place);
  float footprint = footprintAt(vPoint);
  vec2 sounding = sound(source, footprint);
  float slope = clamp(sounding.y, 0.01, 0.5);
  float depth = sounding.x;
  float blur = max(fwidth(depth), 1e-4);
  Ripples ripples = windRipples(place, depth, footprint);
  vec3 bed = texture(colourMap, uvOf(source)).rgb;
  float foam = 0.0;
  float showsGround = 1.0;

  #if QUALITY >= MEDIUM
    // The waterline wanders by a metre or so, and laps to and fro at its own time in each place.
    float wander = texture(detailMap, place / 47.0).b;
    depth -= slope * 2.2 * wander * (1.0 - smoothstep(0.5, 3.0, footprint));
    float lap = sin(6.2832 * fract(seconds / LAP_SECONDS) + 21.0 * wander);
    float offshore = (depth + lap * min(0.1 * WET_HEIGHT, 0.25 * slope)) / slope;
    float lineWidth = WET_HEIGHT * (0.7 + 0.3 * lap) * min(0.3 + 0.12 * length(wind), 2.0) / sqrt(slope);
    float line = exp(-max(offshore, 0.0) / lineWidth) * min(1.0, 2.0 * lineWidth * slope / blur);
    foam = 0.75 * line * smoothstep(-0.45, 0.5, ripples.lace + 0.6 * line - 0.5);

    float near = 1.0 - smoothstep(0.02, 0.2, footprint);
    vec2 onBed = place + clamp(depth, 0.0, 3.0) * refracted(vPoint, 3.0 * ripples.slope).xy;
    #ifdef SEA
      float stony = 0.12;
    #else
      float stony = smoothstep(0.0, 0.3, depth);
    #endif
    float caustics = max(1.0 + 0.55 * ripples.lace * smoothstep(0.0, 0.5, depth), 0.3);
    bed = mix(bed, mix(bed, GRAVEL, 0.5) * pebblesAt(onBed, footprint), stony) * caustics;
    showsGround -= near * smoothstep(0.0, 0.4, depth);
    float wetHeight = min(WET_HEIGHT, 14.0 * WET_HEIGHT * slope);
    float wet = smoothstep(-wetHeight, -0.45 * wetHeight, depth) * min(1.0, 2.0 * wetHeight / blur);
    depth = offshore * slope;
  #else
    float wet = smoothstep(-WET_HEIGHT, 0.0, depth) * min(1.0, WET_HEIGHT / blur);
  #endif

  float crest = 0.0;
  #ifdef OCEAN
    Breakers breakers = addSea(ripples, depth, footprint);
    foam = max(foam, breakers.foam);
    crest = breakers.crest;
    float overSea = vPoint.z - seaLevel - sounding.x;
    wet = max(wet, (1.0 - smoothstep(0.7, 1.0, overSea / (breakers.runUp + 1e-3))) * min(1.0, breakers.runUp / blur));
  #endif

  float cover = smoothstep(0.0, min(blur, 0.5) + 0.15 * slope, depth);
  float gloss = mix(0.5, 1.0, smoothstep(0.0, 0.8 * slope, depth));
  #ifdef SEA
    float remoteness = 0.0;
  #else
    float remoteness = 0.45 * smoothstep(800.0, 6000.0, distance(eye, vPoint));
  #endif
  vec4 water = shadeWater(Surface(vPoint, ripples, max(depth, 0.0), bed, showsGround, foam, gloss, 1.0, remoteness));
  water.rgb += CREST_GLOW * crest * (1.0 - foam) * (0.5 * sunColour * sunOverTerrain(place, 1.0) + ambientLight(UP));
  gl_FragColor = finishWater(water, vPoint, cover, wet);
  gl_FragColor.a *= smoothstep(0.1, 0.9, vPresence);
  #ifdef OCEAN
    // It writes depth, which dry ground must not be given, and which would hide a liquid that it fades into.
    if (gl_FragColor.a < 0.004 || worldWaterAt(place) < 0.65) discard;
  #else
    gl_FragColor.a *= worldWaterAt(place);
  #endif
}

#endif
