in vec3 vWorld;
in vec3 vRay;
in vec3 vNormal;
in vec4 vLight;
in vec4 vHaze;
// Rock: metres above the ground. Dripstone and crystal: 0 at the foot and 1 at the tip.
in float vMark;
flat in int vStuff;

uniform vec3 uGlow;
uniform float uDarkness;

// As in draft.ts.
const int ROCK = 0;
const int FLOOR = 1;
const int DRIPSTONE = 2;
const int CRYSTAL = 3;

const vec3 STONE = vec3(0.17, 0.16, 0.145);
const vec3 EARTH = vec3(0.2, 0.19, 0.17);
const vec3 CALCITE = vec3(0.42, 0.35, 0.25);
const vec3 MOSS = vec3(0.08, 0.12, 0.03);
// What the depths keep of the light outside, seen through the mouth.
const float GLOOM = 0.025;
const float WORMS_PER_METRE = 2.4;

vec3 crystalLight(vec3 facet, vec3 view) {
  float veins = noise3(vWorld * 0.45 + view * 0.2).r;
  float face = 0.5 + 0.5 * dot(facet, vec3(0.7, 0.5, -0.5));
  vec3 body = uGlow * (0.08 + 1.5 * vMark * vMark) * (0.25 + face) * (0.6 + 0.8 * veins);
  return body + square(square(vMark * vMark)) * face * 0.5;
}

// Colonies of tiny lights on the vault.
float glowWorms(vec4 broad, float metres) {
  float colony = smoothstep(0.38, 0.7, broad.a) * smoothstep(-0.3, -0.75, vNormal.y);
  vec2 at = mod(vWorld.xz, 256.0) * WORMS_PER_METRE;
  vec3 luck = fract(sin(floor(at.x) * vec3(1.29, 2.69, 4.19) + floor(at.y) * vec3(3.11, 1.83, 3.71)) * 437.5);
  // A far one is drawn wider and dimmer, so that it does not flicker between pixels.
  float radius = clamp(metres * 0.006, 0.05, 0.22);
  float spark = smoothstep(radius, radius * 0.3, distance(fract(at), 0.22 + 0.56 * luck.xy));
  float brightness = saturate(luck.z + colony - 1.0) * (0.75 + 0.25 * wave(0.3, luck.x * 90.0));
  return 0.02 * colony + spark * brightness * 0.3 / radius;
}

void main() {
  float metres = length(vRay);
  vec3 view = vRay / metres;
  vec3 facet = normalize(cross(dFdx(vRay), dFdy(vRay)));
  if (vStuff == CRYSTAL) {
    outColour = vec4(finish(crystalLight(facet, view), vHaze), 1.0);
    return;
  }

  // Squashed, so that it reads as beds; or drawn out, as what has run down.
  vec3 askew = vWorld * mat3(0.8, 0.08, 0.59, -0.07, 0.99, -0.05, -0.59, 0.0, 0.81);
  vec4 broad = noise3(askew * vec3(0.013, 0.03, 0.013));
  vec4 blocks = noise3(askew * (vStuff == DRIPSTONE ? vec3(0.3, 0.05, 0.3) : vec3(0.045, 0.11, 0.045)) + broad.rar * 0.12);
  float nearness = smoothstep(45.0, 6.0, metres);
  vec4 fine = (noise3(askew * 0.33 + blocks.rar * 0.15) - 0.5) * nearness;
  vec4 grit = (noise3(askew * 1.1 + fine.rar * 0.2) - 0.5) * smoothstep(16.0, 3.0, metres);
  vec3 bumps = (vec3(blocks.b, blocks.r, fract(blocks.b * 7.0)) - 0.5) * 0.55 + fine.rab * 0.22 + grit.rab * 0.25;
  float crack = smoothstep(0.16, 0.0, blocks.g + fine.r * 0.12) * smoothstep(0.3, 0.6, blocks.a) * smoothstep(160.0, 30.0, metres);
  float daylight = vLight.w;

  vec3 albedo = STONE * (0.62 + 0.4 * broad.r + 0.36 * blocks.b + 0.16 * fine.b + 0.2 * grit.a) * (1.0 - 0.45 * crack);
  vec3 facing = mix(vNormal, facet, 0.85);
  float wetness = 0.25;
  if (vStuff == ROCK) {
    vec3 bent = askew + broad.rar * 5.0 + blocks.rar * 1.1 + fine.ara * 0.2;
    Block slab = blockAt(bent * vec3(0.16, 0.42, 0.16), metres * 0.0009);
    albedo = STONE * (0.85 + 0.6 * broad.r + 0.35 * slab.luck.x + 0.2 * fine.r + 0.2 * grit.a) * (1.0 - 0.6 * slab.gap);
    albedo *= mix(vec3(1.12, 1.0, 0.84), vec3(0.9, 1.0, 1.08), blocks.a) * (0.65 + 0.35 * smoothstep(0.0, 3.0, vMark));
    bumps = slab.luck * 0.6 + fine.rar * 0.2 + grit.rar * 0.2;
    float mossiness = facing.y + (broad.a - 0.5) * 0.9 + fine.r * 0.2 + grit.r * 0.12 + (blocks.r - 0.5) * 0.2;
    albedo = mix(albedo, MOSS * (0.6 + 0.5 * blocks.r + 0.3 * fine.a + 0.5 * grit.a), smoothstep(0.56, 0.6, mossiness + slab.luck.y * 0.3) * daylight);
  } else if (vStuff == FLOOR) {
    float puddle = smoothstep(0.36, 0.33, blocks.r * 0.4 + broad.r * 0.6) * (1.0 - daylight);
    float pebble = step(0.36 - fine.r * 0.6, grit.b) * smoothstep(-0.3, -0.1, grit.g);
    albedo = EARTH * (0.6 + 0.7 * blocks.a + 0.4 * fine.r + 0.3 * grit.a + 0.25 * pebble) * (1.0 - 0.5 * crack) * (1.0 - 0.6 * puddle);
    bumps *= 1.0 - puddle;
    facing = vNormal;
    wetness = 0.1 + 1.5 * puddle;
  } else {
    albedo = mix(STONE, CALCITE, saturate(0.2 + vMark * 1.4)) * (0.65 + 0.6 * blocks.r + 0.3 * fine.a);
    facing = mix(vNormal, facet, 0.25);
    bumps *= 0.5;
    wetness = 0.6;
  }
  facing = normalize(facing + bumps);

  Surface surface = matte(albedo, facing);
  surface.sunlight = smoothstep(0.3, 0.8, daylight);
  surface.occlusion = mix(GLOOM, 1.0, max(daylight, square(uDarkness)));
  vec3 lit = shade(surface, vWorld);
  // Occlusion stands for the missing sky, and must not dim a torch.
  lit += albedo * firelightAt(vWorld, facing) * (1.0 - surface.occlusion);
  // The stage dims all that the eye sees, but rock near the mouth still has the day on it.
  lit += albedo * uSkyHorizon * (uDarkness * sqrt(daylight) * (0.6 + 0.4 * facing.y));

  float glow = length(vLight.xyz) + 0.0001;
  vec3 toGlow = vLight.xyz / glow;
  float sheen = square(square(square(saturate(dot(reflect(view, facing), toGlow)))));
  lit += uGlow * glow * (albedo * (0.1 + saturate(0.2 + 0.8 * dot(facing, toGlow))) + sheen * wetness * 0.2);
  if (vStuff == ROCK && daylight < 0.1) lit += uGlow * glowWorms(broad, metres);
  outColour = vec4(finish(lit, vHaze) + (dither() - 0.5) / 255.0, 1.0);
}
