// The ground in its materials.

void main() {
  Site site = siteAt(vPoint, vFromEye);
  Grain grain = grainAt(vPoint, site.footprint);
  Cover cover = coverAt(site, 0.5 * grain.field.yx + 0.4 * grain.drift.zy);
  float sun = min(sunOverTerrain(vPoint.xy, 0.0), site.sunInFocus) * sunThroughForest(vPoint, site.normal, cover.forest);
  float sky = cover.openness * skyOverTerrain(vPoint.xy) * skyThroughPlants(cover.forest);
  vec3 lit = shade(dress(site, grain, cover), site, sun, sky);
  #ifdef SWARD
    lit = underSward(lit, site, grain, sun, sky);
  #endif
  gl_FragColor = finish(underCanopy(lit, vPoint, site.normal, cover.forest, cover.openness), vPoint, 1.0);
}
