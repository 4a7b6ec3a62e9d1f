uniform vec4 uRevealed;

// How the hunter pushes aside what grows at `world`: away from the legs, and down. At most one unit long.
vec3 treadAt(vec3 world) {
  vec3 away = world - mix(uEye, uRevealed.xyz, uRevealed.w);
  float metres = length(away.xz) + 0.01;
  float push = smoothstep(0.95, 0.25, metres) * smoothstep(2.4, 1.7, abs(away.y));
  return vec3(away.x / metres * 0.85, -0.5, away.z / metres * 0.85) * push;
}
