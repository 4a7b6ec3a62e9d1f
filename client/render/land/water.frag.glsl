in vec3 vWorld;
in vec4 vHaze;
in float vDepth;
in vec2 vFlow;
in float vMud;
in float vFall;

uniform vec3 uShallows;
uniform vec3 uDeeps;
uniform vec3 uCanopy;
uniform vec3 uRock;
uniform float uSnowLine;
uniform sampler2D uCoverMap;
uniform vec2 uMapTransform;
// skyline.ts says what this holds. The rings are: the first's radius, log2 of their growth, their count.
uniform sampler2D uSkyline;
uniform vec2 uSkylineCentre;
uniform vec2 uSkylineLimits;
uniform vec3 uSkylineRings;

const vec3 MUDDY = vec3(0.035, 0.05, 0.018);
const vec3 FOAM = vec3(0.7, 0.8, 0.86);
const float FOAM_DEPTH = 0.34;
const float RIPPLES_PER_METRE = 0.15;
const float CROWN_REPEATS = 7.0;
const float FLOW_HERTZ = 0.5;
const float REFRACTIVE_INDEX = 1.33;

// The sky, or the land that stands in front of it, along a ray that has bounced off the water.
vec3 mirrored(vec3 ray, float wobble, vec3 daylight, out float openness) {
  vec2 away = vWorld.xz - uSkylineCentre;
  float ring = log2(length(away) / uSkylineRings.x + 0.001) / uSkylineRings.y;
  // The fan's centre may be in view, where every bearing meets, so the bearing is that of a spot further on.
  away += ray.xz * 60.0;
  vec2 at = vec2(atan(away.y, away.x) / TAU + wobble * 0.035, (ring + 0.5) / uSkylineRings.z);
  vec4 skyline = textureLod(uSkyline, at, 0.0);
  float climb = sqrt(ray.y / length(ray.xz));
  float backdrop = smoothstep(0.06, -0.06, climb - skyline.g);
  // A wood is no wall: the sky shows between its crowns.
  float crowns = textureLod(uNoise2, vec2(at.x * CROWN_REPEATS, 0.3), 0.0).r;
  float shore = smoothstep(0.06, -0.06, climb - skyline.r * mix(1.0, crowns * 1.7, smoothstep(0.2, 0.6, skyline.r)));
  openness = (1.0 - backdrop) * (1.0 - shore);

  float height = skyline.a * uSkylineLimits.y * square(climb / (skyline.g + 0.001));
  vec3 far = mix(uCanopy, uRock, smoothstep(0.2, 0.6, height / uSnowLine));
  far = mix(far, vec3(0.7), smoothstep(0.95, 1.2, height / uSnowLine));
  vec4 cover = textureLod(uCoverMap, (vWorld.xz + ray.xz * 160.0) * uMapTransform.x + uMapTransform.y, 4.0);
  vec3 near = mix(fromSrgb(cover.rgb), uCanopy, smoothstep(0.3, 0.6, cover.a));
  vec3 land = mix(far, near, shore) * daylight * 0.7;
  vec4 haze = hazeAt(vWorld + ray * mix(skyline.b * uSkylineLimits.x * 0.8, 200.0, shore));
  return mix(land * (1.0 - haze.a) + haze.rgb, skyColour(ray), openness);
}

// From below, the sky shows through a round window, and beyond it the surface mirrors the depths.
vec4 fromBelow(vec3 view, vec3 facing, vec3 body) {
  vec3 through = refract(view, -facing, REFRACTIVE_INDEX);
  float window = smoothstep(0.0, 0.5, through.y);
  vec3 sky = skyColour(normalize(through + vec3(0.0, 0.001, 0.0)));
  sky += uLightColour * smoothstep(0.6, 1.0, dot(through, uLightDirection)) * 0.6;
  // Thin bright lines run between the ripples, where they focus the light.
  float border = noise3(vec3(vWorld.xz * 0.14 + facing.xz * 0.12, uTime * 0.045)).g;
  float creases = square(smoothstep(0.5, 0.0, border)) * saturate(view.y * 3.0) * 0.7;
  vec3 mirror = body * (1.0 + 2.0 * (facing.x + facing.z) + 1.6 * creases);
  return vec4(finish(mix(mirror, sky * 1.9 + body, window), hazeAt(vWorld)), 1.0 - 0.2 * window);
}

// Water is seen at a slant, where the usual level of detail would smear its ripples.
vec4 sharpNoise(vec2 at) {
  return texture(uNoise2, at, -1.6) - 0.5;
}

// A current carries two patterns along in turn, and each starts again while the other hides it.
vec4 ripplesAt(vec2 sway) {
  vec2 at = (vWorld.xz + sway) * RIPPLES_PER_METRE - uTime * vec2(0.019, 0.027);
  vec2 carried = vFlow * RIPPLES_PER_METRE / FLOW_HERTZ;
  float phase = fract(uTime * FLOW_HERTZ);
  vec4 first = sharpNoise(at - carried * (phase - 0.5));
  vec4 second = sharpNoise(at - carried * (fract(phase + 0.5) - 0.5));
  return mix(first, second, abs(2.0 * phase - 1.0));
}

// Long streaks that pour down a waterfall.
float fallingFoam() {
  float steep = smoothstep(0.12, 0.55, vFall);
  if (steep == 0.0) return 0.0;
  vec4 streaks = noise3(vWorld * vec3(0.14, 0.005, 0.14) + vec3(0.0, uTime * 0.05, 0.0));
  vec4 spray = noise3(vWorld * vec3(0.45, 0.028, 0.45) + vec3(0.0, uTime * 0.3, 0.0));
  return smoothstep(0.65, 1.75, steep * 0.6 + streaks.r * 0.8 + spray.a * 0.55) * saturate(steep * 3.0);
}

void main() {
  vec4 gusts = noise2(vWorld.xz * 0.0023 + uTime * 0.001) - 0.5;
  vec4 swell = sharpNoise(vWorld.xz * vec2(0.031, 0.027) + gusts.rg * 1.3 + uTime * vec2(0.006, 0.004));
  vec4 ripples = ripplesAt(swell.ba * 1.5);
  if (vDepth < 0.0) discard;
  vec3 toWater = vWorld - uEye;
  float metres = length(toWater);
  vec3 view = toWater / metres;
  float speed = length(vFlow);
  float chop = (0.05 + 0.09 * uWind.z + 0.1 * uRain) * (1.0 + saturate(vDepth * 0.07 - 0.4) + speed - 0.6 * vMud);
  chop *= 1.0 + gusts.b * 1.4;
  vec2 slope = (swell.rg * smoothstep(1500.0, 100.0, metres) + ripples.rg * smoothstep(400.0, 40.0, metres)) * chop;

  vec3 sun = uLightColour * sunlightAt(vWorld, vec3(0.0, 1.0, 0.0));
  vec3 daylight = uAmbientSky + sun * uLightDirection.y;
  // Only the sea is bright over its sand, and only the sea has surf.
  float sea = saturate(1.0 - vWorld.y * 0.5) * (1.0 - vMud);
  vec3 clear = mix(uShallows * mix(0.42, 0.7, sea), uDeeps, 1.0 - exp(-vDepth * 0.42));
  vec3 body = mix(clear, MUDDY, max(vMud, uRain * 0.6)) * daylight;
  if (!gl_FrontFacing) {
    outColour = fromBelow(view, normalize(vec3(slope.x * 3.0, 1.0, slope.y * 3.0)), uWaterHaze * 1.6);
    return;
  }

  // At a slant, the faces of waves that lean towards the eye hide those that lean away.
  slope -= view.xz * chop * 0.3;
  vec3 facing = normalize(vec3(slope.x, 1.0, slope.y));
  vec3 ray = reflect(view, facing);
  ray.y = abs(ray.y) + 0.002;
  float grazing = 1.0 - saturate(-dot(view, facing));
  float fresnel = 0.04 + 0.8 * square(square(grazing)) * grazing;
  float openness;
  vec3 light = mix(body, mirrored(ray, slope.x - slope.y, daylight, openness), fresnel);
  float glitter = smoothstep(0.9965, 1.0, dot(ray, uSunDirection) + ripples.a * 0.004);
  light += sun * glitter * glitter * glitter * openness * 1.3;

  float surge = wave(0.13, swell.b * 9.0);
  float lapping = vDepth - 0.025 * (1.0 + surge * sea);
  float edge = smoothstep(0.05, 0.02, lapping + ripples.b * 0.07);
  float lines = smoothstep(0.7, 0.95, wave(0.13, vDepth * 26.0 + swell.b * 9.0) + ripples.a * 1.1);
  float foam = max(edge, lines * smoothstep(FOAM_DEPTH, 0.08, vDepth) * 0.7) * smoothstep(420.0, 60.0, metres);
  foam *= sea;
  foam = max(foam, smoothstep(0.0, 0.5, speed * 0.3 - 0.3 + swell.a * 0.5 - abs(ripples.b) * 2.2) * saturate(speed));
  foam = max(foam, fallingFoam());
  foam = max(foam, 0.85 * smoothstep(0.3, 0.62, -vFall * (0.5 + ripples.a * 1.3 + swell.r * 0.5 - abs(ripples.b) * 0.5)));
  light = mix(light, (daylight + firelightAt(vWorld, facing)) * FOAM, foam);

  float opacity = max(foam * 0.95, mix(1.0 - exp(-vDepth * (1.1 + 3.0 * vMud)), 1.0, fresnel));
  vec4 haze = metres > 400.0 ? hazeAt(vWorld) : vHaze;
  outColour = vec4(finish(light, haze), opacity * smoothstep(0.0, 0.015 + 0.5 * saturate(vFall * 2.0), lapping));
}
