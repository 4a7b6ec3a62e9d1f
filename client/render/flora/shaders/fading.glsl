// Where the eye was a moment ago.
uniform vec3 uTrail;

// 0 within `limit` and 1 beyond it. It lies between only while the limit falls between the eye's distance and
// its trail's, so a fade ends when the camera stops. Two levels that share a limit fade as one.
float pastLimit(vec3 root, float limit) {
  float now = distance(root, uEye);
  float before = distance(root, uTrail);
  return saturate((max(now, before) - limit) / (abs(now - before) + limit * FADE_SHARE + 0.001));
}

// No two plants are quite the same green, and stands of them drift from cool to warm.
vec3 tintAt(vec3 root) {
  float own = fract(dot(fract(root.xz * 0.125), vec2(371.3, 193.7)));
  float stand = sin(root.x * 0.021 + sin(root.z * 0.033) * 2.0) * 0.5 + 0.5;
  return mix(vec3(0.8, 0.92, 0.95), vec3(1.3, 1.12, 0.85), own * 0.6 + stand * 0.4);
}
