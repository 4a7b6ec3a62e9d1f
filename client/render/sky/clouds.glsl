// Three layers, each drifting at its own speed. Every function returns colour and opacity.
uniform sampler2D uBillows;
uniform vec3 uCloudLit;
uniform vec3 uCloudShade;
uniform float uCloudCover;
uniform float uOvercast;
// How far the cirrus, the cumulus, its detail and the bank have drifted, in texture repeats.
uniform vec4 uCloudDrift;

// Height and downhill slope.
vec3 billows(vec2 at) {
  return textureLod(uBillows, at, 0.0).rgb - vec3(0.0, 0.5, 0.5);
}

vec3 cloudColour(float lit, float thinness, float sunward) {
  float near = square(square(square(square(sunward))));
  return mix(uCloudShade, uCloudLit, lit * lit) + uSkyGlow * near * (0.12 + thinness * 0.9);
}

// High streaks, combed out by the wind.
vec4 cirrus(vec3 direction, float sunward) {
  vec2 plane = direction.xz / (direction.y + 0.16);
  vec2 combed = vec2(dot(plane, vec2(0.045, 0.03)), dot(plane, vec2(-0.13, 0.19)));
  vec4 field = textureLod(uNoise2, combed + vec2(uCloudDrift.x, 0.0), 0.0);
  float opacity = square(saturate((field.g - 0.47) * 2.6)) * smoothstep(0.04, 0.25, direction.y);
  return vec4(cloudColour(0.92, 0.5, sunward), opacity * 0.3);
}

// Heaps overhead. The side of each billow that faces the sun or the zenith is lit, and thick bases are dark.
vec4 cumulus(vec3 direction, float sunward) {
  vec2 plane = direction.xz / (direction.y + 0.15) * 0.85;
  vec3 heap = billows(plane * 0.27 + vec2(-2.0, -1.0) * uCloudDrift.y);
  vec3 detail = billows(plane * 0.83 + vec2(-2.0, -1.0) * uCloudDrift.z);
  float spread = textureLod(uNoise2, plane * 0.135 + vec2(-1.0, 0.0) * uCloudDrift.y + 0.31, 0.0).r;
  float thickness = heap.x * 0.66 + detail.x * 0.17 + spread * 0.6 - mix(1.12, 0.44, uCloudCover);
  // Overhead they are near, and show frayed edges.
  thickness += (textureLod(uNoise2, plane * 1.1 + uCloudDrift.z, 0.0).a - 0.5) * direction.y * 0.3;
  // Fair clouds part for the sun, since the land below is lit as if they had.
  thickness -= 0.3 * smoothstep(0.975, 1.0, sunward) * (1.0 - uOvercast);
  thickness -= 0.3 * (1.0 - smoothstep(0.05, 0.26, direction.y));

  vec2 slope = heap.yz + detail.yz * 0.4;
  vec2 toLight = uSunDirection.xz * 0.9 - direction.xz * 1.25;
  float thinness = saturate(1.0 - thickness * 9.0);
  float lit = 0.72 + dot(slope, toLight) * (0.7 - 0.45 * uOvercast) + thinness * 0.14 - thickness * (1.5 - 0.8 * uOvercast);
  return vec4(cloudColour(saturate(lit), thinness, sunward), smoothstep(0.0, 0.02 + 0.08 * direction.y + 0.1 * uOvercast, thickness));
}

// Far towers that stand on the horizon, seen from the side.
vec4 cloudBank(vec3 direction, float sunward) {
  float around = atan(direction.z, direction.x) / TAU;
  vec3 heap = billows(vec2(around * 8.0 + uCloudDrift.w * 2.0, direction.y * 1.75));
  float swell = textureLod(uNoise2, vec2(around * 3.0 + uCloudDrift.w, 0.4), 2.0).b;
  float top = (swell - 0.62 + uCloudCover * 0.5) * 0.36 + (heap.x - 0.55) * 0.15;
  float depth = top - direction.y;

  float sunSide = direction.x * uSunDirection.z - direction.z * uSunDirection.x;
  float thinness = saturate(1.0 - depth * 45.0);
  float lit = 0.8 + heap.y * sunSide * 0.7 + heap.z * 0.6 - depth * 2.2 - sunward * 0.25 + thinness * 0.15;
  float opacity = smoothstep(0.0, 0.006, depth) * smoothstep(-0.005, 0.12, direction.y);
  return vec4(cloudColour(saturate(lit), thinness, sunward), opacity * 0.9 * (1.0 - uOvercast));
}
