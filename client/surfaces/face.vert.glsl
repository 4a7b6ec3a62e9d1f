// The middle of the face, and its yaw.
uniform vec4 uPlace;
uniform vec2 uSize;

out vec2 vAcross;
out vec4 vHaze;

void main() {
  vec2 metres = position.xy * uSize;
  vAcross = position.xy;
  vHaze = hazeAt(uPlace.xyz);
  gl_Position = toClip(uPlace.xyz, vec3(metres.x * cos(uPlace.w), metres.y, -metres.x * sin(uPlace.w)));
}
