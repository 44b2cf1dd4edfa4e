// The surface of a simulated liquid: water, the FROTH on it, a SUBSTANCE such as mud, or its SHADOW.
// With DEPTH defined it only hides what lies behind it.
varying vec3 vPoint;
varying vec3 vNormal;
varying float vWhite;
// From 0 at the side of its box, to 1 where the world's water has given way to it.
varying float vShare;

// From shares of the box to metres from its middle, and that middle.
uniform mat3 boxAxes;
uniform vec3 boxMiddle;
// A cell, and the width of the blend at its sides.
uniform vec2 grain;
// Its colour and its roughness, and how much light gets through it.
uniform vec4 substance;
uniform float clarity;

#ifdef VERTEX

attribute vec4 marks;
invariant gl_Position;

void main() {
  vec3 offset = boxAxes * (position - 0.5);
  vPoint = boxMiddle + offset;
  vNormal = mat3(normalize(boxAxes[0]), normalize(boxAxes[1]), vec3(0.0, 0.0, 1.0)) * marks.xyz;
  vWhite = marks.w;
  vec2 inside = (0.5 - abs(position.xy - 0.5)) * vec2(length(boxAxes[0]), length(boxAxes[1]));
  vShare = grain.y > 0.0 ? min(inside.x, inside.y) / grain.y : 2.0;
  #ifdef SHADOW
    // Laid on the ground, only the faces that see the sun are still the right way up.
    vPoint.xy -= max(vPoint.z - groundAt(vPoint.xy), 0.0) * toSun.xy / max(toSun.z, 0.25);
    vPoint.z = groundAt(vPoint.xy) + 0.1 * grain.x;
    gl_Position = broughtForward(vPoint, 0.003);
  #else
    gl_Position = broughtForward(vPoint, 0.0005);
  #endif
}

#elif defined(DEPTH)

void main() {
  if (vShare < 1.0) discard;
  gl_FragColor = vec4(0.0);
}

#elif defined(SHADOW)

void main() {
  vec3 through = 0.04 * clarity * substance.rgb * sunColour;
  gl_FragColor = finish(through + vec3(0.0, 0.003, 0.008), vPoint, 0.45 * sunOverTerrain(vPoint.xy, 0.0));
}

#else

// Noise about zero that holds on a face of any slope.
float mottled(vec3 point, vec3 normal, float metres) {
  vec3 weights = pow(abs(normal), vec3(4.0));
  vec3 at = point / metres;
  return dot(weights, vec3(texture(detailMap, at.yz).b, texture(detailMap, at.xz).b, texture(detailMap, at.xy).b)) / dot(weights, vec3(1.0)) - 0.5;
}

void main() {
  vec3 normal = normalize(vNormal);
  vec3 toEye = normalize(eye - vPoint);
  float depth = max(vPoint.z - groundAt(vPoint.xy), 0.0);
  vec2 exposure = exposureAt(vPoint, depth);
  #ifdef SUBSTANCE
    float lumps = mottled(vPoint, normal, 22.0 * grain.x) * substance.a;
    vec3 bumps = vec3(mottled(vPoint.yzx, normal.yzx, 9.0 * grain.x), mottled(vPoint.zxy, normal.zxy, 9.0 * grain.x), 0.0);
    normal = normalize(normal + 3.0 * substance.a * bumps);
    float facing = max(dot(normal, toEye), 0.0);
    vec3 ambient = ambientLight(normal) * exposure.y;
    vec3 solid = substance.rgb * (1.0 + 2.5 * lumps) * (sunColour * exposure.x * max(dot(normal, toSun), 0.0) + ambient);
    // Light that has gone in is dyed by the length of its path, and is gathered on the side away from the sun.
    float path = (1.0 - exp(-depth / (3.0 * grain.x))) * mix(1.5, 0.8, facing);
    float gathered = smoothstep(-0.2, 0.8, -dot(normal.xy, toSun.xy));
    vec3 dye = pow(substance.rgb, vec3(0.65 + 0.5 * path - 0.35 * gathered));
    vec3 clear = dye * (sunColour * exposure.x * (0.2 + 0.4 * gathered) + 0.6 * ambient) * mix(0.3, 1.0, sqrt(facing));
    vec3 mirror = reflect(-toEye, normal);
    vec3 sky = skyReflection(vec3(mirror.xy, abs(mirror.z) + substance.a), substance.a) * smoothstep(-0.3, 0.1, mirror.z);
    vec3 colour = mix(mix(solid, clear, clarity), sky, 0.02 + mix(0.3, 0.7, clarity) * pow(1.0 - facing, 5.0));
    float sharpness = 2.0 / (substance.a * substance.a * 0.4);
    colour += sunColour * exposure.x * min(0.007 * sharpness, 2.0) * pow(max(dot(normal, normalize(toEye + toSun)), 0.0), sharpness);
    gl_FragColor = finish(colour, vPoint, 1.0 - 0.5 * clarity * sqrt(facing) * exp(-0.9 * path));
  #else
    float footprint = footprintAt(vPoint);
    float steep = 1.0 - smoothstep(0.55, 0.92, normal.z);
    // On a face that falls, the lace runs down it.
    vec3 streaked = vec3(vPoint.xy, 0.3 * (vPoint.z + 5.0 * seconds));
    // The cells of the lace are bent and torn, or they would look like a net.
    vec2 bent = vPoint.xy / (9.0 * grain.x) + 0.5 * vec2(mottled(vPoint, UP, 23.0 * grain.x), mottled(vPoint.yxz, UP, 19.0 * grain.x));
    float lying = 0.6 * (patternAt(bent, footprint / (9.0 * grain.x)).b - MEAN_LACE) + mottled(vPoint, UP, 40.0 * grain.x) + 0.8 * mottled(vPoint, UP, 7.0 * grain.x);
    float lace = mix(lying, 2.2 * mottled(streaked, normal * vec3(1.0, 1.0, 0.01), 18.0 * grain.x), steep);
  #endif
  #if defined(FROTH)
    float foam = smoothstep(0.2, 1.15, vWhite + 1.1 * lace * sqrt(vWhite));
    vec3 froth = mix(THIN_FOAM, FOAM, foam) * (0.8 + 0.5 * clamp(lace, -0.5, 0.4)) * (sunColour * exposure.x * max(0.45 + 0.45 * dot(normal, toSun), 0.25) + ambientLight(normal));
    gl_FragColor = finish(froth, vPoint, pow(foam, 0.7) * smoothstep(0.15, 1.0, vShare));
  #elif !defined(SUBSTANCE)
    // The grid flattens small waves, which are given back some of their slope.
    Ripples ripples = Ripples(-normal.xy * mix(2.2, 1.0, smoothstep(0.0, 0.3, length(normal.xy))) / max(normal.z, 0.5), 0.0, 0.0);
    float breeze = sqrt(length(wind) / 6.0);
    addWaves(ripples, vPoint.xy, 5.3, 0.35, 0.004 + 0.02 * breeze, footprint);
    addWaves(ripples, vPoint.xy, 3.1, -0.5, 0.003 + 0.016 * breeze, footprint);
    vec3 bed = texture(colourMap, uvOf(vPoint.xy)).rgb;
    vec4 level = shadeWater(Surface(vPoint, ripples, depth, bed, 1.0, 0.0, 1.0, 1.0, 0.0));

    // A steep face is a thin wall of water, which the light comes through.
    vec3 light = sunColour * exposure.x * (0.35 + 0.3 * abs(dot(normal, toSun))) + ambientLight(normal) * exposure.y;
    vec3 mirror = reflect(-toEye, normal);
    vec3 face = mix(vec3(0.012, 0.1, 0.095) * light * (1.0 + 0.8 * lace), skyReflection(vec3(mirror.xy, abs(mirror.z)), 0.15), fresnel(abs(dot(normal, toEye))));
    vec4 water = mix(level, vec4(face, 0.88), steep);
    gl_FragColor = finish(water.rgb, vPoint, water.a * smoothstep(0.15, 1.0, vShare));
  #endif
}

#endif
