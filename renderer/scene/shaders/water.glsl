// The sea and lakes, or with RIVER defined, the ribbons of rivers.
varying vec3 vPoint;
// For rivers: -1 to 1 from bank to bank, the share of the ribbon that is water, and the steepness of the bed.
varying vec3 vRiver;

#ifdef VERTEX

attribute vec2 offset;

// Half the width, in pixels, below which a river is drawn fainter instead of thinner.
const float THINNEST = 1.1;

void main() {
  vPoint = position;
  vRiver = vec3(0.0);
  vec3 drawn = position;
  #ifdef RIVER
    vec2 centre = position.xy - offset;
    float bed = groundAt(centre);
    float range = distance(eye, vec3(centre, bed));
    float widening = max(1.0, THINNEST * pixelAngle * range / max(length(offset), 0.01));
    vec2 place = clamp(centre + offset * widening, -0.5 * worldSize, 0.5 * worldSize);
    float bank = groundAt(place);
    vPoint = vec3(place, max(bank, 0.5 * (bank + bed)) + RIVER_LIFT);

    vec2 along = normalize(vec2(-offset.y, offset.x) + 1e-6) * 0.5 * cellSize;
    float steepness = abs(groundAt(centre + along) - groundAt(centre - along)) / cellSize;
    vRiver = vec3(gl_VertexID % 2 == 0 ? -1.0 : 1.0, 1.0 / widening, steepness);
    // Distant terrain is drawn coarser than the bed, so the river comes forward to stay in front of it.
    drawn = mix(vPoint, eye, min(0.012, 0.003 + 0.4 / range));
  #endif
  gl_Position = projectionMatrix * viewMatrix * vec4(drawn, 1.0);
}

#else

void main() {
  vec2 place = vPoint.xy;
  vec4 swell = texture(detailMap, place / vec2(230.0, 140.0)) - 0.5;
  vec4 ripple = texture(detailMap, place.yx / vec2(13.0, 21.0)) - 0.5;
  #ifdef RIVER
    float depth = 5.0 * (1.0 - vRiver.x * vRiver.x);
    float alpha = smoothstep(0.0, 0.22, 1.0 - abs(vRiver.x) + 0.25 * ripple.b * vRiver.y) * mix(0.7, 1.0, vRiver.y);
    float foam = 0.6 * smoothstep(0.1, 0.5, vRiver.z * (1.0 + 2.5 * ripple.b + 2.0 * swell.b));
  #else
    float depth = vPoint.z - texture(heightMap, uvOf(place)).r;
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
    body = mix(0.3 * HORIZON * vec3(0.5, 0.85, 1.0), body, vRiver.y);
  #endif
  float fresnel = 0.035 + 0.6 * pow(1.0 - max(dot(normal, toEye), 0.0), 4.0);
  float glint = pow(max(dot(normal, normalize(toEye + toSun)), 0.0), 400.0);
  vec3 colour = mix(body, skyColour(normalize(mirrored)), fresnel) + 0.8 * sunColour * sun * glint;
  gl_FragColor = finish(mix(colour, 0.5 * light, foam), vPoint, alpha);
}

#endif
