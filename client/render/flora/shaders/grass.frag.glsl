// Centroid, or multisampling would reach past a thin blade's edge and make it sparkle.
centroid in vec3 vColour;

#if FANS
in vec3 vFan;

const float BLADES_PER_FAN = 6.0;

// Blades run from the point to the far edge, each with a length of its own, and taper.
bool isBetweenBlades() {
  float around = (vFan.x / vFan.y * 0.5 + 0.5) * BLADES_PER_FAN;
  float reach = 0.6 + 0.4 * fract(floor(around) * 0.618 + vFan.z);
  return abs(fract(around) - 0.5) * vFan.y > (reach - vFan.y) * 0.36;
}
#endif

void main() {
#if FANS
  if (isBetweenBlades()) discard;
#endif
  outColour = vec4(vColour, 1.0);
}
