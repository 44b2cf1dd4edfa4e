// A particle, drawn as a SPRITE, a GLOW or a STREAK, in the shape of a PUFF, a DOT, a LEAF or an IMAGE.
varying vec3 vPoint;
varying vec2 vCorner;
flat varying vec4 vTint;
// The quad's axes, its size, and the particle's own random number.
flat varying vec4 vRight;
flat varying vec4 vUp;

#ifdef VERTEX

attribute vec4 place;
attribute vec4 tint;
attribute vec4 motion;
uniform float shutter;
uniform vec2 proportions;

// In pixels. Smaller ones are drawn fainter instead.
const float SMALLEST = 1.8;

void main() {
  vec3 centre = place.xyz;
  float range = distance(eye, centre);
  vec3 toEye = (eye - centre) / range;
  float size = max(place.w, SMALLEST * pixelAngle * range);
  float turn = 6.2832 * motion.w;
  vec3 right = normalize(cross(vec3(0.0, 1e-3, 1.0), toEye));
  vec3 up = cross(toEye, right);
  vec2 sides = size * proportions;
  vTint = tint;
  #if defined(STREAK)
    vec3 trail = shutter * motion.xyz;
    centre -= 0.5 * trail;
    trail -= toEye * dot(trail, toEye);
    up = normalize(trail + 1e-5 * up);
    right = cross(up, toEye);
    sides.y += length(trail);
    vTint.a *= pow(place.w / size, 0.6);
  #else
    vTint.a *= place.w / size;
    #if defined(LEAF)
      float aloft = smoothstep(0.05, 0.5, centre.z - groundAt(centre.xy));
      float tumble = aloft * sin(turn + TUMBLE_PER_METRE * (centre.x + centre.y + centre.z)) * 1.4;
      right = vec3(cos(turn), sin(turn), 0.0);
      up = vec3(-right.y * cos(tumble), right.x * cos(tumble), sin(tumble));
      centre.z += 0.04;
    #elif defined(PUFF)
      vec3 turned = cos(turn) * right + sin(turn) * up;
      up = cross(toEye, right = turned);
    #endif
  #endif
  // One that is about to fill the view fades out, and does not vanish at the near plane.
  vTint.a *= smoothstep(0.15, 0.7, range / place.w) * smoothstep(0.5, 1.5, range);
  vCorner = position.xy;
  vRight = vec4(right, size);
  vUp = vec4(up, motion.w);
  vec3 offset = 0.5 * (position.x * sides.x * right + position.y * sides.y * up);
  vPoint = centre + offset;
  gl_Position = projected(centre - eye + offset);
}

#else

uniform float brightness;
uniform sampler2D picture;

// A glow hides this much of what a sprite would, so that it keeps its colour by day.
const float GLOW_COVER = 0.7;

float within(float core, float rim, float reach) {
  return 1.0 - smoothstep(core, rim, reach);
}

void main() {
  float radius = length(vCorner);
  vec3 toEye = normalize(eye - vPoint);
  vec3 normal = cross(vRight.xyz, vUp.xyz);
  vec3 colour = vTint.rgb;
  float aboveGround = vPoint.z - groundAt(vPoint.xy);
  #if defined(PUFF)
    vec2 uv = 0.13 * vCorner + vUp.w * vec2(37.0, 11.0);
    float billow = texture(detailMap, uv).b - 0.5;
    float shape = within(0.3, 0.95, radius + 1.9 * billow * (0.2 + radius)) * within(0.8, 1.0, radius);
    shape *= smoothstep(0.0, 0.12 * vRight.w, aboveGround);
    normal = normalize(1.4 * (vCorner.x * vRight.xyz + vCorner.y * vUp.xyz) + (0.7 - 2.0 * billow) * toEye);
    colour *= 1.0 - 0.9 * billow;
  #elif defined(LEAF)
    float halfWidth = 0.6 * (1.0 - vCorner.y * vCorner.y) * (1.0 - 0.3 * vCorner.y);
    float shape = smoothstep(0.0, fwidth(vCorner.x), halfWidth - abs(vCorner.x));
    colour *= 0.75 + 0.25 * smoothstep(0.0, 0.1, abs(vCorner.x));
  #elif defined(IMAGE)
    vec4 texel = texture(picture, 0.5 + vec2(0.5, -0.5) * vCorner);
    float shape = texel.a;
    colour *= texel.rgb;
  #elif defined(STREAK)
    float shape = within(0.3, 1.0, abs(vCorner.x)) * smoothstep(-1.0, 0.6, vCorner.y) * within(0.85, 1.0, vCorner.y);
  #elif defined(GLOW)
    float shape = pow(max(1.0 - radius, 0.0), 1.5) * 1.4;
  #else
    float shape = within(0.45, 1.0, radius);
  #endif
  float opacity = min(shape * vTint.a, 1.0);
  if (opacity < 0.002) discard;

  if (brightness > 0.0) colour *= brightness;
  else {
    float sun = sunOverTerrain(vPoint.xy, max(aboveGround, 0.0)) * sunThroughPlants(vPoint, 0.3);
    #ifdef LEAF
      float facing = 0.25 + 0.7 * abs(dot(normal, toSun));
    #else
      float facing = (0.42 + 0.3 * dot(normal, toSun)) * dropletGlow(-toEye);
    #endif
    colour *= sunColour * sun * facing + ambientLight(normalize(normal + vec3(0.0, 0.0, 1.2)));
  }
  vec4 seen = finish(colour, vPoint, opacity);
  gl_FragColor = vec4(seen.rgb * opacity, opacity * (brightness > 0.0 ? GLOW_COVER : 1.0));
}

#endif
