// Alpha is premultiplied, so one sorted draw both adds light (alpha 0) and covers what is behind.
in vec2 vCorner;
flat in vec4 vColour;
flat in vec2 vForm;

vec4 flame(float seed) {
  float height = vCorner.y * 0.5 + 0.5;
  vec4 licks = textureLod(uNoise2, vec2(vCorner.x * 0.2 + seed * 7.0, height * 0.36 - uTime * 0.52 + seed), 0.0);
  float sway = textureLod(uNoise2, vec2(seed * 3.0, height * 0.25 - uTime * 0.37), 0.0).b - 0.5;
  float across = vCorner.x + sway * 1.5 * height;
  float width = sqrt(saturate(height * 6.0)) * (1.0 - height * 0.72);
  float heat = 1.0 - square(across / max(width, 0.01)) - height * (0.2 + 1.9 * licks.r);
  heat *= saturate((1.0 - height) * 6.0) * saturate((1.0 - abs(vCorner.x)) * 8.0);

  vec3 colour = mix(vec3(0.95, 0.24, 0.04), vec3(1.0, 0.6, 0.1), smoothstep(0.08, 0.36, heat));
  colour = mix(colour, vec3(1.0, 0.92, 0.55), smoothstep(0.48, 0.78, heat));
  return vec4(colour, 0.8) * smoothstep(0.0, 0.12, heat) * saturate(height * 12.0);
}

float billow() {
  return textureLod(uNoise2, vCorner * 0.17 + vForm.y * 9.0, 0.0).g;
}

void main() {
  int shape = int(vForm.x);
  float inside = saturate(1.0 - dot(vCorner, vCorner));
  vec4 colour = vec4(vColour.rgb, 1.0);
  if (shape == FLAME) {
    colour = flame(vForm.y);
  } else if (shape == SPARK) {
    colour = vec4(vColour.rgb * 1.5, 0.5) * inside * inside;
  } else if (shape == GLOW) {
    colour = vec4(vColour.rgb, 0.0) * inside * inside * inside;
  } else if (shape == PUFF) {
    colour *= smoothstep(0.0, 0.75, inside * (billow() * 2.2 - 0.25));
  } else if (shape == DROP) {
    colour *= saturate(inside * 4.0);
  } else if (shape == LEAF) {
    float tumble = 0.35 + 0.25 * wave(1.5, vForm.y * 40.0);
    colour.rgb *= 0.75 + 0.4 * vForm.y;
    colour *= saturate((tumble * (1.0 - square(vCorner.y)) - abs(vCorner.x)) * 12.0);
  } else {
    float frayed = billow();
    float depth = inside - 0.3 * (1.0 - frayed);
    colour *= smoothstep(0.0, 0.06, depth) * (1.0 - smoothstep(0.06, 0.3, depth)) * smoothstep(0.25, 0.6, frayed);
  }
  outColour = colour * vColour.a;
}
