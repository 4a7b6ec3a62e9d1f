uniform vec4 uRevealed;

in vec3 vWorld;
in vec3 vNormal;
in vec4 vPaint;
in vec4 vLeaf;
in vec4 vHaze;
in vec4 vState;

const vec3 MOSS = vec3(0.085, 0.13, 0.03);
// Boughs are larger than ferns, so they go from further away.
const vec2 LENS_METRES = vec2(0.45, 0.9);
const float BOUGH_REACH = 2.4;
// Around the revealed point, plants are gone within the first radius and whole beyond the second.
const vec2 WINDOW_METRES = vec2(0.75, 1.35);

// 0 where a plant would brush the lens or hide the revealed point, 1 elsewhere.
float presence() {
  vec3 ray = vWorld - uEye;
  vec3 sight = uRevealed.xyz - uEye;
  float along = dot(ray, sight) / (dot(sight, sight) + 0.001);
  float aside = length(ray - sight * along) / mix(0.5, 1.0, saturate(along));
  float hiding = (1.0 - smoothstep(WINDOW_METRES.x, WINDOW_METRES.y, aside)) * (1.0 - smoothstep(0.75, 0.95, along));
  vec2 lens = LENS_METRES * mix(1.0, BOUGH_REACH, vLeaf.w * saturate(vState.z - 1.0));
  return min(smoothstep(lens.x, lens.y, length(ray)), 1.0 - hiding * uRevealed.w);
}

vec3 barkColour() {
  vec4 grain = noise2(vec2((vWorld.x + vWorld.z * 0.7) * 1.3, vWorld.y * 0.11));
  float moss = smoothstep(0.0, 0.25, vPaint.a * (0.75 - vState.z * 0.12 - vNormal.z * 0.3) - grain.g * 0.7);
  return mix(vPaint.rgb, MOSS, moss) * (0.25 + 1.6 * grain.r);
}

void main() {
  vec4 picture = mix(vec4(1.0), cutPicture(vLeaf.xyz), vLeaf.w);
#ifdef SHADOW_PASS
  if (picture.a < LEAST_COVER || isFadedOut(vState.xy)) discard;
#else
  if (picture.a < LEAST_COVER || isFadedOut(vec2(min(vState.x, presence()), vState.y))) discard;

  vec3 albedo = vLeaf.w > 0.5 ? vPaint.rgb * picture.rgb : barkColour();
  Surface surface = matte(albedo, normalize(vNormal));
  surface.translucency = vLeaf.w * mix(0.25, 0.62, vLeaf.y);
  // Leaves take the sky's light on both sides, but little reaches those close to the ground.
  surface.occlusion = 1.0 + vLeaf.w * clamp(vState.z * 0.9 - 0.25, -0.25, 0.3);
  vec3 light = shade(surface, vWorld);
  if (vState.w > 0.0) light += gleam(vState.w, albedo, vWorld);
  outColour = vec4(finish(light, vHaze), saturate(picture.a));
#endif
}
