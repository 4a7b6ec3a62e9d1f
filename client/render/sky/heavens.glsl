// What lies beyond the clouds.
uniform vec3 uSunDisc;
uniform float uMoon;
uniform float uStars;
uniform mat3 uStarTurn;

const float SUN_RADIUS = 0.019;
const float MOON_RADIUS = 0.03;
const float STAR_CELLS = 46.0;
const vec3 GALAXY_POLE = vec3(0.72, 0.3, 0.62);

vec3 hash3(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1031, 0.103, 0.0973));
  mixed += dot(mixed, mixed.yxz + 33.33);
  return fract((mixed.xxy + mixed.yxx) * mixed.zyx);
}

// A star keeps its size in pixels, so that it neither vanishes nor swells with the resolution.
vec3 starlight(vec3 direction, float pixel) {
  vec3 turned = uStarTurn * direction;
  vec3 cell = floor(turned * STAR_CELLS);
  vec3 chance = hash3(cell);
  vec3 star = normalize(cell + 0.25 + 0.5 * chance);
  float rank = fract(chance.x * 37.0 + chance.y * 11.0);
  float brilliance = square(square(square(rank)));
  float spot = saturate(1.0 - distance(turned, star) / (max(pixel, 0.0009) * (1.1 + 0.8 * brilliance)));
  // Large pixels share the same light more thinly.
  spot *= min(1.0, 0.0022 / pixel + 0.1);
  float twinkle = 0.8 + 0.2 * wave(0.7, chance.z * 60.0);
  vec3 tint = mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.8, 0.6), chance.z * chance.z);

  float band = saturate(1.0 - square(dot(turned, GALAXY_POLE)) * 14.0);
  vec4 dust = textureLod(uNoise2, turned.xz * 0.5 + turned.y * 0.37, 0.0);
  vec3 galaxy = mix(vec3(0.02, 0.03, 0.06), vec3(0.055, 0.04, 0.07), dust.g) * band * band * square(dust.r * 1.7);
  return tint * spot * spot * twinkle * (rank * (0.04 + 0.2 * band) + brilliance * 1.6) + galaxy;
}

vec3 moonlight(vec3 fromCentre) {
  vec3 east = normalize(cross(uSunDirection, vec3(0.0, 1.0, 0.0)));
  vec2 face = vec2(dot(fromCentre, east), dot(fromCentre, cross(east, uSunDirection))) / MOON_RADIUS;
  float seas = smoothstep(0.38, 0.62, textureLod(uNoise2, face * 0.3 + 0.2, 0.0).a);
  float lit = saturate(dot(vec3(face, sqrt(saturate(1.0 - dot(face, face)))), vec3(0.5, 0.2, 0.84)) * 2.0);
  return vec3(0.95, 1.0, 1.1) * mix(0.42, 1.05, seas) * lit * uMoon;
}

vec3 heavensColour(vec3 direction) {
  vec3 fromCentre = direction - uSunDirection;
  float away = length(fromCentre);
  vec3 light = uSunDisc * smoothstep(0.0, 1.0, (SUN_RADIUS - away) / 0.004 + 0.5);
#ifdef DARK
  float pixel = length(dFdy(direction));
  float onMoon = saturate((MOON_RADIUS - away) / pixel);
  light += starlight(direction, pixel) * uStars * saturate(direction.y * 5.0) * (1.0 - onMoon);
  if (onMoon > 0.0) light += moonlight(fromCentre) * onMoon;
#endif
  return light * saturate(direction.y * 200.0);
}
