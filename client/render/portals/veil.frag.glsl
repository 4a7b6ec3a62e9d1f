uniform sampler2D uCards;

in vec2 vDisc;
in vec3 vCard;
in vec4 vHaze;

const vec3 DEEP = vec3(0.01, 0.06, 0.14);
const vec3 BRIGHT = vec3(0.25, 1.1, 1.4);

void main() {
  float radius = length(vDisc);
  float turn = fract(uTime * 0.04) * TAU + radius * 2.6;
  vec2 swirl = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * vDisc;
  vec4 wisps = noise2(swirl * 0.28);
  float rim = smoothstep(0.68, 1.0, radius + (wisps.g - 0.5) * 0.3);
  vec3 glow = mix(DEEP, BRIGHT, saturate(rim + square(wisps.r) * 0.5 * (0.4 + radius)));

  vec2 ripple = vDisc * (1.0 + 0.012 * radius * wave(0.5, -radius * 16.0));
  vec2 onCard = clamp(ripple * vec2(0.5, -0.5) + 0.5, 0.0, 1.0);
  vec4 card = texture(uCards, (vCard.xy + onCard) / vec2(CARD_COLUMNS, CARD_ROWS));
  float shown = vCard.z * card.a * (1.0 - rim) * (1.0 - vHaze.a);
  outColour = vec4(mix(finish(glow, vHaze), card.rgb, shown), 1.0);
}
