// What stands between a place and the sun: mountains and clouds.

// The height above the ground from which the whole sun is seen, the depth of the penumbra, and the open sky.
uniform sampler2D reliefMap;
// Its north-west corner and its texture coordinates a metre, and the side of a texel, which is the unit of its lengths.
uniform vec4 reliefPlacing;
uniform float reliefTexel;
// The sky's colours in one corner, and in alpha a tiling field that is high where clouds form.
uniform sampler2D skyMap;
uniform vec3 toSun;
// The clouds' base and depth in metres, tiles of their field a metre, and the field's value at their edge.
uniform vec4 cloudLayer;
uniform float cloudShade;

vec2 cloudUvOf(vec2 place) {
  return (place - windTravel) * cloudLayer.z * mat2(0.88, 0.47, -0.47, 0.88);
}

// Above zero within a cloud, and about 0.5 in the heart of a large one.
float cloudAt(vec2 uv) {
  return textureLod(skyMap, uv, 0.0).a - cloudLayer.w;
}

// Shadows fall as they would on level ground of middling height, which spares looking the height up.
float sunThroughClouds(vec2 place) {
  vec2 overhead = place + toSun.xy * (cloudLayer.x - 0.5 * (heightRange.x + heightRange.y)) / max(toSun.z, 0.05);
  return 1.0 - cloudShade * smoothstep(0.0, 0.16, cloudAt(cloudUvOf(overhead)));
}

vec3 reliefAt(vec2 place) {
  return textureLod(reliefMap, (place - reliefPlacing.xy) * reliefPlacing.zw, 0.0).rgb;
}

// The map's shade dies away just past the world's edge.
float pastRelief(vec2 place) {
  vec2 past = abs(place) / worldSize - 0.5;
  return clamp(50.0 * max(past.x, past.y), 0.0, 1.0);
}

// How much of the sun clears the mountains and the clouds, some height above the ground.
float sunOverTerrain(vec2 place, float aboveGround) {
  vec3 relief = reliefAt(place);
  float hidden = smoothstep(0.0, 1.0, (relief.r - aboveGround / reliefTexel) / relief.g);
  return (1.0 - hidden * (1.0 - pastRelief(place))) * sunThroughClouds(place);
}
