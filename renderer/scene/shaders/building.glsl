// The pieces of buildings, or their SHADOW. `shared/buildings/buildingMesh.ts` is its twin.
varying vec3 vFromEye;
flat varying vec4 vFinish;
varying vec3 vNormal;
flat varying float vChance;

#ifdef VERTEX

attribute vec4 ownFinish;
attribute float isPainted;
attribute vec3 origin;
attribute vec3 across;
attribute vec3 upwards;
attribute vec3 outwards;
attribute vec4 shapeFinish;
attribute float part;

void main() {
  bool isFace = part < 0.0;
  vec3 at = position;
  if (isFace) at.x = mix(at.x, mix(outwards.x, outwards.y, at.x), at.y);
  vec3 offset = mat3(across, upwards, outwards) * at;
  #ifdef SHADOW
    gl_Position = projectionMatrix * viewMatrix * vec4(origin + offset, 1.0);
  #else
    vFromEye = origin - eye + offset;
    vNormal = normalize(mat3(cross(upwards, outwards), cross(outwards, across), cross(across, upwards)) * normal);
    vFinish = isPainted > 0.5 ? shapeFinish : ownFinish;
    vChance = fract(dot(origin, vec3(1.37, 2.71, 0.93)));
    gl_Position = projected(vFromEye);
  #endif
}

#elif defined(SHADOW)

void main() {
  gl_FragColor = vec4(1.0);
}

#else

uniform highp sampler2DArray pictures;

void main() {
  vec3 point = eye + vFromEye;
  float range = length(vFromEye);
  vec3 toEye = -vFromEye / range;
  vec3 normal = normalize(vNormal);
  vec3 level = abs(normal.z) > 0.999 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(-normal.y, normal.x, 0.0));
  vec2 metres = vec2(dot(point, level), -dot(point, cross(normal, level)));
  if (!gl_FrontFacing) normal = -normal;

  vec3 albedo = min(TINT * vFinish.rgb, 1.0) * texture(pictures, vec3(metres / PICTURE_METRES, vFinish.a)).rgb;
  float aboveGround = max(0.0, point.z - groundAt(point.xy));
  // Stains run down walls, and damp creeps up them.
  albedo *= 0.72 + 0.56 * texture(detailMap, metres / vec2(17.0, 43.0)).b;
  albedo *= mix(0.7, 1.0, smoothstep(0.0, 1.3, aboveGround));

  float sun = sunOverTerrain(point.xy, aboveGround) * sunThroughPlants(point + (0.06 + 0.003 * range) * normal, 0.1);
  vec3 colour = albedo * (sunColour * sun * max(dot(normal, toSun), 0.0) + ambientLight(normal) * skyOverTerrain(point.xy));
  if (abs(vFinish.a - GLASS) < 0.5) {
    // No two panes are quite in line.
    vec3 mirrored = reflect(-toEye, normalize(normal + vec3(0.0, 0.0, 0.12 * vChance)));
    float fresnel = 0.07 + 0.1 * vChance + 0.7 * pow(1.0 - abs(dot(normal, toEye)), 5.0);
    colour += fresnel * mix(0.4 * ambientLight(mirrored), skyColour(mirrored), smoothstep(-0.1, 0.1, mirrored.z));
  }
  gl_FragColor = finish(colour, point, 1.0);
}

#endif
