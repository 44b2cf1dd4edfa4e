// Sun, sky, haze and the marks that tools draw: what every fragment goes through.

uniform highp sampler2DShadow plantShadowMap;
uniform mat4 plantShadowMatrix;
// In texture coordinates. Zero when no plant casts a shadow.
uniform float plantShadowTexel;
uniform vec3 sunColour;
uniform float hazeDistance;
uniform bool showsPaint;

const vec3 ZENITH = vec3(0.11, 0.27, 0.72);
const vec3 HORIZON = vec3(0.66, 0.83, 1.08);
const vec3 NADIR = vec3(0.085, 0.12, 0.18);
const vec3 SKY_LIGHT = vec3(0.46, 0.58, 0.82);
const vec3 BOUNCE_LIGHT = vec3(0.24, 0.23, 0.18);

float daylight() {
  return mix(0.45, 1.0, smoothstep(0.0, 0.4, toSun.z));
}

vec3 skyColour(vec3 direction) {
  vec3 above = mix(ZENITH, HORIZON, exp(-5.5 * max(direction.z, 0.0)));
  vec3 sky = mix(NADIR, above, exp(3.4 * min(direction.z, 0.0))) * daylight();
  float sunward = max(dot(direction, toSun), 0.0);
  return sky + sunColour * (0.06 * pow(sunward, 5.0) + 0.16 * pow(sunward, 80.0));
}

vec3 ambientLight(vec3 normal) {
  return mix(BOUNCE_LIGHT, SKY_LIGHT, 0.5 + 0.5 * normal.z) * daylight();
}

// How much of the sun passes the plants. `lift` moves the point sunwards, clear of its own plant.
float sunThroughPlants(vec3 point, float lift) {
  if (plantShadowTexel == 0.0 || plantRange < 1.0) return 1.0;
  vec3 at = 0.5 + 0.5 * (plantShadowMatrix * vec4(point + lift * toSun, 1.0)).xyz;
  float margin = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5));
  if (margin <= 0.0) return 1.0;
  vec3 offset = vec3(0.6, -0.4, 0.0) * plantShadowTexel;
  float lit = 0.5 * (texture(plantShadowMap, at + offset) + texture(plantShadowMap, at - offset));
  return mix(1.0, lit, 0.92 * smoothstep(0.0, 0.12, margin));
}

vec3 withOverlay(vec3 colour, vec2 place) {
  if (showsMask || hasMaskMap) return mix(vec3(0.75, 0.07, 0.05), colour, mix(0.62, 1.0, maskAt(place)));
  float painted = paintAt(place);
  if (showsPaint) return colour * mix(vec3(1.0), vec3(1.4, 1.0, 0.62), painted);
  return mix(colour, painted > 0.5 ? vec3(0.05, 0.2, 0.03) : vec3(0.4, 0.33, 0.16), 1.3 * abs(painted - 0.5));
}

vec4 toScreen(vec3 colour, float alpha) {
  #ifdef TONE_MAPPING
    colour = toneMapping(colour);
  #endif
  return linearToOutputTexel(vec4(colour, alpha));
}

vec3 withHaze(vec3 colour, vec3 point) {
  vec3 view = point - eye;
  vec3 clear = exp(-length(view) / hazeDistance * vec3(0.75, 0.95, 1.3));
  return mix(skyColour(normalize(vec3(view.xy, 0.05 * length(view)))), colour, clear);
}

// A lit surface as it reaches the screen.
vec4 finish(vec3 colour, vec3 point, float alpha) {
  vec4 seen = showsField ? vec4(falseColour(point), alpha) : toScreen(withOverlay(withHaze(colour, point), point.xy), alpha);
  return contourInterval > 0.0 ? vec4(withContours(seen.rgb, point), seen.a) : seen;
}
