// The current, how muddy the bed is, and the fall for each metre: negative in the pool below a fall.
in vec4 water;

out vec3 vWorld;
out vec2 vFlow;
out float vMud;
out float vFall;
out vec4 vHaze;
out float vDepth;

void main() {
  // Falling water clings to the ground as it is drawn. The rest keeps its level.
  float ground = groundHeight();
  vWorld = vec3(position.x, blend.z + (ground - position.y) * saturate(water.w * 5.0), position.z);
  vDepth = vWorld.y - ground;
  vFlow = water.xy;
  vMud = water.z;
  vFall = water.w;
  vHaze = hazeAt(vWorld);
  gl_Position = toClip(vWorld);
}
