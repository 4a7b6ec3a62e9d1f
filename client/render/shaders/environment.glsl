// What every shader knows about the frame. environment.ts says what each `u` name means, and
// packed-uniforms.ts declares those that are numbers or vectors.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp sampler2DArray;
precision highp sampler2DShadow;

const float TAU = 6.2831853;

uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;

uniform sampler2D uNoise2;
uniform sampler3D uNoise3;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

float square(float value) {
  return value * value;
}

vec3 fromSrgb(vec3 colour) {
  return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523);
}

// Seamless when uTime wraps, for any whole number of millihertz.
float wave(float hertz, float phase) {
  return sin(fract(uTime * hertz) * TAU + phase);
}

// Four unrelated cloud-like fields, 0 to 1. They repeat every unit, with about 4 large features in it.
vec4 noise2(vec2 at) {
  return texture(uNoise2, at);
}

// r and a are smooth; g is 0 on the borders of pebble-like cells; b is one tone a cell.
// All run from 0 to 1 and repeat every unit, with 8 features in it.
vec4 noise3(vec3 at) {
  return textureLod(uNoise3, at, 0.0);
}

// How far the wind pushes a supple tip here, in gusts that roll downwind. About 0.3 long on a fair day.
vec3 windAt(vec3 world) {
  float along = dot(world.xz, uWind.xy);
  float across = dot(world.xz, vec2(-uWind.y, uWind.x));
  float gust = 0.55 + 0.45 * wave(0.17, sin(across * 0.07) * 2.0 - along * 0.13);
  float flutter = wave(0.61, across * 0.83 - along * 0.71);
  vec2 push = uWind.xy * gust * (1.0 + 0.35 * flutter) + vec2(-uWind.y, uWind.x) * flutter * 0.2;
  return vec3(push.x, 0.0, push.y) * uWind.z;
}
