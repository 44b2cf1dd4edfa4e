// The sea's surface. `shared/motion/ocean.ts` is its twin, and explains it.

// The wave vector, the amplitude, and the phase under the eye now, which is worked out in double precision.
uniform vec4 trains[MOST_TRAINS];
// Where each family's trains end, its greatest lag, and its gain far from the world.
uniform vec3 families[MOST_FAMILIES];
uniform int familyCount;
// The surf, and then each family's shore.
uniform highp sampler2DArray shoreMaps;
// Their north-west corner and their cell.
uniform vec3 shorePlacing;
uniform float choppiness;

struct Sea {
  vec3 offset;
  vec2 slope;
  // How far the surface is gathered in, as it is at a sharp crest, and what is usual for the trains that are seen.
  float squeeze;
  float squeezeVariance;
  // Of the slopes of the trains that have faded.
  float variance;
  // The long waves as one turning vector, which points along x at their crests, and the share of them that is seen.
  vec2 surge;
  float surgeVariance;
  float surgeSeen;
};

// A map's values, and how far past its edge the place is, from 0 to 1.
vec4 shoreAt(vec2 place, int layer, out float open) {
  vec2 samples = vec2(textureSize(shoreMaps, 0).xy);
  vec2 wanted = (place - shorePlacing.xy) * vec2(1.0, -1.0) / shorePlacing.z;
  vec2 at = clamp(wanted, vec2(0.0), samples - 1.0);
  open = min(distance(wanted, at) / (OFFING * max(samples.x, samples.y)), 1.0);
  ivec3 cell = ivec3(min(at, samples - 2.0), layer);
  vec2 within = at - vec2(cell.xy);
  vec4 north = mix(texelFetch(shoreMaps, cell, 0), texelFetch(shoreMaps, cell + ivec3(1, 0, 0), 0), within.x);
  vec4 south = mix(texelFetch(shoreMaps, cell + ivec3(0, 1, 0), 0), texelFetch(shoreMaps, cell + ivec3(1, 1, 0), 0), within.x);
  return mix(north, south, within.y);
}

// `cell` is the width of a cell of the mesh there, or of a pixel.
Sea seaAt(vec2 fromEye, float cell) {
  Sea sea = Sea(vec3(0.0), vec2(0.0), 0.0, 0.0, 0.0, vec2(0.0), 1e-6, 0.0);
  for (int family = 0, i = 0; family < familyCount; family++) {
    float open;
    vec4 shore = shoreAt(eye.xy + fromEye, family + 1, open);
    float gain = mix(shore.y, families[family].z, open);
    for (int end = int(families[family].x); i < end; i++) {
      vec4 train = trains[i];
      float number = length(train.xy);
      float frequency = sqrt(9.81 * number);
      float lag = min(frequency, families[family].y);
      vec2 wave = train.xy + lag * (1.0 - open) * shore.zw;
      float bunched = length(wave);
      float whole = gain * train.z;
      float seen = smoothstep(FADING_CELLS.x, FADING_CELLS.y, 6.2831853 / max(cell * bunched, 1e-9));
      float surging = frequency <= families[family].y ? whole : 0.0;
      sea.variance += 0.5 * whole * whole * bunched * bunched * (1.0 - seen * seen);
      sea.surgeVariance += surging * surging;
      // Not a `continue`, with which Mesa gives wrong sums.
      if (seen > 0.0) {
        float angle = 6.2831853 * fract((dot(train.xy, fromEye) + train.w + lag * shore.x) / 6.2831853);
        vec2 turn = seen * vec2(cos(angle), sin(angle));
        float gathering = choppiness * whole * bunched * bunched / number;
        sea.offset += whole * vec3(-choppiness * turn.y / number * wave, turn.x);
        sea.slope -= whole * turn.y * wave;
        sea.squeeze += gathering * turn.x;
        sea.squeezeVariance += 0.5 * gathering * gathering * seen * seen;
        sea.surge += surging * turn;
        sea.surgeSeen += surging * surging * seen;
      }
    }
  }
  sea.surgeSeen /= sea.surgeVariance;
  return sea;
}
