in vec3 vWorld;
in vec4 vNormal;
in vec4 vColour;
in vec4 vGrain;
in vec4 vCourses;
in vec4 vHaze;
flat in vec3 vTint;
flat in float vGlow;

const vec3 EMBER_COLOUR = vec3(3.4, 0.62, 0.06);
const float TINT_SHARE = 0.6;

float scatter(vec2 cell) {
  return fract(dot(cell, vec2(0.731, 0.377)) * (cell.y * 0.61 + 7.3));
}

// Planks, stones or thatch: each has its own tone, a lit upper edge and a dark joint.
vec3 courses(float wobble) {
  float lapped = step(0.75, vCourses.w);
  // Long planks run true. Stones wander a little, and thatch hangs ragged.
  float shortness = 1.0 / max(vCourses.z, 1.0);
  vec2 at = vCourses.xy + vec2(shortness, 1.0) * wobble * (lapped * 0.36 + 0.2 * shortness);
  float row = floor(at.y);
  at.x += row * 0.382;
  vec2 within = fract(at);
  vec2 toJoint = min(within, 1.0 - within) * vec2(vCourses.z, 1.0);
  float blur = fwidth(vCourses.y);
  float joint = saturate((0.05 - min(toJoint.x, toJoint.y)) / (0.03 + blur) + 0.5);
  float tone = scatter(vec2(floor(at.x), row)) - 0.5;

  vec3 butted = (1.0 + tone * vec3(0.62, 0.52, 0.4)) * (0.86 + 0.28 * within.y) * (1.0 - 0.68 * joint);
  float overhung = mix(1.2, 0.5, square(within.y));
  float strength = step(0.25, vCourses.w) * saturate(1.6 - blur * 3.0);
  return mix(vec3(1.0), mix(butted, vec3(overhung), lapped), strength);
}

void main() {
  vec3 facing = normalize(vNormal.xyz);
#ifdef GHOST
  // Unlit, so that it reads the same by day and by night.
  float edge = 1.0 - abs(dot(facing, normalize(vWorld - uEye)));
  float form = mix(0.72 + 0.28 * facing.y, 1.15, vGlow);
  outColour = vec4(vTint * form, 0.5 + 0.35 * edge + 0.06 * wave(0.8, 0.0));
#else
  vec2 streaks = noise3(vGrain.xyz).ra - 0.5;
  Surface surface = matte(vColour.rgb * (1.0 + streaks.x * vGrain.w * 1.5) * courses(streaks.y), facing);
  surface.gloss = vNormal.w;
  surface.rim = 0.6;
  vec3 light = shade(surface, vWorld);
  if (vColour.a > 0.0) {
    vec4 coals = noise3(vWorld * 1.9);
    float heat = 0.7 + 0.3 * wave(0.45, coals.b * TAU);
    light += EMBER_COLOUR * square(saturate(1.0 - coals.g * 2.2)) * heat * vColour.a * coals.r;
  }
  vec3 colour = finish(light, vHaze);
  float tinted = step(0.01, vTint.r + vTint.g + vTint.b) * TINT_SHARE;
  outColour = vec4(mix(colour, vTint * (0.45 + colour.g), tinted), 1.0);
#endif
}
