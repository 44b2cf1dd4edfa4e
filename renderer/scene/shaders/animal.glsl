// An animal that flies, SWIMS or WALKS, the SHADOW of one that walks, or a thing that is ADRIFT.
// The importer's `flocks.py` is its twin.
varying vec3 vPoint;
varying vec3 vNormal;
varying vec4 vCoat;

#ifdef VERTEX

attribute vec3 colours;
attribute vec3 sines;
attribute vec3 cosines;
attribute vec3 leans;
// x, y, z and the phase of its beat; then roll, pitch, yaw and effort.
attribute vec4 place;
attribute vec4 pose;
attribute float size;
attribute float surface;

// A bird is drawn at least this many pixels long, and fainter for it.
const float SHORTEST = 2.6;
// The depth of water, in metres, that hides all but 1/e of a fish.
const float CLEAR_DEPTH = 3.5;

vec3 turned(vec3 point) {
  vec3 c = cos(pose.xyz);
  vec3 s = sin(pose.xyz);
  point.yz = mat2(c.x, s.x, -s.x, c.x) * point.yz;
  point.zx = mat2(c.y, s.y, -s.y, c.y) * point.zx;
  point.xy = mat2(c.z, s.z, -s.z, c.z) * point.xy;
  return point;
}

void main() {
  vec3 centre = place.xyz;
  float range = distance(eye, centre);
  float drawn = size;
  #if defined(WALKS)
    centre.z = groundAt(centre.xy);
  #elif !defined(SWIMS) && !defined(ADRIFT)
    drawn = max(size, SHORTEST * pixelAngle * range / BODY_LENGTH);
  #endif
  float beat = 6.2832 * fract(place.w);
  vPoint = centre + drawn * turned(position + pose.w * (sines * sin(beat) + cosines * cos(beat) + leans));
  vNormal = turned(normal);
  vCoat = vec4(colours, sqrt(size / drawn));
  float forward = 0.0;
  #if defined(SHADOW)
    vPoint.xy -= (vPoint.z - centre.z) * toSun.xy / max(toSun.z, 0.25);
    vPoint.z = groundAt(vPoint.xy) + 0.03;
    forward = 0.001 + pastCoarseGround(range);
  #elif defined(SWIMS)
    // It is drawn over the water, with the depth of the waves above it.
    float depth = max(surface - vPoint.z, 0.0);
    forward = clamp((depth + 0.4) / max(eye.z - vPoint.z, 0.01), 0.0, 0.9);
    vCoat.a = 0.85 * exp(-min(depth * range / max(eye.z - vPoint.z, 0.01), 2.0 * depth + 0.02 * range) / CLEAR_DEPTH);
    vCoat.rgb *= exp(-depth * vec3(0.4, 0.15, 0.15));
    #ifdef ADRIFT
      vCoat *= vec4(0.55, 0.62, 0.62, 0.85 * step(groundAt(centre.xy), centre.z));
    #endif
  #endif
  gl_Position = broughtForward(vPoint, forward);
}

#else

void main() {
  vec3 normal = normalize(vNormal);
  float sun = sunOverTerrain(vPoint.xy, max(vPoint.z - groundAt(vPoint.xy), 0.0)) * sunThroughPlants(vPoint, 0.3);
  #ifdef SHADOW
    gl_FragColor = finish(vec3(0.0, 0.003, 0.008), vPoint, 0.42 * sun);
  #else
    // Feathers and fur let some light round and through.
    float facing = max(0.1 + 0.9 * dot(normal, toSun), 0.1);
    gl_FragColor = finish(vCoat.rgb * (sunColour * sun * facing + ambientLight(normal)), vPoint, vCoat.a);
  #endif
}

#endif
