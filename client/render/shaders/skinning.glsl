// For vertex shaders that pose a mesh by its bones, and turn each instance by a quaternion.
in vec4 bones;
in vec4 weights;
in vec4 facing;

// The columns are the top three rows of the blended bone matrix.
mat3x4 skinning(highp sampler2D poses, float row) {
  mat3x4 blended = mat3x4(0.0);
  for (int slot = 0; slot < 4; slot++) {
    if (weights[slot] == 0.0) continue;
    ivec2 first = ivec2(bones[slot] * 3.0, row);
    blended += weights[slot] * mat3x4(
      texelFetch(poses, first, 0),
      texelFetch(poses, first + ivec2(1, 0), 0),
      texelFetch(poses, first + ivec2(2, 0), 0));
  }
  return blended;
}

vec3 turned(vec3 vector) {
  return vector + 2.0 * cross(facing.xyz, cross(facing.xyz, vector) + facing.w * vector);
}
