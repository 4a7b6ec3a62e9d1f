// The flash's brightness, then the way to it (x, z).
uniform vec3 uLightning;
// How far mist hides the sky, 0 to 1.
uniform float uVeil;

in vec3 vRay;

const float BANK_TOP = 0.3;
const float BOLT_TOP = 0.36;
const vec3 FLASH_COLOUR = vec3(0.7, 0.75, 1.0);

vec3 over(vec3 behind, vec4 layer) {
  return mix(behind, layer.rgb, layer.a);
}

vec3 lightning(vec3 direction) {
  float ahead = saturate(dot(direction.xz, uLightning.yz));
  float aside = direction.x * uLightning.z - direction.z * uLightning.y;
  vec2 jag = textureLod(uNoise2, vec2(direction.y * 1.3, uLightning.y * 5.0), 0.0).rg - 0.5;
  float fork = max(BOLT_TOP * 0.6 - direction.y, 0.0);
  float away = min(abs(aside + jag.x * 0.12), abs(aside + jag.x * 0.12 + fork * (0.45 + jag.y)) * 1.8);
  float bolt = 0.00001 / (away * away + 0.000002) * step(0.5, ahead) * saturate((BOLT_TOP - direction.y) * 14.0);
  return FLASH_COLOUR * uLightning.x * (bolt * step(0.0, direction.y) + 0.3 * square(square(square(ahead))));
}

void main() {
  vec3 direction = normalize(vRay);
  float sunward = saturate(dot(direction, uSunDirection));
  vec3 clear = skyColour(direction);
  vec3 heavens = heavensColour(direction);
  vec3 light = clear;
  if (direction.y > 0.0) {
    light = over(light + heavens, cirrus(direction, sunward));
    if (direction.y < BANK_TOP) light = over(light, cloudBank(direction, sunward));
    light = over(light, cumulus(direction, sunward) * vec4(1.0, 1.0, 1.0, smoothstep(0.0, 0.2 + 0.25 * uOvercast, direction.y)));
    light = mix(light, clear + heavens * 0.1, uVeil * (1.0 - 0.5 * direction.y));
  }
#ifdef DARK
  if (uLightning.x > 0.0) light += lightning(direction);
#endif
  if (uUnderwater > 0.5) light = deepWaterColour(direction);
  outColour = vec4(toDisplay(light) + (dither() - 0.5) / 255.0, 1.0);
}
