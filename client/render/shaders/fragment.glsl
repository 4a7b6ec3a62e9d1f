out vec4 outColour;

// An even scatter of thresholds, 0 to 1, for fading by discarding pixels and for hiding bands.
float dither() {
  return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}
