uniform sampler2D uModels;

// The columns of the model's matrix. Their spare numbers hold the run in the atlas, then a tint's red, green and blue.
// A half added to the run marks a glow.
in vec4 axisX;
in vec4 axisY;
in vec4 axisZ;
in vec4 origin;

out vec3 vWorld;
out vec4 vNormal;
out vec4 vColour;
out vec4 vGrain;
out vec4 vCourses;
out vec4 vHaze;
flat out vec3 vTint;
flat out float vGlow;

vec4 readCorner(int slot) {
  int run = int(axisX.w);
  int across = run % RUNS_PER_ROW * RUN_TEXELS + int(position.x) * 5 + slot;
  return texelFetch(uModels, ivec2(across, run / RUNS_PER_ROW), 0);
}

void main() {
  mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
  vec3 offset = axes * readCorner(0).xyz;
  gl_Position = toClip(origin.xyz, offset);

  vec4 facing = readCorner(1);
  vec4 colour = readCorner(2);
  vec4 grain = readCorner(3);
  vec4 courses = readCorner(4);
  vWorld = origin.xyz + offset;
  vNormal = vec4(axes * facing.xyz, facing.w);
  vColour = vec4(fromSrgb(colour.rgb), colour.a);
  vGrain = vec4(grain.xyz * float(GRAIN_RANGE), grain.w);
  vCourses = vec4(courses.xyz * float(GRAIN_RANGE), courses.w);
  vHaze = hazeAt(vWorld);
  vTint = vec3(axisY.w, axisZ.w, origin.w);
  vGlow = fract(axisX.w) * 2.0;
}
