// The two ends of one stroke. The spare numbers hold its colour's place in the palette, and its width as an angle.
in vec4 from;
in vec4 to;

flat out vec3 vColour;

const vec3 PALETTE[4] = vec3[4](vec3(1.0, 0.96, 0.85), vec3(1.0, 0.62, 0.22), vec3(0.45, 0.9, 0.86), vec3(0.74, 0.9, 0.42));

void main() {
  vec3 at = mix(from.xyz, to.xyz, position.x);
  vec3 aside = normalize(cross(to.xyz - from.xyz, at - uEye));
  vColour = PALETTE[int(from.w)];
  gl_Position = toClip(at, aside * (position.y * to.w * distance(at, uEye)));
}
