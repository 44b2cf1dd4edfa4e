// Draws a cone at each scale of the crust, so that the depth test leaves every texel with the number of the nearest.
varying vec2 vFromScale;
varying vec2 vNumber;

#ifdef VERTEX

uniform highp sampler2D scalePlaces;
uniform vec3 crustWindow;
uniform float scaleSpacing;

void main() {
  vec2 place = texelFetch(scalePlaces, ivec2(gl_InstanceID % SCALES_ACROSS, gl_InstanceID / SCALES_ACROSS), 0).xy;
  vFromScale = position.xy;
  vNumber = vec2(gl_InstanceID % SCALES_ACROSS, gl_InstanceID / SCALES_ACROSS) / 255.0;
  gl_Position = vec4(2.0 * (place + 2.2 * scaleSpacing * position.xy - crustWindow.xy) / crustWindow.z - 1.0, 0.0, 1.0);
}

#else

void main() {
  gl_FragDepth = 0.5 * dot(vFromScale, vFromScale);
  gl_FragColor = vec4(vNumber, 1.0, 1.0);
}

#endif
