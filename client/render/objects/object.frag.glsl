in vec3 vWorld;
in vec4 vNormal;
in vec4 vColour;
in vec4 vGrain;
in vec4 vHaze;

const vec3 EMBER_COLOUR = vec3(3.4, 0.62, 0.06);

void main() {
  vec3 facing = normalize(vNormal.xyz);
#ifdef GHOST
  // Unlit, so that it reads the same by day and by night.
  float edge = 1.0 - abs(dot(facing, normalize(vWorld - uEye)));
  outColour = vec4(vColour.rgb * (0.72 + 0.28 * facing.y), 0.5 + 0.35 * edge + 0.06 * wave(0.8, 0.0));
#else
  float streak = noise3(vGrain.xyz).r - 0.5;
  Surface surface = matte(vColour.rgb * (1.0 + streak * vGrain.w * 1.5), facing);
  surface.gloss = vNormal.w;
  surface.rim = 0.6;
  vec3 light = shade(surface, vWorld);
  if (vColour.a > 0.0) {
    vec4 coals = noise3(vWorld * 1.9);
    float heat = 0.7 + 0.3 * wave(0.45, coals.b * TAU);
    light += EMBER_COLOUR * square(saturate(1.0 - coals.g * 2.2)) * heat * vColour.a * coals.r;
  }
  outColour = vec4(finish(light, vHaze), 1.0);
#endif
}
