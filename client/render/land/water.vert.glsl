// The current, and how muddy the bed is.
in vec3 water;

out vec3 vWorld;
out vec2 vFlow;
out float vMud;
out vec4 vHaze;
out float vDepth;

void main() {
  vWorld = vec3(position.x, blend.z, position.z);
  vDepth = blend.z - groundHeight();
  vFlow = water.xy;
  vMud = water.z;
  vHaze = hazeAt(vWorld);
  gl_Position = toClip(vWorld);
}
