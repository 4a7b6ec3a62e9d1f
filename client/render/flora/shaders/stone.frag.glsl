in vec3 vWorld;
in vec3 vNormal;
in vec4 vPaint;
in vec4 vLeaf;
in vec4 vHaze;
in float vGloss;
in vec4 vState;

const vec3 MOSS = vec3(0.11, 0.17, 0.035);
const vec3 GLASS_SHEEN = vec3(0.03, 0.022, 0.06);

void main() {
  if (isFadedOut(vState.xy)) discard;
#ifndef SHADOW_PASS
  // Squashed, so that it reads as strata.
  vec4 broad = noise3(vWorld * vec3(0.06, 0.26, 0.06));
  vec4 fine = noise3(vWorld * 0.9);
  float nearness = saturate(1.4 - distance(vWorld, uEye) * 0.04);
  float speckle = (fine.r - 0.5) * nearness;
  Block flake = blockAt(vWorld * vec3(0.35, 1.15, 0.35) + broad.rar * 1.1 + fine.rar * 0.04, distance(vWorld, uEye) * 0.003);
  vec3 facing = normalize(vNormal + flake.luck * 0.22 + (broad.rar - 0.5) * 0.2 + (fine.ara - 0.5) * (0.1 * nearness));

  vec3 albedo = vPaint.rgb * (0.86 + 0.3 * broad.a + 0.2 * flake.luck.x + 0.1 * speckle) * (1.0 - 0.3 * flake.gap);
  float mossiness = vPaint.a * (vNormal.y * 0.8 + 0.3) - noise2(vWorld.xz * 0.09).r * 0.9 - 0.12;
  float moss = smoothstep(0.0, 0.05, mossiness + speckle * 0.06);
  albedo = mix(albedo, MOSS * (0.75 + 0.5 * broad.r + 0.5 * speckle), moss * step(0.01, vPaint.a));

  Surface surface = matte(albedo, facing);
  surface.occlusion = vState.w > 0.0 ? 1.0 : smoothstep(-0.5, 0.5, vState.z);
  surface.gloss = surface.rim = vGloss;
  // Black glass would be a flat hole in a cave, with no sun to glint on its faces.
  vec3 mirrored = reflect(normalize(vWorld - uEye), facing);
  vec3 sheen = GLASS_SHEEN * (vGloss * square(0.5 + 0.5 * sin(mirrored.x * 4.0 + mirrored.y * 5.0 + mirrored.z * 3.0)));
  outColour = vec4(finish(shade(surface, vWorld) + sheen + gleam(vState.w, albedo, vWorld), vHaze), 1.0);
#endif
}
