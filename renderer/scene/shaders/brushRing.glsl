// A band of constant width on the screen, laid round the brush's circle on the ground.
varying float vAcross;
varying float vOpacity;

#ifdef VERTEX

// Centre, radius and strength.
uniform vec4 brush;

const float HALF_WIDTH_PIXELS = 2.6;

vec3 onCircle(float angle, float radius) {
  vec2 place = brush.xy + radius * vec2(cos(angle), sin(angle));
  return vec3(place, groundAt(place));
}

// The position holds the angle, the side of the band, and 1 for the inner ring, whose radius shows the strength.
void main() {
  float radius = brush.z * mix(1.0, 0.92 * brush.w, position.z);
  vec3 point = onCircle(position.x, radius);
  vec3 along = onCircle(position.x + 0.02, radius) - onCircle(position.x - 0.02, radius);
  vec3 across = normalize(cross(along, point - eye));
  vAcross = position.y;
  vOpacity = mix(1.0, 0.3, position.z);
  point += position.y * across * HALF_WIDTH_PIXELS * pixelAngle * distance(eye, point);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}

#else

// White with a dark rim, which shows against both snow and forest.
void main() {
  float core = 1.0 - smoothstep(0.25, 0.6, abs(vAcross));
  gl_FragColor = vec4(vec3(core), vOpacity * mix(0.6 * (1.0 - abs(vAcross)), 1.0, core));
}

#endif
