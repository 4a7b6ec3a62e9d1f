in vec3 vRay;

void main() {
  vec3 direction = normalize(vRay);
  outColour = vec4(toDisplay(skyColour(direction)), 1.0);
}
