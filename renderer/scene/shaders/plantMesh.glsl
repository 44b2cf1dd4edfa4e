// A plant's own triangles. With BAKING defined, it is drawn once, unlit, for its impostor.
varying vec3 vNormal;
// Less light reaches the inside and the bottom of a crown.
varying float vOpenness;

#ifdef VERTEX

uniform float crownRadius;

void main() {
  vUv = uv;
  vOpenness = mix(0.5, 1.1, min(1.0, 0.62 * length(position.xy) / crownRadius + 0.62 * max(position.z, 0.0)));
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

void main() {
  vec4 texel = texture(picture, vUv);
  if (isCutAway(texel.a)) discard;
  #ifdef BAKING
    gl_FragColor = vec4(texel.rgb * vOpenness, 1.0);
  #else
    gl_FragColor = shadePlant(texel.rgb * vOpenness, normalize(vNormal));
  #endif
}

#endif
