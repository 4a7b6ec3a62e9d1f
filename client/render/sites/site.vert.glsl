// Towards the glow of crystals, as long as it is strong; then the share of daylight.
in vec4 light;

out vec3 vWorld;
// From the eye, which keeps facets steady far from the origin.
out vec3 vRay;
out vec3 vNormal;
out vec4 vLight;
out vec4 vHaze;
out float vMark;
flat out int vStuff;

// As in draft.ts.
const int FLOOR = 1;
const int BUBBLE = 7;

void main() {
  vStuff = int(uv.x);
  vMark = uv.y;
  vWorld = position;
  // The ground is drawn more roughly with distance, and the floor must stay over it.
  if (vStuff == FLOOR) vWorld.y += vMark * (0.06 + 0.005 * distance(position, uEye));
  // A bubble swells slowly, and is gone at once.
  if (vStuff == BUBBLE) vWorld.y -= 0.5 * square(1.0 - fract(uTime * 0.14 + vMark));
  vRay = vWorld - uEye;
  vNormal = normal;
  vLight = light;
  vHaze = hazeAt(vWorld);
  gl_Position = toClip(vWorld);
}
