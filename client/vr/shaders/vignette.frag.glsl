// How far the edges have closed in, and how dark the whole view is.
uniform vec2 uClosing;

in vec3 vRay;

// Radians from straight ahead at which the dark begins, when open and when closed, and how wide its edge is.
const float OPEN = 1.2;
const float CLOSED = 0.42;
const float EDGE = 0.3;

void main() {
  float begins = mix(OPEN, CLOSED, uClosing.x);
  float angle = atan(length(vRay.xy), -vRay.z);
  outColour = vec4(0.0, 0.0, 0.0, max(smoothstep(begins, begins + EDGE, angle), uClosing.y));
}
