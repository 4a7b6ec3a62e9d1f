const vec4 EMBER = vec4(1.0, 0.78, 0.49, 0.85);

void main() {
  outColour = EMBER;
}
