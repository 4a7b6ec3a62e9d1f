out vec3 vWorld;
out vec4 vHaze;
out float vDepth;

void main() {
  vWorld = vec3(position.x, blend.z, position.z);
  vDepth = blend.z - groundHeight();
  vHaze = hazeAt(vWorld);
  gl_Position = toClip(vWorld);
}
