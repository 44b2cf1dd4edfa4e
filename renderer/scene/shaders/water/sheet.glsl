// What the sheets of standing water share.
varying vec3 vPoint;
varying float vPresence;

// How far above the water, in metres, the ground is wet.
#ifdef SEA
  const float WET_HEIGHT = 0.3;
#else
  const float WET_HEIGHT = 0.16;
#endif
