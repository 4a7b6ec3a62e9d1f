in vec3 vWorld;
in vec4 vHaze;
in float vDepth;

uniform vec3 uShallows;
uniform vec3 uDeeps;
uniform vec3 uCanopy;
uniform vec3 uRock;
uniform float uSnowLine;
// skyline.ts says what this holds. The rings are: the first's radius, log2 of their growth, their count.
uniform sampler2D uSkyline;
uniform vec2 uSkylineCentre;
uniform vec3 uSkylineRings;

const float FOAM_DEPTH = 0.3;
const float REFRACTIVE_INDEX = 1.33;

// The sky, or the land that stands in front of it, along a ray that has bounced off the water.
vec3 mirrored(vec3 ray, float wobble, vec3 daylight, out float openness) {
  vec2 away = vWorld.xz - uSkylineCentre;
  float ring = log2(length(away) / uSkylineRings.x + 0.001) / uSkylineRings.y;
  vec2 at = vec2(atan(away.y, away.x) / TAU + wobble * 0.02, (ring + 0.5) / uSkylineRings.z);
  vec4 skyline = textureLod(uSkyline, at, 0.0);
  float climb = sqrt(ray.y / length(ray.xz));
  float backdrop = smoothstep(0.02, -0.02, climb - skyline.g);
  float shore = smoothstep(0.025, -0.025, climb - skyline.r);
  openness = (1.0 - backdrop) * (1.0 - shore);

  float height = skyline.a * 1020.0 * square(climb / (skyline.g + 0.001));
  vec3 far = mix(uCanopy, uRock, smoothstep(0.2, 0.6, height / uSnowLine));
  far = mix(far, vec3(0.7), smoothstep(0.95, 1.2, height / uSnowLine));
  vec3 land = mix(far, uCanopy, shore) * daylight * 0.45;
  vec4 haze = hazeAt(vWorld + ray * mix(skyline.b * 3200.0, 60.0, shore));
  return mix(land * (1.0 - haze.a) + haze.rgb, skyColour(ray), openness);
}

// From below, the sky shows through a round window, and beyond it the surface mirrors the depths.
vec4 fromBelow(vec3 view, vec3 facing, vec3 body) {
  vec3 through = refract(view, -facing, REFRACTIVE_INDEX);
  float window = smoothstep(0.0, 0.35, through.y);
  vec3 sky = skyColour(normalize(through + vec3(0.0, 0.001, 0.0)));
  vec3 mirror = body * (1.0 + 9.0 * (facing.x + facing.z));
  return vec4(finish(mix(mirror, sky * 1.3, window), hazeAt(vWorld)), 1.0 - 0.35 * window);
}

void main() {
  vec4 swell = noise2(vWorld.xz * vec2(0.017, 0.023) + uTime * vec2(0.004, 0.003)) - 0.5;
  vec4 ripples = noise2(vWorld.zx * vec2(0.11, 0.083) + swell.ba * 0.08 - uTime * vec2(0.011, 0.017)) - 0.5;
  if (vDepth < 0.0) discard;
  vec3 toWater = vWorld - uEye;
  float metres = length(toWater);
  vec3 view = toWater / metres;
  float chop = (0.055 + 0.09 * uWind.z + 0.1 * uRain) * (1.0 + saturate(vDepth * 0.07));
  vec2 slope = (swell.rg + ripples.rg) * chop;

  vec3 sun = uLightColour * sunlightAt(vWorld, vec3(0.0, 1.0, 0.0));
  vec3 daylight = uAmbientSky + sun * uLightDirection.y;
  vec3 body = mix(uShallows * 0.7, uDeeps, 1.0 - exp(-vDepth * 0.42)) * daylight;
  if (!gl_FrontFacing) {
    outColour = fromBelow(view, normalize(vec3(slope.x * 3.0, 1.0, slope.y * 3.0)), uWaterHaze * 1.6);
    return;
  }

  vec3 facing = normalize(vec3(slope.x, 1.0, slope.y));
  vec3 ray = reflect(view, facing);
  ray.y = abs(ray.y) + 0.002;
  float grazing = 1.0 - saturate(-dot(view, facing));
  float fresnel = 0.04 + 0.76 * square(square(grazing)) * grazing * grazing;
  float openness;
  vec3 light = mix(body, mirrored(ray, slope.x - slope.y, daylight, openness), fresnel);
  float glitter = smoothstep(0.9955, 0.9995, dot(ray, uSunDirection));
  light += sun * glitter * glitter * openness * 1.6;

  float surge = wave(0.13, swell.b * 9.0);
  float lapping = vDepth - 0.025 * (1.0 + surge);
  float edge = smoothstep(0.05, 0.02, lapping + ripples.b * 0.07);
  float lines = smoothstep(0.7, 0.95, wave(0.13, vDepth * 26.0 + swell.b * 9.0) + ripples.a * 1.1);
  float foam = max(edge, lines * smoothstep(FOAM_DEPTH, 0.08, vDepth) * 0.7) * smoothstep(420.0, 60.0, metres);
  light = mix(light, (daylight + firelightAt(vWorld, facing)) * 0.75, foam);

  float opacity = max(foam * 0.85, mix(1.0 - exp(-vDepth * 1.1), 1.0, fresnel));
  vec4 haze = metres > 400.0 ? hazeAt(vWorld) : vHaze;
  outColour = vec4(finish(light, haze), opacity * smoothstep(0.0, 0.015, lapping));
}
