// The centre and the radius.
in vec4 puff;
// Opacity, tone, and a place in the noise.
in vec4 look;

out vec2 vCorner;
out vec4 vColour;
out float vSeed;

// The plume has faded before another site can be the nearest.
const vec2 FADE_METRES = vec2(1500.0, 1100.0);

void main() {
  vec3 offset = (position * puff.w) * mat3(viewMatrix);
  vec3 world = puff.xyz + offset;
  float metres = distance(puff.xyz, uEye);
  vec3 light = look.y * (uAmbientSky * 1.1 + uLightColour * (0.42 + 0.14 * position.y));
  float opacity = look.x * smoothstep(puff.w * 0.6, puff.w * 2.0, metres) * smoothstep(FADE_METRES.x, FADE_METRES.y, metres);
  vColour = vec4(finish(light, hazeAt(world)), opacity);
  vCorner = position.xy;
  vSeed = look.z;
  // A puff that is too faint to see costs no pixels.
  gl_Position = toClip(puff.xyz, offset * step(0.004, opacity));
}
