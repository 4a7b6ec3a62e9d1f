uniform vec4 uRevealed;
uniform vec4 uPressed;

vec3 pushedFrom(vec3 away, float flattened, float reach) {
  float metres = length(away.xz) + 0.01;
  float push = smoothstep(reach, flattened, metres) * smoothstep(2.4, 1.7, abs(away.y));
  return vec3(away.x / metres * 0.85, -0.5, away.z / metres * 0.85) * push;
}

// How the hunter's legs, or a carcass, push aside what grows at `world`: away, and down. At most one unit long.
vec3 treadAt(vec3 world) {
  vec3 trodden = pushedFrom(world - mix(uEye, uRevealed.xyz, uRevealed.w), 0.25, 0.95);
  vec3 pressed = pushedFrom(world - uPressed.xyz, uPressed.w, uPressed.w + 0.9) * step(0.01, uPressed.w);
  return trodden.y < pressed.y ? trodden : pressed;
}
