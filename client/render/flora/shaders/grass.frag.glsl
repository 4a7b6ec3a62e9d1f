// Centroid, or multisampling would reach past a thin blade's edge and make it sparkle.
centroid in vec3 vColour;

void main() {
  outColour = vec4(vColour, 1.0);
}
