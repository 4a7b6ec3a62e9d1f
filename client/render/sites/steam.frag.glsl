in vec2 vCorner;
in vec4 vColour;
in float vSeed;

void main() {
  float billow = noise2(vCorner * 0.22 + vSeed * vec2(1.7, -1.0)).r;
  float body = saturate(1.0 - dot(vCorner, vCorner));
  outColour = vec4(vColour.rgb, vColour.a * smoothstep(0.08, 0.75, body * (0.1 + 1.3 * billow)));
}
