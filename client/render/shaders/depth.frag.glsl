void main() {
  outColour = vec4(1.0);
}
