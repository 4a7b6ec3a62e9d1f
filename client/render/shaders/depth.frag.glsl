// Only depth is kept, so this one stands alone, with nothing put in front of it.
out highp vec4 outColour;

void main() {
  outColour = vec4(1.0);
}
