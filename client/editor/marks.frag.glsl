flat in vec3 vColour;

void main() {
  outColour = vec4(vColour, 0.9);
}
