uniform highp sampler2D uPoses;
// For a part that loops: two rows of the poses, and how much of the second. Otherwise x is negative.
uniform vec3 uLoop;

in vec4 paint;
in vec4 bones;
in vec4 weights;

// Per instance. xyz: the origin. w: scale.
in vec4 place;
in vec4 facing;
// xyz: as uLoop. w: flash.
in vec4 frames;

out vec3 vWorld;
out vec3 vNormal;
out vec2 vUv;
out vec4 vPaint;
flat out float vFlash;

// The columns are the top three rows of the blended matrix.
mat3x4 poseIn(float row) {
  mat3x4 blended = mat3x4(0.0);
  for (int slot = 0; slot < 4; slot++) {
    if (weights[slot] == 0.0) continue;
    ivec2 first = ivec2(bones[slot] * 3.0, row);
    blended += weights[slot] * mat3x4(
      texelFetch(uPoses, first, 0),
      texelFetch(uPoses, first + ivec2(1, 0), 0),
      texelFetch(uPoses, first + ivec2(2, 0), 0));
  }
  return blended / dot(weights, vec4(1.0));
}

vec3 turned(vec3 vector) {
  return vector + 2.0 * cross(facing.xyz, cross(facing.xyz, vector) + facing.w * vector);
}

void main() {
  mat3x4 pose = mat3x4(1.0);
  if (dot(bones, weights) > 0.0) {
    vec3 rows = uLoop.x < 0.0 ? frames.xyz : uLoop;
    pose = poseIn(rows.x) * (1.0 - rows.z) + poseIn(rows.y) * rows.z;
  }
  vec3 offset = turned(vec4(position, 1.0) * pose) * place.w;
  gl_Position = toClip(place.xyz, offset);
  vWorld = place.xyz + offset;
  vNormal = turned(vec4(normal, 0.0) * pose);
  vUv = uv;
  vPaint = paint;
  vFlash = frames.w;
}
