in vec2 vCorner;
in vec4 vColour;
in vec3 vShaded;
in float vSeed;

void main() {
  vec2 at = vCorner * 0.22 + vSeed * vec2(1.7, -1.0);
  float billow = noise2(at).r;
  float body = saturate(1.0 - dot(vCorner, vCorner));
  // A billow is lit where there is less of it just above.
  float lit = saturate(0.6 + vCorner.y * 0.45 + (billow - noise2(at + vec2(0.01, 0.03)).r) * 3.0);
  outColour = vec4(mix(vShaded, vColour.rgb, lit), vColour.a * smoothstep(0.14, 0.6, body * (1.5 * billow - 0.05)));
}
