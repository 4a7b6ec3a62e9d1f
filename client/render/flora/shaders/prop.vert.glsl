// sRGB, and how readily moss grows.
in vec4 paint;
// Half the place across and along the leaf picture, and 1 on a leaf.
in vec4 leaf;
// Root and scale.
in vec4 place;
// Yaw, the slope that it lies along, and its picture.
in vec4 pose;
// Where it appears and vanishes, its sway and its height.
in vec4 manner;
// The angles by which it leans towards x and z, its glow and its gloss.
in vec4 extras;

out vec3 vWorld;
out vec3 vNormal;
out vec4 vPaint;
out vec4 vLeaf;
out vec4 vHaze;
out float vGloss;
// How far it has faded in and out, metres above its root, and glow.
out vec4 vState;

vec3 swayAt(vec3 offset, float height) {
  float sway = manner.z;
  vec3 wind = windAt(place.xyz + offset * 0.35);
  float up = saturate(offset.y / height);
  vec3 lean = wind * (sway * up * up * 2.0);
  float tip = leaf.z * square(leaf.y * 2.0);
  float bob = wave(0.43, dot(offset, vec3(1.1, 0.6, 1.4)) + place.x);
  return lean + (wind * 0.6 + vec3(0.0, bob * uWind.z * 0.55, 0.0)) * (tip * min(sway * 2.0, 0.6));
}

// Tips a vector about the root, so that up leans by these angles towards x and z.
vec3 leaning(vec3 vector, vec2 angles) {
  float angle = length(angles);
  vec3 axis = vec3(angles.y, 0.0, -angles.x) / max(angle, 0.00001);
  return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

void main() {
  float cosine = cos(pose.x);
  float sine = sin(pose.x);
  mat3 turn = mat3(cosine, 0.0, -sine, 0.0, 1.0, 0.0, sine, 0.0, cosine);
  vec3 offset = turn * position * (METRES_PER_STEP * place.w);
  vState = vec4(pastLimit(place.xyz, manner.x), pastLimit(place.xyz, manner.y), offset.y, extras.z);
  // Stalks stay upright on a slope. Anything else is tipped whole, which keeps its shape.
  float slope = length(pose.yz);
  vec2 lean = extras.xy - pose.yz * ((1.0 - leaf.z) * atan(slope) / max(slope, 0.00001));
  offset = leaning(offset + swayAt(offset, manner.w * place.w), lean);
  offset += treadAt(place.xyz + offset) * (leaf.z * clamp(offset.y, 0.0, 0.5));
  offset.y += dot(offset.xz, pose.yz) * leaf.z;

  vWorld = place.xyz + offset;
  vLeaf = vec4(leaf.x + 0.5, leaf.y * 2.0, pose.w, leaf.z);
  gl_Position = toClip(place.xyz, offset);
#ifndef SHADOW_PASS
  vNormal = leaning(turn * normal, lean);
  vGloss = extras.w;
  vPaint = vec4(fromSrgb(paint.rgb) * mix(vec3(1.0), tintAt(place.xyz), 0.25 + 0.75 * leaf.z), paint.a);
  vHaze = hazeAt(vWorld);
#endif
}
