// Height above the map's base, how lush the grass is, and the slope.
uniform sampler2D uGround;
uniform sampler2D uGroundColour;
// The map's north-west corner and base height, and one over its width.
uniform vec4 uGroundPlace;
// Blades on a near tile, where they start to thin, where they end, and their width.
uniform vec4 uGrass;

// position: which blade of the bundle, which side, and 1 at the tip.
// The tile's corner, the number of the bundle's first blade, and a random number for the tile.
in vec4 bundle;

centroid out vec3 vColour;

#if FANS
// Across the fan and up it, and a random number.
out vec3 vFan;
const float BLADES_PER_TUFT = 1.0;
#else
const float BLADES_PER_TUFT = 5.0;
#endif
// Steps of this size spread points evenly however many are taken.
const vec2 EVEN_STEP = vec2(0.7548777, 0.5698403);
const float BLADE_METRES = 0.44;
const vec3 ROOT_TINT = vec3(0.52, 0.62, 0.55);
const vec3 LUSH_TINT = vec3(0.5, 0.72, 0.85);
const vec3 TIP_TINT = vec3(1.42, 1.34, 0.92);

vec4 randomFour(float seed) {
  vec4 mixed = fract(seed * vec4(0.1031, 0.103, 0.0973, 0.1099));
  mixed += dot(mixed, mixed.wzxy + 33.33);
  return fract((mixed.xxyz + mixed.yzzw) * mixed.zywx);
}

// grass.ts counts a tile's blades by the same rule.
float bladesAt(float metres) {
  float thinned = min(1.0, square(uGrass.y / metres));
  return uGrass.x * thinned * smoothstep(uGrass.z, uGrass.z * 0.6, metres);
}

void main() {
  float blade = bundle.z + position.x;
  float tuftNumber = floor((blade + 0.5) / BLADES_PER_TUFT);
  vec4 tuft = randomFour(tuftNumber + bundle.w * 977.0);
  vec4 own = randomFour(blade * 1.37 + bundle.w * 613.0);
  vec2 onTile = fract(EVEN_STEP * tuftNumber + vec2(bundle.w, bundle.w * 37.0)) * TILE_METRES;
  vec3 root = vec3(bundle.x + onTile.x, 0.0, bundle.y + onTile.y);
  float far = max(1.0, distance(root.xz, uEye.xz) / uGrass.y);
  vec2 splay = own.xy * 2.0 - 1.0;
  root.xz += (tuft.xy - 0.5) * 0.25 + splay * (0.06 + 0.03 * far);

  vec2 onMap = (root.xz - uGroundPlace.xz) * uGroundPlace.w;
  vec4 ground = textureLod(uGround, onMap, 0.0);
  root.y = uGroundPlace.y + ground.x - 0.03;
  vec3 fromEye = root - uEye;
  float metres = length(fromEye);
  float count = bladesAt(metres);
  float grown = saturate((count - blade) / (count * 0.25 + 2.0)) * saturate((ground.y * 3.0 - tuft.z) * 4.0);
  float height = BLADE_METRES * ground.y * (0.45 + 0.4 * own.z + 0.3 * tuft.w + 0.6 * pow(tuft.w, 8.0)) * grown;
  height *= 0.35 + 0.65 * smoothstep(uGrass.z, uGrass.z * 0.5, metres);
  // On a slope the camera comes down among the blades, and one would cross the whole picture.
  height *= smoothstep(0.4, 1.2, metres);

  // A blade stands on its base. A fan is the same triangle stood on its point.
#if FANS
  float tip = 1.0 - position.z;
  float width = uGrass.w * sqrt(far) * saturate(height * 3.5);
  // The point is buried, so that the blades come up apart.
  root.y -= height * 0.45;
  height *= 1.65;
  vFan = vec3(position.y, tip, own.x);
#else
  float tip = position.z;
  float width = uGrass.w * pow(far, 0.75) * min(1.0, grown * 3.0);
#endif
  // Blades turn most of the way towards the eye, so none is wasted edge-on.
  vec2 across = normalize(normalize(vec2(-fromEye.z, fromEye.x)) + (own.zw - 0.5) * 0.9);
  // From above they lean away from it, to show their length.
  vec2 bowing = splay * 0.42 + (fromEye.xz / metres + splay * 0.6) * square(fromEye.y / metres) * 1.6;
  vec3 lean = vec3(bowing.x, 0.0, bowing.y) + windAt(root) * (0.7 + own.w * 0.6) + treadAt(root) * 1.5;
  vec3 offset = vec3(across.x, 0.0, across.y) * (position.y * width * 0.5);
  offset += normalize(lean + vec3(0.0, 1.0, 0.0)) * (height * tip);
  gl_Position = toClip(root, offset);

  // Far blades fade to the very colour of the ground.
  float contrast = smoothstep(uGrass.z, uGrass.z * 0.25, metres);
  vec3 tint = mix(ROOT_TINT, TIP_TINT, tip) * mix(vec3(0.66, 0.86, 0.9), vec3(1.3, 1.14, 0.95), tuft.w * 0.7 + own.w * 0.3);
  tint *= mix(vec3(1.0), LUSH_TINT, smoothstep(0.62, 1.1, ground.y) * contrast);
  vec3 albedo = textureLod(uGroundColour, onMap, 0.0).rgb * mix(vec3(1.0), tint, contrast);
  Surface surface = matte(albedo, normalize(vec3(-ground.z, 1.0, -ground.w)));
  surface.translucency = 0.55 * tip * contrast;
  vColour = finish(shade(surface, root + offset), hazeAt(root));
}
