in vec2 vCorner;
flat in vec4 vColour;

// The largest disc that fits the triangle, stretched with it into a streak.
void main() {
  outColour = vec4(vColour.rgb, vColour.a * saturate((0.25 - dot(vCorner, vCorner)) * 7.0));
}
