// Rock that has split into beds, and each bed into blocks. A texture this close would be a blur.

// Three unrelated numbers from -0.5 to 0.5 for each whole point.
vec3 luckOf(vec3 cell) {
  uint bits = uint(int(cell.x) * 374761 + int(cell.y) * 668265 + int(cell.z) * 224683);
  bits = (bits ^ (bits >> 13u)) * 1274126177u;
  bits = (bits ^ (bits >> 15u)) * 2246822519u;
  return vec3(uvec3(bits >> 2u, bits >> 12u, bits >> 22u) & 1023u) / 1023.0 - 0.5;
}

struct Block {
  // The block's own numbers, for its tone and its tilt.
  vec3 luck;
  // 1 in a crack, and fading under an overhang.
  float gap;
};

// `at` counts blocks, and should be bent by noise. `blur` is the width of a pixel, in blocks.
Block blockAt(vec3 at, float blur) {
  vec3 bed = luckOf(vec3(0.0, floor(at.y), 0.0));
  vec2 across = mat2(0.8, bed.x * 1.4, -bed.x * 1.4, 0.8) * at.xz + bed.yz * (9.0 + fract(at.y) * 0.7);
  vec3 luck = luckOf(floor(vec3(across.x, at.y, across.y)));
  vec2 toJoint = 0.5 - abs(fract(across) - 0.5);
  float joint = smoothstep(0.006 + blur, 0.0, min(toJoint.x, toJoint.y)) * saturate(0.4 + luck.y * 2.0);
  float overhang = square(smoothstep(0.72, 1.0, fract(at.y))) * smoothstep(1.0, 1.0 - 2.0 * blur, fract(at.y));
  float plainness = smoothstep(0.3, 0.08, blur);
  return Block(luck * plainness, max(joint * 0.7, overhang * saturate(0.55 + luck.z * 1.6)) * plainness);
}
