// A plant as one card, showing the baked view nearest to the viewer's elevation. With SHADOW defined, the viewer
// is the sun. The atlas has MODELS columns and VIEWS rows, from level to straight down.
varying vec3 vNormal;

#ifdef VERTEX

uniform float crownRadii[MODELS];

void main() {
  vec3 foot = footOfPlant();
  float range = distance(eye, foot);
  // Plants leave one by one with distance, each shrinking away, while the canopy's tint comes in beneath them.
  float presence = clamp(5.0 * (1.2 * plantsShown(range) - fract(plant.w * 3.7)), 0.0, 1.0);
  float height = plant.z * presence * pow(look.y, 0.3);
  float radius = plant.z * presence * look.y * crownRadii[int(look.x)];
  vec3 centre = foot + vec3(0.0, 0.0, 0.5 * height);

  #ifdef SHADOW
    vec3 toViewer = toSun;
  #else
    vec3 toViewer = normalize(eye - centre);
  #endif
  vec3 right = normalize(vec3(-toViewer.y, toViewer.x, 0.0) + vec3(1e-6, 0.0, 0.0));
  vec3 up = cross(toViewer, right);
  float elevation = asin(clamp(toViewer.z, 0.0, 1.0));
  float halfTall = 0.5 * height * cos(elevation) + radius * sin(elevation);

  float mirror = fract(plant.w * 1.9) < 0.5 ? -1.0 : 1.0;
  vec2 cell = vec2(look.x, round(elevation / radians(90.0) * float(VIEWS - 1)));
  vUv = (cell + 0.5 + 0.5 * position.xy * vec2(mirror, 1.0)) / vec2(MODELS, VIEWS);
  vNormal = 1.3 * position.x * right + 0.6 * position.y * up + 0.5 * toViewer + vec3(0.0, 0.0, 0.4);
  passOn(centre + FRAME_MARGIN * (position.x * radius * right + position.y * halfTall * up), height);

  #ifndef SHADOW
    if (range < meshRange) gl_Position = OUT_OF_SIGHT;
  #endif
}

#else

void main() {
  vec4 texel = texture(picture, vUv);
  float coverage = coverageOf(texel.a, 0.05);
  if (coverage < LEAST_COVERAGE) discard;
  #ifdef SHADOW
    gl_FragColor = vec4(1.0);
  #else
    // The atlas is baked over transparent black, which filtering mixes in.
    gl_FragColor = shadePlant(texel.rgb / texel.a, normalize(vNormal), coverage);
  #endif
}

#endif
