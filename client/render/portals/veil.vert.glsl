// The middle of the opening, and its radius.
in vec4 opening;
// Its yaw, its card's column and row, and how far the card shows.
in vec4 card;

out vec2 vDisc;
out vec3 vCard;
out vec4 vHaze;

void main() {
  vec3 across = vec3(cos(card.x), 0.0, -sin(card.x));
  vec3 facing = vec3(-across.z, 0.0, across.x);
  // The card reads the right way round from both sides.
  float side = dot(uEye - opening.xyz, facing) < 0.0 ? -1.0 : 1.0;
  vDisc = position.xy;
  vCard = card.yzw;
  vHaze = hazeAt(opening.xyz);
  gl_Position = toClip(opening.xyz, (across * position.x * side + vec3(0.0, position.y, 0.0)) * opening.w);
}
