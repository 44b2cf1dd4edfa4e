// Spray and foam, or with SUNK defined bubbles and sand, as round points.
varying vec4 vColour;
varying vec3 vPoint;

#ifdef VERTEX

attribute vec4 speck;
uniform mat3 boxAxes;
uniform vec3 boxMiddle;
uniform vec2 grain;
// Of a pool, in which bubbles and sand are drawn over the water, and fade with their depth.
uniform float stillLevel;

void main() {
  int sort = int(speck.w / SPECK_SIZES);
  vPoint = boxMiddle + boxAxes * (speck.xyz / BOX_STEPS - 0.5);
  float range = distance(eye, vPoint);
  float pixels = SPECK_LOOKS[sort].x * grain.x * fract(speck.w / SPECK_SIZES) / (pixelAngle * range);
  gl_PointSize = clamp(pixels, 1.5, 40.0);
  vColour = vec4(SPECK_LOOKS[sort].yzw, min(1.0, pixels / 1.5) * (sort == 1 ? 0.55 : 0.85));
  // Foam lies on the surface, and has to be drawn in front of it.
  gl_Position = broughtForward(vPoint, sort == 1 ? min(0.5, 1.5 * grain.x / range) : 0.0);
  #ifdef SUNK
    float depth = stillLevel - vPoint.z;
    if (depth > 0.0) {
      gl_Position = broughtForward(vPoint, clamp((depth + grain.x) / max(eye.z - vPoint.z, 0.01), 0.0, 0.9));
      vColour *= vec4(exp(-depth * vec3(0.5, 0.12, 0.12)), 0.6 * exp(-0.4 * depth));
    }
    if (sort < 2) gl_Position.z = 2.0 * gl_Position.w;
  #else
    if (sort > 1) gl_Position.z = 2.0 * gl_Position.w;
  #endif
}

#else

void main() {
  float shape = 1.0 - smoothstep(0.2, 0.5, length(gl_PointCoord - 0.5));
  vec3 light = 0.6 * sunColour * sunOverTerrain(vPoint.xy, max(vPoint.z - groundAt(vPoint.xy), 0.0)) + ambientLight(vec3(0.0, 0.0, 1.0));
  gl_FragColor = finish(vColour.rgb * light, vPoint, vColour.a * shape);
}

#endif
