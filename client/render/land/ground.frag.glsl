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

// What is known of the ground under one pixel. The three noises run from -0.5 to 0.5.
struct Spot {
  vec3 base;
  float metres;
  float steepness;
  // Below 0 in a gully.
  float ridge;
  float bareness;
  vec4 fine;
  vec4 middle;
  vec4 broad;
};

// The colour and the tilt that the layers have built up so far.
struct Coat {
  vec3 albedo;
  vec2 bumps;
};

// The same values as `noise` in common/land/noise.ts.
float latticeNoise(vec2 at) {
  vec2 within = fract(at);
  vec2 eased = floor(at) + within * within * (3.0 - 2.0 * within);
  return textureLod(uLattice, (eased + 0.5) / 256.0, 0.0).r * 2.0 - 1.0;
}

// The same tones as ground-colour.ts, so that blades of grass match what they grow from.
Coat turf(Spot spot) {
  float patches = latticeNoise(vWorld.xz * mat2(0.6, 0.8, -0.8, 0.6) * uToneScales.x);
  float drifts = latticeNoise(vWorld.xz * mat2(0.8, -0.6, 0.6, 0.8) * uToneScales.y);
  float dryness = 0.85 * patches * smoothstep(600.0, 60.0, spot.metres) + 0.45 * drifts;
  dryness += spot.fine.r * 0.6 + spot.middle.a * 0.6 + spot.broad.a * 0.6 + spot.ridge * 1.5;
  vec3 albedo = spot.base * mix(uLush, uDry, smoothstep(-1.0, 1.0, dryness)) * (1.0 + spot.fine.g * 0.6);
  // Underfoot, turf is the shaded floor between blades of grass.
  albedo *= mix(vec3(1.0), vec3(0.68, 0.73, 0.8), smoothstep(30.0, 8.0, spot.metres));
  // Earth shows through where turf is steep.
  float worn = smoothstep(0.13, 0.24, spot.steepness + spot.middle.r * 0.2 + spot.fine.b * 0.12);
  albedo = mix(albedo, uSand * 0.26 * (1.0 + spot.fine.a), worn * 0.55);
  return Coat(albedo, spot.fine.ba * 0.3 + spot.middle.gb * 0.25);
}

void addTreetops(inout Coat coat, Spot spot, float cover) {
  float amount = smoothstep(0.6, 0.85, cover + spot.broad.r * 0.4 + spot.middle.r * 0.3);
  amount *= smoothstep(CANOPY_METRES.x, CANOPY_METRES.y, spot.metres);
  coat.albedo = mix(coat.albedo, uCanopy * (1.0 + spot.middle.b * 1.6 + spot.broad.g * 1.3), amount);
  coat.bumps += spot.broad.ba * amount * 0.8;
}

void addStone(inout Coat coat, Spot spot) {
  float roughened = spot.steepness + spot.broad.r * 0.14 + spot.middle.g * 0.1 + spot.fine.r * 0.04;
  float crag = smoothstep(0.28, 0.32, roughened + spot.ridge * 0.1 + spot.bareness * 0.14);
  float amount = max(crag, smoothstep(0.42, 0.58, spot.bareness + spot.broad.g * 0.8 + spot.middle.g * 0.7));
  if (amount == 0.0) return;

  // Flat noise would streak down a cliff, so cliffs take solid noise, at a size that suits the distance.
  vec4 masses = noise3(vWorld * vec3(0.0034, 0.0021, 0.0034)) - 0.5;
  vec3 askew = vWorld * mat3(0.8, 0.17, 0.58, -0.14, 0.98, -0.1, -0.59, 0.0, 0.81);
  vec4 blocks = noise3(askew * vec3(0.019, 0.008, 0.019) + masses.rar * 0.16) - 0.5;
  vec4 chips = vec4(0.0);
  if (spot.metres < 110.0) chips = (noise3(askew * vec3(0.07, 0.13, 0.07)) - 0.5) * smoothstep(110.0, 15.0, spot.metres);
  blocks *= smoothstep(900.0, 100.0, spot.metres);
  float cracks = smoothstep(-0.2, -0.5, blocks.g + chips.r * 0.4);
  float grain = spot.metres < 30.0 ? (0.5 * noise3(askew * 1.3).b + 0.5 * noise3(askew * 0.33).b - 0.5) * smoothstep(30.0, 4.0, spot.metres) : 0.0;
  // Red rock is laid down in bands, and grey rock is not.
  float banding = smoothstep(0.06, 0.2, spot.base.r - spot.base.b) * spot.bareness;
  float band = latticeNoise(vec2(vWorld.y * 0.3 + masses.a * 1.2 + blocks.b * 0.25 + chips.r * 0.3, (vWorld.x + vWorld.z) * 0.002));
  vec3 strata = 1.0 + (smoothstep(-0.25, 0.25, band) - 0.5 + band * 0.5) * vec3(0.3, 0.5, 0.6) * banding;

  vec3 stone = mix(uRock, spot.base, spot.bareness);
  vec3 cliff = stone * strata * (1.0 + masses.r * 0.5 + blocks.b * 0.22 + chips.b * 0.16 + grain * 0.3 - cracks * 0.3);
  cliff *= mix(vec3(1.0), vec3(0.9, 0.74, 0.68), banding);
  vec3 gravel = stone * mix(strata, vec3(1.0), 0.6) * (1.0 + spot.middle.r * 0.6 + spot.broad.b * 0.5 + spot.fine.a * 0.7);
  coat.albedo = mix(coat.albedo, mix(gravel, cliff, crag) * (1.0 + spot.ridge * 0.3), amount);
  vec2 cliffBumps = masses.ra * 0.6 + blocks.ba * 0.6 + chips.rb * 0.5 + grain * 0.25;
  coat.bumps = mix(coat.bumps, mix(spot.fine.ba * 0.7 + spot.middle.gb * 0.45, cliffBumps, crag), amount);
}

// Snow lies lower in gullies, and slides off the steepest faces.
void addSnow(inout Coat coat, Spot spot) {
  float shelter = min((0.42 - spot.steepness) * 480.0, 70.0) - spot.ridge * 120.0;
  float amount = smoothstep(0.0, 14.0, vWorld.y - uSnowLine + shelter + spot.broad.b * 120.0 + spot.middle.b * 40.0);
  coat.albedo = mix(coat.albedo, SNOW, amount);
  coat.bumps *= 1.0 - 0.6 * amount;
}

// Close up, loose ground shows grains and small stones, and sand lies in ripples.
void addGrit(inout Coat coat, Spot spot, float amount, float sandy) {
  amount *= smoothstep(26.0, 3.0, spot.metres) * smoothstep(0.3, 0.2, spot.steepness);
  if (amount == 0.0) return;
  vec4 grains = noise3(vec3(vWorld.x, 0.3, vWorld.z) * 1.7 + spot.fine.rgb * 0.2);
  float pebble = step(0.9 + 0.06 * sandy - spot.middle.a * 0.25, grains.b) * smoothstep(0.25, 0.45, grains.g);
  coat.albedo *= 1.0 + amount * ((grains.r - 0.5) * 0.22 - pebble * 0.4);
  float ripple = sin(dot(vWorld.xz, vec2(9.0, 6.0)) + spot.fine.g * 7.0 + spot.middle.g * 60.0);
  coat.bumps += vec2(0.11, 0.07) * ripple * sandy * amount * saturate(0.6 + spot.middle.b * 4.0);
}

void addShore(inout Coat coat, Spot spot, float sand) {
  // The map is coarse, so the edge of a beach also follows the height.
  float lowness = clamp((BEACH_TOP_METRES - vWorld.y) * 0.9, -0.42, 0.42);
  float ragged = spot.fine.b * 0.4 + spot.middle.b * 0.4;
  float sandy = smoothstep(0.45, 0.58, sand + (lowness + ragged) * saturate(sand * 8.0));
  float silty = smoothstep(0.24, 0.08, vAboveWater + ragged * 0.6);
  coat.albedo = mix(coat.albedo, mix(uSand, spot.base, 0.75) * (0.7 + spot.fine.a), silty);
  coat.albedo = mix(coat.albedo, uSand * vec3(0.95, 0.98, 1.15) * (0.85 + spot.fine.a * 0.25 + spot.middle.r * 0.3), sandy);
  coat.bumps *= 1.0 - 0.4 * sandy;
  addGrit(coat, spot, max(sandy, spot.bareness), sandy);

  float wetness = smoothstep(0.26, 0.1, vAboveWater + spot.middle.g * 0.2);
  coat.albedo *= 1.0 - 0.42 * wetness - 0.2 * uRain;
  coat.albedo *= mix(vec3(1.0), uShallows * vec3(2.2, 1.6, 2.6), saturate(-vAboveWater * 0.6));
}

// Ripples gather the sun into a moving net on a shallow bed.
float caustics(Spot spot) {
  float amount = smoothstep(-0.05, -0.7, vAboveWater) * smoothstep(-14.0, -2.0, vAboveWater) * smoothstep(45.0, 8.0, spot.metres);
  if (amount == 0.0) return 1.0;
  float border = noise3(vec3(vWorld.xz * 0.13 + spot.fine.rg * 0.05, uTime * 0.045)).g;
  return 1.0 + amount * (1.3 * square(smoothstep(0.45, 0.0, border)) - 0.25);
}

void main() {
  // The ground is seen at a slant, where the usual level of detail would smear it.
  vec2 onMap = vWorld.xz * uMapTransform.x + uMapTransform.y;
  vec4 shape = texture(uShapeMap, onMap, -1.0);
  vec4 cover = texture(uCoverMap, onMap, -1.0);
  vec2 tilt = (shape.xy * 255.0 - 128.0) / 127.0;
  vec3 facing = vec3(tilt.x, sqrt(saturate(1.0 - dot(tilt, tilt))), tilt.y);

  Spot spot;
  spot.base = fromSrgb(cover.rgb);
  spot.metres = distance(vWorld, uEye);
  spot.steepness = 1.0 - facing.y;
  spot.ridge = shape.z * 2.0 - 1.0;
  spot.bareness = saturate(1.0 - cover.a * 2.0);
  // Each noise bends the next finer one, and each fades before its repeats can show.
  spot.broad = texture(uNoise2, vWorld.xz * 0.0037, -0.5) - 0.5;
  spot.middle = texture(uNoise2, vWorld.zx * 0.029 + spot.broad.ra * 0.7, -1.0) - 0.5;
  spot.fine = texture(uNoise2, vWorld.xz * 0.37 + spot.middle.ra * 0.9, -1.0) - 0.5;
  spot.middle *= smoothstep(1500.0, 200.0, spot.metres);
  spot.fine *= smoothstep(90.0, 10.0, spot.metres);

  Coat coat = turf(spot);
  addTreetops(coat, spot, cover.a);
  addStone(coat, spot);
  addSnow(coat, spot);
  addShore(coat, spot, shape.a);

  Surface surface = matte(coat.albedo, normalize(facing + vec3(coat.bumps.x, 0.0, coat.bumps.y)));
  surface.sunlight = caustics(spot);
  surface.occlusion = saturate(1.0 + spot.ridge * 0.45);
  outColour = vec4(finish(shade(surface, vWorld), vHaze), 1.0);
}
