varying vec3 vDirection;

#ifdef VERTEX

// One triangle that covers the screen, at the far plane.
void main() {
  vec3 inView = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0);
  vDirection = inView * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}

#else

const float SUN_DISC = 0.99996;

void main() {
  vec3 direction = normalize(vDirection);
  vec3 colour = skyColour(direction) + 8.0 * sunColour * smoothstep(SUN_DISC - 0.00003, SUN_DISC, dot(direction, toSun));
  if (direction.z > 0.0) {
    vec2 overhead = direction.xy / (direction.z + 0.12);
    float cloud = 0.75 * texture(detailMap, overhead * vec2(0.035, 0.06)).b + 0.25 * texture(detailMap, overhead * 0.19).b;
    float thickness = smoothstep(0.52, 0.78, cloud) * smoothstep(0.0, 0.2, direction.z);
    colour = mix(colour, 0.36 * sunColour + 0.8 * HORIZON * daylight(), 0.8 * thickness);
  }
  // Interleaved gradient noise hides the bands of so slow a gradient.
  float dither = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  gl_FragColor = toScreen(colour, 1.0) + vec4(vec3(dither / 255.0), 0.0);
}

#endif
