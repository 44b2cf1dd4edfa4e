// Lava's surface between two frames of its film, under a crust of Voronoi scales that ride on its particles.
varying vec3 vPoint;
varying vec3 vNormal;
// From the film's origin.
varying vec2 vPlace;
// Its height over the ground, and its temperature.
varying vec2 vMelt;

uniform float scaleSpacing;

#ifdef VERTEX

// `VERTEX` in `shared/motion/lava.ts`.
attribute vec4 now;
attribute vec4 next;
uniform float frameShare;
uniform vec2 filmOrigin;

void main() {
  // Where a frame has no lava it has no temperature either, and takes the other's.
  vec2 heats = vec2(now.y == 0.0 ? next.y : now.y, next.y == 0.0 ? now.y : next.y);
  vec4 lava = mix(now, next, frameShare);
  vec2 place = filmOrigin + position.xy;
  vec2 by = vec2(0.5 * max(cellSize, scaleSpacing), 0.0);
  vec2 uphill = vec2(smoothGroundAt(place + by) - smoothGroundAt(place - by), smoothGroundAt(place + by.yx) - smoothGroundAt(place - by.yx)) / (2.0 * by.x);
  vMelt = vec2(lava.x / RISES_PER_METRE, mix(heats.x, heats.y, frameShare));
  vNormal = vec3(-uphill - lava.zw / SLOPE_STEPS, 1.0);
  vPlace = position.xy;
  vPoint = vec3(place, groundAt(place) + vMelt.x);
  gl_Position = broughtForward(vPoint, pastCoarseGround(distance(eye, vPoint)));
}

#else

// The number of the scale that is nearest to each texel, over a window with a corner and a side.
uniform sampler2D nearestScales;
uniform highp sampler2D scalePlaces;
uniform vec3 crustWindow;

const vec3 SMOOTH_CRUST = vec3(0.03, 0.029, 0.032);
const vec3 CLINKER = vec3(0.034, 0.026, 0.022);
// Each scale has finer cracks, this many times across.
const float CRAZING = 3.3;

// The glow of a black body, by Wien's law, with its great range of brightness narrowed as the eye narrows it.
vec3 glowOf(float celsius) {
  float red = exp(23600.0 * (1.0 / 1423.0 - 1.0 / (max(celsius, 100.0) + 273.0)));
  return GLOW * pow(vec3(red), GLOW_POWERS);
}

struct Scale {
  vec2 centre;
  vec2 number;
  // In metres.
  float toEdge;
};

Scale scaleAt(vec2 place) {
  vec2 uv = (place - crustWindow.xy) / crustWindow.z;
  vec2 reach = vec2(0.27 * scaleSpacing / crustWindow.z);
  vec2 centres[5];
  Scale scale = Scale(vec2(1e6), vec2(0.0), 0.27 * scaleSpacing);
  for (int i = 0; i < 5; i++) {
    vec2 number = floor(0.5 + 255.0 * textureLod(nearestScales, uv + (i < 4 ? reach * vec2(2 * (i & 1) - 1, (i & 2) - 1) : vec2(0.0)), 0.0).xy);
    centres[i] = texelFetch(scalePlaces, ivec2(number), 0).xy;
    if (distance(place, centres[i]) < distance(place, scale.centre)) scale = Scale(centres[i], number, scale.toEdge);
  }
  for (int i = 0; i < 5; i++) {
    vec2 between = centres[i] - scale.centre;
    if (dot(between, between) > 0.0) scale.toEdge = min(scale.toEdge, dot(0.5 * (centres[i] + scale.centre) - place, normalize(between)));
  }
  return scale;
}

// About how far it is to the edge of a cell of a fixed Voronoi pattern.
float crazingAt(vec2 at) {
  vec2 nearest = vec2(9.0);
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0;
    float range = distance(at, cell + chanceAt(cell).xy);
    nearest = vec2(min(nearest.x, range), min(nearest.y, max(nearest.x, range)));
  }
  return 0.5 * (nearest.y - nearest.x);
}

// The share of a pixel that lies within a crack, blurring to the mean for a pattern of cells that are 1 across.
float inCrack(float toEdge, float halfWidth, float pixel) {
  float sharp = (1.0 - smoothstep(0.0, 2.0 * halfWidth + pixel, toEdge)) * halfWidth / (halfWidth + 0.5 * pixel);
  return mix(sharp, min(3.6 * halfWidth, 1.0), smoothstep(0.12, 0.5, pixel));
}

void main() {
  vec3 toEye = normalize(eye - vPoint);
  vec3 normal = normalize(vNormal);
  vec2 inWindow = abs((vPlace - crustWindow.xy) / crustWindow.z - 0.5);
  float pixel = pixelAngle * distance(eye, vPoint) * inversesqrt(max(dot(normal, toEye), 0.1)) / scaleSpacing;
  pixel = max(pixel, 0.5 * smoothstep(0.42, 0.49, max(inWindow.x, inWindow.y)));
  if (vMelt.x <= 0.0 || outsideWorld(vPoint.xy) > 0.0) discard;

  float fresh = clamp((vMelt.y - SOLID_BELOW) / (1170.0 - SOLID_BELOW), 0.0, 1.2);
  // Its thin edges crust over first, and elsewhere the crust gathers in rafts.
  float rafts = textureLod(detailMap, vPlace / (55.0 * scaleSpacing), log2(pixel * 4.6)).b;
  fresh *= mix(0.35, 1.0, smoothstep(0.0, 0.55 * scaleSpacing, vMelt.x)) * mix(0.45, 1.15, smoothstep(0.3, 0.62, rafts + 0.12 * fresh));
  fresh = min(fresh, 1.05);
  float rough = 1.0 - smoothstep(0.1, 0.7, fresh);
  vec2 wobble = textureLod(detailMap, vPlace / (9.0 * scaleSpacing), 2.0).rg - 0.5;
  Scale scale = scaleAt(vPlace + 0.3 * scaleSpacing * wobble);
  vec4 chance = mix(chanceAt(scale.number), vec4(0.5), smoothstep(0.3, 0.5, pixel));
  // What is drawn on a scale is measured from its particle, and so moves with it.
  vec2 onScale = (vPlace - scale.centre) / scaleSpacing + 37.0 * chance.xy;
  vec4 grain = textureLod(detailMap, onScale / 3.0, log2(pixel * 85.0));
  float toEdge = scale.toEdge / scaleSpacing + 0.1 * (grain.b - 0.5);
  float craze = crazingAt(CRAZING * onScale + 0.5 * (grain.rg - 0.5));

  float width = mix(0.007, 0.085, fresh * fresh) * (0.4 + 1.2 * grain.b);
  float open = max(inCrack(toEdge, width, pixel), 0.5 * inCrack(craze, 0.9 * width * chance.z, CRAZING * pixel));
  // A scale is a skin, which glows itself until it has thickened, and longest at its rim.
  float rim = mix(exp(-9.0 * max(toEdge, 0.0)), 0.4, smoothstep(0.12, 0.5, pixel));
  float chill = mix(640.0, 170.0, min(fresh * fresh * fresh, 1.0)) * (1.0 - 0.35 * rim) * (0.6 + 0.5 * chance.w + 0.4 * grain.a);
  vec3 glow = mix(glowOf(vMelt.y - chill), glowOf(vMelt.y), open);

  float shown = 1.0 - smoothstep(0.2, 0.5, pixel);
  vec2 tilt = (chance.xy - 0.5) * mix(0.25, 0.9, rough) + (grain.rg - 0.5) * mix(0.7, 3.2, rough);
  normal = normalize(normal + vec3(shown * tilt, 0.0));
  vec3 albedo = mix(SMOOTH_CRUST, CLINKER * (0.4 + 1.3 * grain.a), rough) * (0.7 + 0.6 * chance.z);
  albedo *= mix(1.0, smoothstep(-0.03, 0.1, toEdge) * mix(1.0, smoothstep(-0.1, 0.15, craze), rough), shown);
  float sun = sunOverTerrain(vPoint.xy, vMelt.x);
  float gleam = 0.05 * (1.0 - 0.85 * rough) * pow(max(dot(normal, normalize(toEye + toSun)), 1e-4), 24.0);
  vec3 lit = sunColour * sun * (albedo * max(dot(normal, toSun), 0.0) + gleam) + albedo * ambientLight(normal);
  gl_FragColor = finish(lit * (1.0 - open) + glow, vPoint, 1.0);
}

#endif
