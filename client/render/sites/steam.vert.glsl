// The centre and the radius.
in vec4 puff;
// Opacity, tone, a place in the noise, and the metres that it is seen from.
in vec4 look;

out vec2 vCorner;
out vec4 vColour;
out vec3 vShaded;
out float vSeed;

// A plume has faded before another site can be the nearest.
const float FADE_SHARE = 0.73;

void main() {
  vec3 offset = (position * puff.w) * mat3(viewMatrix);
  vec3 world = puff.xyz + offset;
  float metres = distance(puff.xyz, uEye);
  vec3 light = look.y * (uAmbientSky * 1.1 + uLightColour * (0.42 + 0.14 * position.y));
  float opacity = look.x * smoothstep(puff.w * 0.6, puff.w * 2.0, metres) * smoothstep(look.w, look.w * FADE_SHARE, metres);
  vColour = vec4(finish(light, hazeAt(world)), opacity);
  vShaded = finish(light * 0.42, hazeAt(world));
  vCorner = position.xy;
  vSeed = look.z;
  // A puff that is too faint to see costs no pixels.
  gl_Position = toClip(puff.xyz, offset * step(0.004, opacity));
}
