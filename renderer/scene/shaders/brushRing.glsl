// Lines of constant width on the screen, laid round the brush on the ground, and a veil within them.
varying float vAcross;
varying float vOpacity;

#ifdef VERTEX

// Centre, radius, and the share of the radius at which the weight is half.
uniform vec4 brush;
// One for each image in the mirror.
uniform vec2 flips[4];
const int BANDS = 32;
uniform float veil[BANDS + 1];

const float HALF_WIDTH_PIXELS = 2.6;
const float VEIL_OPACITY = 0.4;
const float VEIL = 2.0;

vec3 onCircle(float angle, float radius) {
  vec2 place = flips[gl_InstanceID] * brush.xy + radius * vec2(cos(angle), sin(angle));
  return vec3(place, groundAt(place));
}

// The position holds the angle, the side of the line, and 1 for the inner line.
vec3 onLine() {
  float radius = brush.z * mix(1.0, brush.w, position.z);
  vec3 point = onCircle(position.x, radius);
  vec3 along = onCircle(position.x + 0.02, radius) - onCircle(position.x - 0.02, radius);
  vec3 across = normalize(cross(along, point - eye));
  vAcross = position.y;
  vOpacity = mix(1.0, 0.3, position.z);
  return point + position.y * across * HALF_WIDTH_PIXELS * pixelAngle * distance(eye, point);
}

// The position holds the angle and the number of the circle.
vec3 onVeil() {
  vAcross = 0.0;
  vOpacity = VEIL_OPACITY * veil[int(position.y)];
  return onCircle(position.x, brush.z * position.y / float(BANDS));
}

void main() {
  vec3 point = position.z == VEIL ? onVeil() : onLine();
  if (gl_InstanceID > 0) vOpacity *= 0.6;
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}

#else

// White with a dark rim, which shows against both snow and forest.
void main() {
  float core = 1.0 - smoothstep(0.25, 0.6, abs(vAcross));
  gl_FragColor = vec4(vec3(core), vOpacity * mix(0.6 * (1.0 - abs(vAcross)), 1.0, core));
}

#endif
