in vec2 vCorner;
flat in vec4 vColour;
flat in vec2 vForm;

const float OUTLINE = 0.13;
const vec3 OUTLINE_COLOUR = vec3(0.09, 0.06, 0.04);

// Each of these gives the distance to its shape's edge, negative inside.
float stroke(vec2 at, vec2 from, vec2 to, float fromRadius, float toRadius) {
  float share = saturate(dot(at - from, to - from) / dot(to - from, to - from));
  return distance(at, mix(from, to, share)) - mix(fromRadius, toRadius, share);
}

float toes(vec2 at) {
  vec2 heel = vec2(0.0, -0.6);
  at.x = abs(at.x);
  return min(stroke(at, heel, vec2(0.0, 0.88), 0.27, 0.05), stroke(at, heel, vec2(0.68, 0.45), 0.25, 0.05));
}

float pad(vec2 at) {
  at.x = abs(at.x);
  float nails = min(distance(at, vec2(0.22, 0.62)), distance(at, vec2(0.62, 0.32))) - 0.2;
  return min(distance(at, vec2(0.0, -0.22)) - 0.64, nails);
}

float blood(vec2 at, float seed) {
  float angle = atan(at.y, at.x);
  float pool = length(at * vec2(1.25, 0.9)) - 0.46 - 0.05 * sin(angle * 3.0 + seed) - 0.025 * sin(angle * 7.0 + seed * 3.0);
  return min(pool, min(distance(at, vec2(0.2, 0.78)) - 0.13, distance(at, vec2(-0.6, -0.55)) - 0.09));
}

float question(vec2 at) {
  vec2 fromCentre = at - vec2(0.0, 0.38);
  bool isInGap = fromCentre.x < 0.0 && fromCentre.y < 0.0;
  float hook = isInGap ? distance(fromCentre, vec2(-0.32, 0.0)) : abs(length(fromCentre) - 0.32);
  return min(hook - 0.12, stroke(at, vec2(0.0, 0.06), vec2(0.0, -0.2), 0.12, 0.12));
}

void main() {
  int shape = int(vForm.x);
  float edge = -1.0;
  if (shape == TOES) edge = toes(vCorner);
  else if (shape == PAD) edge = pad(vCorner);
  else if (shape == BLOOD) edge = blood(vCorner, vForm.y);
  else if (shape == QUESTION) edge = question(vCorner);
  else if (shape == EXCLAMATION) edge = stroke(vCorner, vec2(0.0, 0.64), vec2(0.0, -0.2), 0.19, 0.1);
  else if (shape == POINTER) edge = stroke(vec2(abs(vCorner.x), vCorner.y), vec2(0.0, -0.4), vec2(0.58, 0.3), 0.24, 0.17);

  float blur = max(length(fwidth(vCorner)) * 0.5, 0.02);
  vec3 colour = vColour.rgb;
  if (shape >= QUESTION) {
    if (shape != POINTER) edge = min(edge, distance(vCorner, vec2(0.0, -0.66)) - 0.15);
    colour = mix(colour, OUTLINE_COLOUR, smoothstep(-blur, blur, edge));
    edge -= OUTLINE;
  }
  outColour = vec4(colour, vColour.a * (shape == LINE ? 1.0 : 1.0 - smoothstep(-blur, blur, edge)));
}
