const vec3 GLOW = vec3(1.0, 0.8, 0.45);

// The light that a pick-up adds: it pulses faintly, and strongly under the player's aim.
vec3 gleam(float glow, vec3 albedo, vec3 world) {
  float pulse = 0.7 + 0.3 * wave(0.5, world.x + world.z);
  // A negative glow is the thing's own light.
  if (glow < 0.0) return albedo * (-glow * (0.8 + pulse));
  return GLOW * (albedo + 0.15) * (glow * pulse * (uAmbientSky.g + 0.1));
}
