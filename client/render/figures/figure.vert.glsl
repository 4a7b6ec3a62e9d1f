// Low precision here makes skinned meshes jitter on phones.
uniform highp sampler2D uBakedBones;
uniform highp sampler2D uLiveBones;
uniform float uExtent;
// The head's bone and the jaw's.
uniform vec2 uHead;
uniform vec3 uHeadPivot;

in vec4 paint;
// x: belly 0 to back 1. y: openness to the sky. z: freedom from stripes.
in vec4 pattern;
// x, y: distance along the spine, in 4,095ths of four extents, high byte first. z: finish. w: piece of gear.
in vec4 surface;

// Per instance. xyz: the feet. w: scale.
in vec4 place;
// x, y: two rows of the baked texture, or in x alone a live row as -1 - row. z: how much of the second. w: youth.
in vec4 frames;
// x, y: what makes it an individual, 0 to 1. z: flash. w: eyes shut.
in vec4 look;
// x: dye. y: a bit for each piece of gear that shows. z: 1 when the camera is at its eyes.
in vec4 dress;

out vec3 vWorld;
out vec3 vNormal;
out vec3 vRest;
out vec4 vHaze;
out vec4 vPaint;
out vec4 vPattern;
out float vSolidity;
flat out vec4 vLook;
flat out ivec2 vFinishAndDye;

// What brushes past the camera thins away between these distances, before the near plane can slice it.
const vec2 THINNING_METRES = vec2(0.3, 0.85);
const float HATCHLING_HEAD = 0.38;

// The young have large heads.
vec3 aged(vec3 rest) {
  float onHead = dot(weights, vec4(equal(bones, uHead.xxxx)) + vec4(equal(bones, uHead.yyyy)));
  return rest + (rest - uHeadPivot) * (onHead * frames.w * HATCHLING_HEAD);
}

void main() {
  if ((int(dress.y) >> int(surface.w) & 1) == 0) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  mat3x4 skin = frames.x < 0.0 ? skinning(uLiveBones, -1.0 - frames.x) : skinning(uBakedBones, frames.x);
  if (frames.z > 0.0) skin += (skinning(uBakedBones, frames.y) - skin) * frames.z;
  vRest = position * uExtent;
  vec3 offset = turned(vec4(aged(vRest), 1.0) * skin) * place.w;
  gl_Position = toClip(place.xyz, offset);

#ifndef SHADOW_PASS
  vWorld = place.xyz + offset;
  vNormal = turned(vec4(normal, 0.0) * skin);
  vHaze = hazeAt(vWorld);
  vPaint = paint;
  float along = (surface.x * 256.0 + surface.y) / 4095.0 * 4.0 * uExtent;
  vPattern = vec4(pattern.x * 2.0 - 1.0, pattern.yz, along);
  float clearance = (distance(vWorld, uEye) - THINNING_METRES.x) / (THINNING_METRES.y - THINNING_METRES.x);
  vSolidity = mix(clearance, 1.0, dress.z);
  vLook = look;
  vFinishAndDye = ivec2(surface.z, dress.x);
#endif
}
