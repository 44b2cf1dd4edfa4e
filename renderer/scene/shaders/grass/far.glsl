// The far level of long grass: a texture on the ground, which is also the dark floor between the nearer levels.

// Old blades that lie criss-cross on the floor, from 0 to 1.
float thatchAt(vec2 place, float footprint) {
  float shown = resolved(0.02, footprint);
  float thatch = 0.0;
  for (int way = 0; way < 3 && shown > 0.0; way++) {
    vec2 along = vec2(cos(1.1 * float(way)), sin(1.1 * float(way)));
    vec2 bent = place + 0.05 * sin(7.0 * place.yx + float(way));
    float strand = noiseAt(vec3(dot(bent, along) / 0.4, dot(bent, vec2(-along.y, along.x)) / 0.017, 9.0 * float(way))).w;
    thatch = max(thatch, smoothstep(0.12, 0.4, strand) * (0.5 + 0.25 * float(way)));
  }
  return mix(0.35, thatch, shown);
}

vec3 underSward(vec3 lit, Site site, Grain grain, float sun, float sky) {
  #ifdef OUTLAND
    vec2 place = sourceOf(site.point.xy);
  #else
    vec2 place = site.point.xy;
  #endif
  Sward sward = swardAt(place, site.footprint);
  if (sward.density < 0.02) return lit;
  float range = distance(eye, site.point);
  float steepness = max(dot(site.toEye, site.normal), 0.0);
  vec2 bend = bendIn(windAt(site.point.xy));
  // Gusts too small to see would shimmer.
  float sheen = mix(sheenOf(bendIn(wind)), sheenOf(bend), resolved(0.3 * gusts.y, site.footprint));
  // The tips' grain is combed along with them.
  vec3 tips = site.point - vec3(sward.height * bend, 0.0);
  float combed = bandOf(tips, 0.13, site.footprint).w + 0.9 * bandOf(tips.zxy, 0.34, site.footprint).w + 0.5 * bandOf(tips.yzx, 0.9, site.footprint).w;
  float up = mix(0.8, 0.64, sqrt(steepness)) + 0.2 * combed + 0.04 * grain.tussock.w + 0.03 * grain.drift.w;
  up *= mix(0.2 + 0.62 * thatchAt(site.point.xy, site.footprint), 1.0, smoothstep(0.12, 1.1, range / swardReaches.x));
  vec3 albedo = mix(sward.colour, flowerColourAt(place, 0.0), 0.045 * sward.flowers * smoothstep(0.5, 1.0, range / swardReaches.x));
  float cover = 1.0 - exp(-3.5 * sward.density * sward.density / max(steepness, 0.3));
  return mix(lit, swardLight(albedo, sheen, up, site.normal, site.toEye, sun, sky), cover * (1.0 - burntAt(place)));
}
