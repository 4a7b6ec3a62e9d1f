out vec3 vWorld;
out vec4 vHaze;
out float vAboveWater;

void main() {
  vWorld = vec3(position.x, groundHeight(), position.z);
  vAboveWater = vWorld.y - blend.z;
  vHaze = hazeAt(vWorld);
  gl_Position = toClip(vWorld);
}
