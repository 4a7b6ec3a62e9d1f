in vec3 vWorld;
in vec3 vNormal;
in vec4 vHaze;
in float vSolidity;

const vec3 FLASH = vec3(1.0, 0.3, 0.18);
// Eyes give back a little light, so that they read in shade and at night.
const float EYESHINE = 0.3;

// Tips a normal by the slope of a relief, measured between neighbouring pixels.
vec3 bumped(vec3 smoothNormal, float relief, float pixel) {
  vec3 right = transpose(mat3(viewMatrix))[0];
  vec3 up = transpose(mat3(viewMatrix))[1];
  vec3 slope = (right * dFdx(relief) + up * dFdy(relief)) / pixel;
  return normalize(smoothNormal - slope + smoothNormal * dot(slope, smoothNormal));
}

void main() {
  // The metres of skin that this pixel covers.
  float pixel = max(length(dFdx(vRest)), length(dFdy(vRest))) + 1e-6;
  Coat coat = coatOf(vFinishAndDye.x, pixel);
  vec3 albedo = fromSrgb(clamp(coat.colour, 0.0, 1.0));

  Surface surface = matte(albedo, bumped(normalize(vNormal), coat.relief, pixel));
  surface.occlusion = mix(0.3, 1.0, vPattern.y);
  surface.rim = 1.0;
  surface.gloss = coat.gloss;
  surface.translucency = vFinishAndDye.x == FEATHER ? 0.4 : 0.04;
  vec3 light = shade(surface, vWorld);
  if (vFinishAndDye.x == EYE) light += albedo * EYESHINE * (1.0 - vLook.w);
  light += FLASH * (albedo * 2.0 + 0.08) * vLook.z;
  if (vSolidity < dither()) discard;
  outColour = vec4(finish(light, vHaze), 1.0);
}
