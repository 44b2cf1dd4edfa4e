// The sea and lakes. With RIVER defined, the ribbons of rivers, and with WALL, the sea's cut sides.
varying vec3 vPoint;
// For rivers: -1 to 1 from bank to bank, the share of the ribbon that is water, and the share that is white.
varying vec3 vRiver;
// For rivers: half the width and the distance from the source, in metres, and 1 until it dies away in standing water.
varying vec3 vReach;

#ifdef VERTEX

attribute vec2 offset;
attribute float downstream;
attribute float deepest;
attribute float foam;

// Half the width, in pixels, below which a river is drawn fainter instead of thinner.
const float THINNEST = 1.1;

void main() {
  vPoint = position;
  vRiver = vec3(0.0);
  vReach = vec3(0.0);
  vec3 drawn = position;
  #ifdef RIVER
    vec2 centre = position.xy - offset;
    float range = distance(eye, vec3(centre, position.z));
    float seenHalfWidth = max(length(cross(vec3(offset, 0.0), (eye - position) / range)), 0.45 * length(offset));
    float widening = max(1.0, THINNEST * pixelAngle * range / max(seenHalfWidth, 0.01));
    vec2 place = clamp(centre + offset * widening, -0.5 * worldSize, 0.5 * worldSize);
    // A widened ribbon lies up its banks.
    vPoint = vec3(place, max(position.z, groundAt(place)));
    vRiver = vec3(gl_VertexID % 2 == 0 ? -1.0 : 1.0, 1.0 / widening, foam);
    vReach = vec3(length(offset), downstream, sign(deepest));
    // Seen at a low angle it would still be under a pixel tall and break into dashes, so it is stood on its right
    // edge. Raising whichever edge is farther would twist it shut at every bend.
    vec3 view = (vPoint - eye) / range;
    float thinnest = THINNEST * pixelAngle * range;
    float pitch = abs(view.z);
    // The change is abrupt, since a ribbon that is halfway up can be seen edge on.
    float standing = step(pitch, 0.45) * step(pitch * length(offset), 0.6 * thinnest);
    float lying = pitch * widening * dot(offset, view.xy);
    vec3 raised = vPoint + vec3(0.0, 0.0, standing * (0.8 * thinnest * (1.0 - vRiver.x) - lying));
    // Distant terrain is drawn coarser than the bed, so the river comes forward to stay in front of it.
    drawn = mix(raised, eye, 0.001 + 0.011 * smoothstep(5.0, 60.0, range / cellSize));
  #elif defined(WALL)
    // The foot overlaps the ground's own wall, whose top is drawn coarser from afar.
    if (gl_VertexID % 2 == 1) vPoint.z -= 1.5 * pixelAngle * distance(eye, position);
    drawn = mix(vPoint, eye, 0.001);
  #endif
  gl_Position = projectionMatrix * viewMatrix * vec4(drawn, 1.0);
}

#elif defined(WALL)

void main() {
  vec2 towardsEdge = vPoint.xy / worldSize;
  vec3 normal = abs(towardsEdge.x) > abs(towardsEdge.y) ? vec3(sign(towardsEdge.x), 0, 0) : vec3(0, sign(towardsEdge.y), 0);
  // From within the world, the wall is behind the water's surface.
  if (dot(normal, eye - vPoint) < 0.0) discard;
  vec3 light = ambientLight(normal) + 0.5 * sunColour * (toSun.z + max(dot(normal, toSun), 0.0));
  gl_FragColor = toScreen(withHaze(DEEP_WATER * light, vPoint), 1.0);
}

#else

const vec3 WET_GRAVEL = vec3(0.13, 0.12, 0.09);

void main() {
  vec2 place = vPoint.xy;
  vec4 swell = texture(detailMap, place / vec2(230.0, 140.0)) - 0.5;
  vec4 ripple = texture(detailMap, place.yx / vec2(13.0, 21.0)) - 0.5;
  #ifdef RIVER
    // Streaks are drawn out along the current.
    vec4 streak = texture(detailMap, vec2(vRiver.x * vReach.x, 0.18 * vReach.y) / 6.0) - 0.5;
    float depth = (2.0 + 0.6 * vReach.x) * (1.0 - vRiver.x * vRiver.x);
    float alpha = smoothstep(0.0, 0.25, 1.0 - abs(vRiver.x) - 0.3 * max(streak.b + 0.2, 0.0) * vRiver.y) * mix(0.25, 1.0, sqrt(vRiver.y));
    alpha *= vReach.z * vReach.z;
    float churn = smoothstep(0.2, 0.95, vRiver.z + (1.1 * streak.b + 0.5 * streak.r + 0.4 * ripple.b) * min(1.0, 3.0 * vRiver.z));
    float foam = mix(vRiver.z * vRiver.z, churn * (0.85 + 0.6 * streak.g), vRiver.y);
    ripple = mix(ripple, streak, 0.5);
  #else
    float depth = vPoint.z - smoothGroundAt(place);
    float alpha = smoothstep(0.0, 0.25, depth) * (1.0 - 0.55 * exp(-0.7 * max(depth, 0.0)));
    float foam = 0.0;
  #endif

  vec3 normal = normalize(vec3(0.1 * swell.rg + 0.16 * ripple.rg, 1.0));
  vec3 toEye = normalize(eye - vPoint);
  vec3 mirrored = reflect(-toEye, normal);
  mirrored.z = abs(mirrored.z) + 0.1;
  float sun = sunOverTerrain(place, max(vPoint.z - texture(heightMap, uvOf(place)).r, 0.0)) * sunThroughPlants(vPoint, 0.3);
  vec3 light = sunColour * sun * toSun.z + ambientLight(normal);

  vec3 body = mix(DEEP_WATER, SHALLOW_WATER, exp(-0.16 * max(depth, 0.0))) * light;
  // A river under a pixel wide would be lost against the land, so it takes on more of the sky.
  #ifdef RIVER
    body = mix(0.42 * daylight() * HORIZON * vec3(0.5, 0.8, 1.0), body, 0.96 * vRiver.y);
  #endif
  float fresnel = 0.035 + 0.6 * pow(1.0 - max(dot(normal, toEye), 0.0), 4.0);
  float glint = pow(max(dot(normal, normalize(toEye + toSun)), 0.0), 400.0);
  vec3 colour = mix(body, skyColour(normalize(mirrored)), fresnel) + 0.8 * sunColour * sun * glint;
  #ifdef RIVER
    // Wet gravel shows through the shallows along each bank.
    float shallows = smoothstep(0.55, 0.95, abs(vRiver.x) + 0.7 * swell.b + 0.3 * ripple.b) * vRiver.y * vRiver.y;
    colour = mix(colour, WET_GRAVEL * light, 0.75 * shallows * vReach.z);
  #endif
  gl_FragColor = finish(mix(colour, 0.7 * light, foam), vPoint, alpha);
}

#endif
