// A plant's own triangles. With BAKING defined, it is drawn once, unlit, for its impostor.
varying vec3 vNormal;
// Less light reaches the inside and the bottom of a crown.
varying float vOpenness;

#ifdef VERTEX

attribute float openness;

void main() {
  vUv = uv;
  // Neighbours shade the lower part of a plant too.
  vOpenness = mix(0.16, 1.25, openness * openness) * mix(0.62, 1.0, clamp(position.z, 0.0, 1.0));
  #ifdef BAKING
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  #else
    vec3 foot = footOfPlant();
    mat2 turn = mat2(cos(plant.w), sin(plant.w), -sin(plant.w), cos(plant.w));
    vNormal = vec3(turn * normal.xy, normal.z);
    passOn(foot + plant.z * vec3(turn * position.xy, position.z), plant.z);
    if (distance(eye, foot) >= meshRange) gl_Position = OUT_OF_SIGHT;
  #endif
}

#else

// Leaves and branches part round the camera, which can then pass through a crown and still see.
const float CLEARING = 4.0;

void main() {
  vec4 texel = texture(picture, vUv);
  float coverage = coverageOf(texel.a, 0.1);
  if (coverage < LEAST_COVERAGE) discard;
  #ifdef BAKING
    gl_FragColor = vec4(texel.rgb * vOpenness, 1.0);
  #else
    coverage *= smoothstep(0.8 * CLEARING, CLEARING, distance(eye, vPoint));
    if (coverage < LEAST_COVERAGE) discard;
    gl_FragColor = shadePlant(texel.rgb * vOpenness, normalize(vNormal), coverage);
  #endif
}

#endif
