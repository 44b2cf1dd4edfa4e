// The surface of a simulated liquid: water, or a SUBSTANCE such as mud. With DEPTH defined it only hides what lies behind it.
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
  gl_Position = broughtForward(vPoint, 0.0005);
}

#elif defined(DEPTH)

void main() {
  if (vShare < 1.0) discard;
  gl_FragColor = vec4(0.0);
}

#else

// Its colour and its roughness, and how much light gets through it.
uniform vec4 substance;
uniform float clarity;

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
    // Light that has gone in comes out all over it, and brightest where it is thin.
    float lit = mix(max(dot(normal, toSun), 0.0), 0.45 + 0.35 * dot(normal, toSun), clarity);
    vec3 body = substance.rgb * (1.0 + 2.5 * lumps) * mix(1.0, 0.55 + 0.9 * exp(-depth / (4.0 * grain.x)), clarity);
    vec3 colour = body * (sunColour * exposure.x * lit + ambientLight(normal) * exposure.y);
    colour = mix(colour, skyReflection(reflect(-toEye, normal) * vec3(1.0, 1.0, 0.5) + vec3(0.0, 0.0, 0.4), substance.a), 0.02 + 0.4 * pow(1.0 - facing, 5.0));
    float sharpness = 2.0 / (substance.a * substance.a * 0.2);
    colour += sunColour * exposure.x * min(0.004 * sharpness, 2.0) * pow(max(dot(normal, normalize(toEye + toSun)), 0.0), sharpness);
    gl_FragColor = finish(colour, vPoint, 1.0 - 0.45 * clarity * facing * exp(-depth / (3.0 * grain.x)));
  #else
    float footprint = footprintAt(vPoint);
    float steep = 1.0 - smoothstep(0.55, 0.92, normal.z);
    // On a face that falls, the lace runs down it.
    vec3 streaked = vec3(vPoint.xy, 0.3 * (vPoint.z + 5.0 * seconds));
    float lace = mix(patternAt(vPoint.xy / (14.0 * grain.x), footprint / (14.0 * grain.x)).b - MEAN_LACE + mottled(vPoint, UP, 40.0 * grain.x), 2.2 * mottled(streaked, normal * vec3(1.0, 1.0, 0.01), 18.0 * grain.x), steep);
    float foam = smoothstep(0.25, 1.1, vWhite + 1.1 * lace * sqrt(vWhite));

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
    vec3 froth = mix(THIN_FOAM, FOAM, foam) * (0.8 + 0.5 * clamp(lace, -0.5, 0.4)) * (sunColour * exposure.x * max(0.45 + 0.45 * dot(normal, toSun), 0.25) + ambientLight(normal));
    water = mix(water, vec4(froth, 1.0), foam);
    gl_FragColor = finish(water.rgb, vPoint, water.a * smoothstep(0.15, 1.0, vShare));
  #endif
}

#endif
