uniform highp sampler2D uPoses;
// For a part that loops: two rows of the poses, and how much of the second. Otherwise x is negative.
uniform vec3 uLoop;

in vec4 paint;

// Per instance. xyz: the origin. w: scale.
in vec4 place;
// xyz: as uLoop. w: flash.
in vec4 frames;

out vec3 vWorld;
out vec3 vNormal;
out vec2 vUv;
out vec4 vPaint;
flat out float vFlash;

void main() {
  mat3x4 pose = mat3x4(1.0);
  if (dot(bones, weights) > 0.0) {
    vec3 rows = uLoop.x < 0.0 ? frames.xyz : uLoop;
    pose = skinning(uPoses, rows.x) * (1.0 - rows.z) + skinning(uPoses, rows.y) * rows.z;
    // Weights are rounded to bytes, and may not add up to one.
    pose /= dot(weights, vec4(1.0));
  }
  vec3 offset = turned(vec4(position, 1.0) * pose) * place.w;
  gl_Position = toClip(place.xyz, offset);
  vWorld = place.xyz + offset;
  vNormal = turned(vec4(normal, 0.0) * pose);
  vUv = uv;
  vPaint = paint;
  vFlash = frames.w;
}
