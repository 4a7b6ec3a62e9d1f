in vec3 vWorld;
in vec4 vHaze;
in float vAboveWater;

// paint-leaf.ts says what the maps hold.
uniform sampler2D uShapeMap;
uniform sampler2D uCoverMap;
uniform sampler2D uLattice;
uniform vec2 uMapTransform;
uniform vec3 uSand;
uniform vec3 uRock;
uniform vec3 uCanopy;
uniform vec3 uShallows;
uniform float uSnowLine;
uniform vec3 uLush;
uniform vec3 uDry;
uniform vec2 uToneScales;

const vec3 SNOW = vec3(0.78, 0.8, 0.86);
const float BEACH_TOP_METRES = 1.3;
// The forest floor gives way to treetops between these distances.
const vec2 CANOPY_METRES = vec2(120.0, 420.0);

// The same values as `noise` in common/land/noise.ts.
float latticeNoise(vec2 at) {
  vec2 within = fract(at);
  vec2 eased = floor(at) + within * within * (3.0 - 2.0 * within);
  return textureLod(uLattice, (eased + 0.5) / 256.0, 0.0).r * 2.0 - 1.0;
}

// The same tones as ground-colour.ts, so that blades of grass match what they grow from.
vec3 turfTone(float nearness, float speckle) {
  float patches = latticeNoise(vWorld.xz * mat2(0.6, 0.8, -0.8, 0.6) * uToneScales.x);
  float drifts = latticeNoise(vWorld.xz * mat2(0.8, -0.6, 0.6, 0.8) * uToneScales.y);
  return mix(uLush, uDry, smoothstep(-1.0, 1.0, 0.55 * patches * nearness + 0.45 * drifts + speckle));
}

void main() {
  vec2 onMap = vWorld.xz * uMapTransform.x + uMapTransform.y;
  vec4 shape = texture(uShapeMap, onMap);
  vec4 cover = texture(uCoverMap, onMap);
  vec4 fine = noise2(vWorld.xz * 0.19) - 0.5;
  vec4 broad = noise2(vWorld.xz * 0.0083) - 0.5;
  float metres = distance(vWorld, uEye);
  float nearness = smoothstep(520.0, 120.0, metres);

  vec2 tilt = (shape.xy * 255.0 - 128.0) / 127.0;
  vec3 facing = vec3(tilt.x, sqrt(saturate(1.0 - dot(tilt, tilt))), tilt.y);
  float steepness = 1.0 - facing.y;
  float ridge = shape.z * 2.0 - 1.0;
  float bareness = saturate(1.0 - cover.a * 2.0);
  vec3 base = fromSrgb(cover.rgb);

  vec3 albedo = base * turfTone(nearness, fine.r * 0.7 + broad.a * 0.8) * (1.0 + fine.g * 0.5);
  vec2 bumps = fine.ba * 0.3 + broad.gb * 0.2;

  float canopy = smoothstep(0.6, 0.85, cover.a + broad.r * 0.3) * smoothstep(CANOPY_METRES.x, CANOPY_METRES.y, metres);
  if (canopy > 0.0) {
    float crowns = latticeNoise(vWorld.xz * 0.13) * smoothstep(3500.0, 900.0, metres);
    albedo = mix(albedo, uCanopy * (1.0 + crowns * 0.5 + broad.g * 1.1), canopy);
    bumps += broad.ba * canopy * 0.7;
  }

  float crag = smoothstep(0.27, 0.33, steepness + broad.r * 0.13 + fine.r * 0.05 + ridge * 0.1 + bareness * 0.1);
  float stony = max(crag, smoothstep(0.35, 0.65, bareness + broad.g * 0.7 + fine.g * 0.3));
  if (stony > 0.0) {
    vec4 slabs = noise3(vWorld * vec3(0.0031, 0.0047, 0.0031) + broad.rgb * 0.05) - 0.5;
    float strata = latticeNoise(vec2(vWorld.y * 0.42 + broad.b * 3.0, (vWorld.x + vWorld.z) * 0.006));
    vec3 stone = mix(uRock, base, bareness);
    stone *= 1.0 + slabs.r * 0.55 + ridge * 0.3 + fine.r * 0.45 + strata * 0.3 * crag * smoothstep(1800.0, 300.0, metres);
    albedo = mix(albedo, stone, stony);
    bumps += (slabs.ra * 0.7 * crag + fine.ba * 0.5) * stony;
  }

  float snow = smoothstep(0.0, 12.0, vWorld.y - uSnowLine + broad.b * 130.0 - ridge * 130.0 + (0.33 - steepness) * 420.0 * step(uSnowLine * 0.5, vWorld.y));
  albedo = mix(albedo, SNOW, snow);

  float lowness = clamp((BEACH_TOP_METRES - vAboveWater) * 0.6, -0.42, 0.42);
  float sandy = smoothstep(0.46, 0.56, shape.a + lowness + fine.b * 0.35 + broad.a * 0.3 * shape.a);
  albedo = mix(albedo, uSand * (1.0 + fine.a * 0.22 + broad.r * 0.3), sandy);
  bumps *= 1.0 - 0.55 * max(sandy, snow);

  float wetness = smoothstep(0.24, 0.1, vAboveWater + fine.r * 0.12);
  albedo *= 1.0 - 0.42 * wetness - 0.2 * uRain;
  albedo *= mix(vec3(1.0), uShallows * 1.8, saturate(-vAboveWater * 0.6));

  Surface surface = matte(albedo, normalize(facing + vec3(bumps.x, 0.0, bumps.y)));
  surface.occlusion = saturate(1.0 + ridge * 0.45);
  outColour = vec4(finish(shade(surface, vWorld), vHaze), 1.0);
}
