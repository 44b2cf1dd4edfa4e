// A plant as one card, showing the baked view nearest to the viewer's elevation. With SHADOW defined, the viewer
// is the sun. In the atlas a model has VIEWS rows, from level to straight down.
varying vec2 vUv;
// The row, whose fraction is the share of the next one, the mipmap level, and a row's height in the atlas.
varying vec3 vView;
// The level direction to the viewer, and -1 if the picture is mirrored.
varying vec3 vFacing;

#ifdef VERTEX

#ifdef SHADOW
  uniform vec2 plantShadowTexel;
#endif

// The part of the way from one view to the next over which they are blended.
const float VIEW_BLEND = 0.2;
// In fewer pixels than this, neighbours in the atlas would run together.
const float LEAST_PIXELS = 6.0;

void main() {
  Standing it = standing();
  Build build = it.build;
  gl_Position = OUT_OF_SIGHT;
  // Its model has yet to come.
  if (build.cell == 0.0) return;
  #ifdef SHADOW
    float size = 1.0;
    vec3 toViewer = toSun;
    float pixel = 2.0 * plantShadowTexel.y / projectionMatrix[1][1];
  #else
    float reach = min(look.y * plantDetail, plantRange);
    float size = sqrt(1.0 - smoothstep(LEAVING * reach, reach, it.range));
    if (size == 0.0 || cardShare(it) == 0.0) return;
    vec3 toViewer = (eye - it.foot - vec3(0.0, 0.0, 0.5 * plant.z)) / it.range;
    float pixel = pixelAngle * it.range;
  #endif
  float height = size * plant.z;
  float radius = height * build.radii.x;
  vec2 level = normalize(toViewer.xy + vec2(1e-6, 0.0));
  // From below, a plant is an upright card with the level view.
  if (toViewer.z < 0.0) toViewer = vec3(level, 0.0);
  vec3 right = vec3(-level.y, level.x, 0.0);
  float mirror = fract(plant.w * 1.9) < 0.5 ? -1.0 : 1.0;
  if (build.role == ROLE_LOG) {
    // A log's card turns about its length, and not about the vertical.
    vec3 along = axesOf(it)[0];
    mirror = dot(along, right) < 0.0 ? -1.0 : 1.0;
    right = mirror * along;
    level = normalize(vec2(right.y, -right.x));
    toViewer = normalize(toViewer - dot(toViewer, right) * right + vec3(0.0, 0.0, 1e-3));
  }
  vec3 up = cross(toViewer, right);
  float halfTall = height * halfTallOf(build, toViewer);
  vec2 corner = FRAME_MARGIN * position.xy;
  // The card leans along the line of sight to lie on the trunk, and from above it rises into the crown.
  float lean = height * toViewer.z * (0.25 * corner.y * height * up.z / halfTall + 0.15 * pow(toViewer.z, 6.0));
  vec3 centre = it.foot + vec3(0.0, 0.0, 0.5 * height);
  vec3 point = centre + corner.x * radius * right + corner.y * halfTall * up + lean * toViewer;

  float row = asin(clamp(toViewer.z, 0.0, 1.0)) / radians(90.0) * float(VIEWS - 1);
  float turnAt = 0.35 + 0.3 * fract(plant.w * 5.3);
  row = floor(row) + clamp(0.5 + (fract(row) - turnAt) / VIEW_BLEND, 0.0, 1.0);
  float texelsPerPixel = 0.5 * build.cell * pixel * inversesqrt(radius * halfTall);
  vView = vec3(row, log2(clamp(texelsPerPixel, 1.0, build.cell / LEAST_PIXELS)), build.cell / atlasPixels.y);
  vUv = inAtlas(build, 0.0, position.xy * vec2(mirror, 1.0));
  vFacing = vec3(level, mirror);
  #ifdef SHADOW
    // Across the sun's rays, and so the same for every plant along one.
    vPoint = vec3(dot(point, right), dot(point, up), pixel);
    gl_Position = projectionMatrix * viewMatrix * vec4(moved(it, point), 1.0);
  #else
    passOn(it, point);
  #endif
}

#else

// Both are baked over zeros, which filtering mixes in, so both are divided by the coverage.
uniform sampler2D cardColours;
uniform sampler2D cardForms;

// The repeat of the gaps that let the sun through, and the level of `detailMap` that leaves SUN_FLECKS of it open.
const float FLECK_METRES = 31.0;
const float FLECK_LEVEL = 0.717;

vec4 pictureIn(sampler2D atlas) {
  vec2 rowStep = vec2(0.0, vView.z);
  #if QUALITY >= MEDIUM
    float row = floor(vView.x + 0.01);
    vec4 lower = textureLod(atlas, vUv + row * rowStep, vView.y);
    if (vView.x - row < 0.01) return lower;
    return mix(lower, textureLod(atlas, vUv + (row + 1.0) * rowStep, vView.y), vView.x - row);
  #else
    return textureLod(atlas, vUv + floor(vView.x + mix(0.001, 0.999, screenDoor())) * rowStep, vView.y);
  #endif
}

void main() {
  vec4 texel = pictureIn(cardColours);
  #ifdef SHADOW
    if (texel.a < 0.5 || textureLod(detailMap, vPoint.xy / FLECK_METRES, 0.0).b > FLECK_LEVEL) discard;
    gl_FragColor = vec4(1.0);
  #else
    float coverage = coverageOf(texel.a, 0.03 * vView.y) * crossFade().y;
    if (coverage < LEAST_COVERAGE) discard;
    vec4 form = pictureIn(cardForms) / texel.a;
    vec3 baked = 2.0 * form.xyz - 1.0;
    vec3 normal = vec3(baked.x * vFacing.z * vec2(-vFacing.y, vFacing.x) - baked.y * vFacing.xy, baked.z);
    vec3 toEye = normalize(eye - vPoint);
    vec3 surface = vPoint + 0.6 * vPlant.z * dot(normal, toEye) * toEye;
    gl_FragColor = shadePlant(Spot(texel.rgb / texel.a, normal, form.a, 1.0, surface, 1.0), coverage);
  #endif
}

#endif
