// A plant's own triangles. With BAKING defined, each instance is one unlit view of it, in its cell of the cards' atlas.
// With SHADOW defined, the viewer is the sun.
varying vec2 vUv;
varying vec3 vNormal;
varying vec3 vColour;
varying float vOpenness;
// How far it takes its own boughs' shadows, which fade out before its detail changes.
varying float vBoughs;
#ifdef BAKING
  varying float vRise;
  varying vec2 vInView;
#endif
// The species, and 1 for foliage or 0 for wood.
varying vec2 vPicture;

#ifdef VERTEX

attribute vec3 colour;
attribute float openness;
attribute float isFoliage;

void main() {
  vUv = uv;
  vOpenness = openness;
  vColour = colour;
  vPicture = vec2(int(look.x) / SHAPES, isFoliage);
  #ifdef BAKING
    float elevation = radians(90.0) * float(gl_InstanceID) / float(VIEWS - 1);
    vec3 toViewer = vec3(0.0, -cos(elevation), sin(elevation));
    vec3 at = position - vec3(0.0, 0.0, 0.5);
    Build build = buildOf(int(look.x));
    vInView = vec2(at.x, dot(at, vec3(0.0, toViewer.z, -toViewer.y))) / vec2(build.radii.x, halfTallOf(build, toViewer));
    vNormal = normal;
    vRise = position.z;
    float depth = -0.5 * dot(at, toViewer) / max(1.0, build.radii.y);
    gl_Position = vec4(2.0 * inAtlas(build, float(gl_InstanceID), vInView / FRAME_MARGIN) - 1.0, depth, 1.0);
  #elif defined(SHADOW)
    Standing it = standing();
    gl_Position = projectionMatrix * viewMatrix * vec4(moved(it, it.foot + plant.z * (axesOf(it) * position)), 1.0);
  #else
    Standing it = standing();
    vBoughs = 1.0 - smoothstep(0.75 * FINEST_RANGE, FINEST_RANGE, rangeAsTree(it));
    mat3 axes = axesOf(it);
    vNormal = axes * normal;
    passOn(it, it.foot + plant.z * (axes * position));
    if (cardShare(it) >= 1.0) gl_Position = OUT_OF_SIGHT;
  #endif
}

#else

uniform highp sampler2DArray barkPictures;
uniform highp sampler2DArray leafPictures;

#ifdef BAKING
  layout(location = 1) out highp vec4 form;
#endif

// Foliage parts round the camera, which can then pass through a crown and still see.
const float CLEARING = 2.5;

// The depth of a furrow, in metres, for each doubling of the bark's brightness.
const float BARK_RELIEF = 0.012;

// The bark's picture stands for its height too (Mikkelsen's bump mapping without a tangent frame).
vec3 roughened(vec3 normal, vec3 bark, float strength) {
  float rise = strength * BARK_RELIEF * log2(bark.g + 0.01);
  vec3 across = cross(dFdy(vPoint - eye), normal);
  vec3 down = cross(normal, dFdx(vPoint - eye));
  float area = dot(dFdx(vPoint - eye), across);
  vec3 slope = (dFdx(rise) * across + dFdy(rise) * down) * sign(area) / max(abs(area), 1e-12);
  return normalize(normal - slope / max(1.0, length(slope)));
}

// A crown's smooth shading already holds the mean of its own shadows, so real ones brighten as well as darken it.
const vec2 SHADED_AND_SUNLIT = vec2(0.3, 1.55);

float sunThroughBoughs() {
  float texel = 2.0 * plantShadowTexel.y / length(vec3(plantShadowMatrices[0][0].y, plantShadowMatrices[0][1].y, plantShadowMatrices[0][2].y));
  vec2 inMap = abs((plantShadowMatrices[0] * vec4(vPoint, 1.0)).xy);
  float sun = mix(SHADED_AND_SUNLIT.x, SHADED_AND_SUNLIT.y, sunInMap(2, 0, vPoint + 4.0 * texel * toSun));
  return mix(sun, 1.0, smoothstep(0.85, 0.98, max(inMap.x, inMap.y)));
}

void main() {
  vec3 at = vec3(vUv, vPicture.x);
  vec4 texel = mix(vec4(texture(barkPictures, at).rgb, 1.0), texture(leafPictures, at), vPicture.y);
  vec2 texels = fwidth(vUv) * vec2(textureSize(leafPictures, 0).xy);
  float coverage = coverageOf(texel.a, 0.07 * log2(max(max(texels.x, texels.y), 1.0)));
  vec3 normal = normalize(vNormal);
  #ifdef BAKING
    if (coverage < 0.5 || vRise < -0.02 || max(abs(vInView.x), abs(vInView.y)) > FRAME_MARGIN) discard;
    gl_FragColor = vec4(texel.rgb * vColour, 1.0);
    form = vec4(0.5 + 0.5 * normal, vOpenness);
  #elif defined(SHADOW)
    if (texel.a < 0.6) discard;
    gl_FragColor = vec4(1.0);
  #else
    float dapple = 1.0;
    #if QUALITY >= MEDIUM
      normal = roughened(normal, texel.rgb, 1.0 - vPicture.y);
      if (vBoughs > 0.0) dapple = mix(1.0, sunThroughBoughs(), vBoughs);
    #endif
    float clearing = min(CLEARING, vPlant.z);
    coverage *= smoothstep(0.7 * clearing, clearing, distance(eye, vPoint) + CLEARING * (1.0 - vPicture.y));
    coverage *= crossFade().x;
    if (coverage < LEAST_COVERAGE) discard;
    gl_FragColor = shadePlant(Spot(texel.rgb * vColour, normal, clamp(vOpenness, 0.0, 1.0), vPicture.y, vPoint, dapple), coverage);
  #endif
}

#endif
