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
// Its x and z, and how far its ash lies.
uniform vec3 uCrater;
uniform vec3 uLush;
uniform vec3 uDry;
uniform vec2 uToneScales;

const vec3 SNOW = vec3(0.56, 0.62, 0.74);
const vec3 ASH = vec3(0.05, 0.048, 0.056);
const vec3 CINDERS = vec3(0.085, 0.052, 0.042);
const vec3 CRUST = vec3(0.022, 0.017, 0.018);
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
  // Metres from the crater.
  float fromFire;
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
  blocks *= smoothstep(900.0, 100.0, spot.metres);
  vec4 chips = (noise3(askew * 0.07) - 0.5) * smoothstep(160.0, 15.0, spot.metres);
  float grain = spot.metres < 30.0 ? (noise3(askew * 0.9).r - 0.5) * smoothstep(30.0, 4.0, spot.metres) : 0.0;
  // Red rock is laid down in level bands, and grey rock is tilted.
  float banding = smoothstep(0.06, 0.2, spot.base.r - spot.base.b) * spot.bareness;
  vec3 bent = mix(askew, vWorld, banding) + masses.rar * 9.0 + blocks.rar * vec3(5.0, 2.6, 5.0) + chips.ara * vec3(1.0, 0.45, 1.0);
  Block slab = blockAt(bent * vec3(0.085, 0.21, 0.085), spot.metres * 0.00045);
  Block flake = blockAt(bent.zyx * vec3(0.4, 1.05, 0.4) + grain * 0.12 + slab.luck, spot.metres * 0.0026);
  float band = latticeNoise(vec2(bent.y * 0.3, (vWorld.x + vWorld.z) * 0.002));
  vec3 strata = 1.0 + (smoothstep(-0.05, 0.05, band) - 0.5 + band * 0.5) * vec3(0.24, 0.42, 0.5) * banding;

  vec3 ash = mix(ASH, CINDERS, smoothstep(0.0, 0.3, masses.a * 0.5 + spot.ridge * 0.6 + spot.broad.r * 0.5));
  float ashen = smoothstep(0.0, 300.0, uCrater.z - spot.fromFire + masses.r * 300.0) * step(1.0, uCrater.z);
  vec3 stone = mix(mix(uRock, spot.base, spot.bareness), ash, ashen);
  vec3 cliff = stone * strata * (1.0 + masses.r * 0.5 + slab.luck.x * 0.3 + flake.luck.x * 0.18 + grain * 0.25);
  cliff *= (1.0 - 0.55 * slab.gap) * (1.0 - 0.3 * flake.gap);
  cliff *= mix(vec3(1.0), vec3(0.9, 0.74, 0.68), banding);
  vec3 gravel = stone * mix(strata, vec3(1.0), 0.6) * (1.0 + spot.middle.r * 0.6 + spot.broad.b * 0.5 + spot.fine.a * 0.7);
  coat.albedo = mix(coat.albedo, mix(gravel, cliff, crag) * (1.0 + spot.ridge * 0.3), amount);
  vec2 cliffBumps = masses.ra * 0.6 + blocks.ra * 0.4 + slab.luck.yz * 0.75 + flake.luck.yz * 0.35 + grain * 0.2;
  coat.bumps = mix(coat.bumps, mix(spot.fine.ba * 0.7 + spot.middle.gb * 0.45, cliffBumps, crag), amount);
}

// Snow lies lower in gullies, slides off the steepest faces, and melts near fire. Returns how much there is.
float addSnow(inout Coat coat, Spot spot, float scorch) {
  float shelter = min((0.42 - spot.steepness) * 480.0, 70.0) - spot.ridge * 220.0;
  shelter -= smoothstep(150.0, 100.0, spot.fromFire) * uCrater.z * 0.4 + scorch * 300.0;
  float ragged = spot.broad.b * 150.0 + spot.middle.b * 130.0 + spot.fine.b * 40.0;
  float amount = smoothstep(0.0, 9.0, vWorld.y - uSnowLine + shelter + ragged);
  // The wind scours hollows, each with a sharp lip.
  float hollow = square(fract(spot.middle.g * 7.0 + spot.fine.r * 0.5)) * smoothstep(120.0, 20.0, spot.metres);
  coat.albedo = mix(coat.albedo, SNOW * (1.0 - hollow * vec3(0.36, 0.27, 0.14) + spot.fine.a * 0.15), amount);
  coat.bumps = mix(coat.bumps, spot.middle.ga * 0.9 + spot.fine.rg * 0.35 + spot.broad.ra * 0.4, amount);
  return amount;
}

// Close up, loose ground shows grains and small stones, and sand lies in ripples.
void addGrit(inout Coat coat, Spot spot, float amount, float sandy) {
  amount *= smoothstep(26.0, 3.0, spot.metres) * smoothstep(0.3, 0.2, spot.steepness);
  if (amount == 0.0) return;
  vec4 grains = noise3(vec3(vWorld.x, 0.3, vWorld.z) * 1.7 + spot.fine.rgb * 0.2);
  float drift = smoothstep(0.05, 0.25, spot.middle.a + spot.fine.r * 0.4 - 0.1 * sandy);
  float pebble = step(0.86, grains.b) * smoothstep(0.3, 0.4, grains.g) * drift;
  coat.albedo *= 1.0 + amount * ((grains.r - 0.5) * 0.16 + pebble * (grains.a - 0.45) * 1.3);
  // Bare earth has cracked as it dried.
  float crack = smoothstep(0.014, 0.004, min(abs(spot.fine.g), abs(spot.fine.b)));
  coat.albedo *= 1.0 - 0.3 * crack * amount * (1.0 - sandy) * smoothstep(0.02, -0.15, spot.middle.a);
  float ripple = sin(dot(vWorld.xz, vec2(9.0, 6.0)) + spot.fine.g * 7.0 + spot.middle.g * 60.0);
  coat.bumps += vec2(0.2, 0.13) * ripple * sandy * amount * saturate(0.7 + spot.middle.b * 4.0);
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

// Plates of crust drift on it. Returns the light that comes up between them.
vec3 addLava(inout Coat coat, Spot spot, float share) {
  float amount = smoothstep(0.3, 0.5, share + spot.middle.r * 0.3 + spot.fine.g * 0.2);
  if (share < 0.02) return vec3(0.0);
  vec4 plates = noise3(vec3(vWorld.xz * 0.04 + spot.middle.ra * 0.2 + spot.fine.ra * 0.025, vWorld.y * 0.03 + uTime * 0.003).xzy);
  float molten = smoothstep(0.55, 1.0, share + spot.middle.b * 1.1);
  float seams = smoothstep(0.24 + 0.6 * molten * smoothstep(-0.15, 0.2, spot.broad.g + spot.middle.a), 0.0, plates.g + spot.fine.r * 0.15);
  float heat = mix(0.25 + 0.55 * share * smoothstep(-0.25, 0.2, spot.broad.g), seams * (0.55 + 0.45 * molten), smoothstep(420.0, 90.0, spot.metres));
  heat *= amount * (0.92 + 0.08 * wave(0.21, plates.b * 20.0));
  coat.albedo = mix(coat.albedo, CRUST, max(amount, saturate(share * 3.0) * 0.7));
  return vec3(2.4, 0.3, 0.015) * heat * heat + vec3(0.6, 0.55, 0.06) * square(square(heat * heat)) + vec3(0.03, 0.003, 0.0) * share;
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
  spot.fromFire = distance(vWorld.xz, uCrater.xy);
  // Each noise bends the next finer one, and each fades before its repeats can show.
  spot.broad = texture(uNoise2, vWorld.xz * 0.0037, -0.5) - 0.5;
  spot.middle = texture(uNoise2, vWorld.zx * 0.029 + spot.broad.ra * 0.7, -1.0) - 0.5;
  spot.fine = texture(uNoise2, vWorld.xz * 0.37 + spot.middle.ra * 0.9, -1.0) - 0.5;
  spot.middle *= smoothstep(1500.0, 200.0, spot.metres);
  spot.fine *= smoothstep(90.0, 10.0, spot.metres);

  Coat coat = turf(spot);
  addTreetops(coat, spot, cover.a);
  addStone(coat, spot);
  float sandOrLava = (shape.a * 255.0 - 128.0) / 127.0;
  spot.bareness *= 1.0 - addSnow(coat, spot, saturate(-sandOrLava));
  addShore(coat, spot, saturate(sandOrLava));
  vec3 glow = addLava(coat, spot, -sandOrLava);

  Surface surface = matte(coat.albedo, normalize(facing + vec3(coat.bumps.x, 0.0, coat.bumps.y)));
  surface.sunlight = caustics(spot);
  surface.occlusion = saturate(1.0 + spot.ridge * 0.45);
  outColour = vec4(finish(shade(surface, vWorld) + glow, vHaze), 1.0);
}
