// One sky feeds the dome, the haze and the water, so distant land always melts into what is behind it.

const float WATER_HAZE_PER_METRE = 0.075;
// A thin veil that builds over these metres, to part one row of trees from the next.
const vec2 NEAR_HAZE = vec2(0.09, 110.0);
// Everything has melted into the horizon by here, so the far plane never shows.
const vec2 HORIZON_METRES = vec2(6500.0, 11000.0);

// Without clouds, discs or stars. `direction` is a unit vector.
vec3 skyColour(vec3 direction) {
  float sunward = max(dot(direction, uSunDirection), 0.0);
  float wide = sunward * sunward * sunward;
  float near = square(square(wide));
  float height = max(direction.y, 0.0);

  vec3 colour = mix(uSkyHorizon, uSkySunward, wide);
  colour = mix(colour, uSkyMiddle, smoothstep(0.0, 0.24 + 0.2 * wide * wide, height));
  colour = mix(colour, uSkyZenith, smoothstep(0.12, 0.62, height));
  float halo = 0.0016 / (1.0016 - sunward);
  return colour + uSkyGlow * (0.26 * near * near + 1.1 * halo * wide);
}

vec3 deepWaterColour(vec3 direction) {
  return uWaterHaze * (1.0 + vec3(0.95, 1.0, 0.7) * direction.y * (1.7 - 0.8 * abs(direction.y)));
}

// The air between the eye and a point: rgb is the light it adds, alpha the share of the point it hides.
// It varies slowly, so work it out per vertex unless the triangles are huge.
vec4 hazeAt(vec3 world) {
  vec3 ray = world - uEye;
  float metres = length(ray) + 0.001;
  vec3 direction = ray / metres;
  if (uUnderwater > 0.5) {
    float murk = 1.0 - exp(-(metres + 2.0) * WATER_HAZE_PER_METRE);
    return vec4(deepWaterColour(direction) * murk, murk);
  }

  // The air thins with height. This is its mean density along the ray.
  float low = max(min(world.y, uEye.y), 0.0) * uHaze.y;
  float climb = abs(ray.y) * uHaze.y + 0.01;
  float density = uHaze.x * exp(-low) * (1.0 - exp(-climb)) / climb;
  float clarity = exp(-metres * density) * (1.0 - NEAR_HAZE.x * metres / (metres + NEAR_HAZE.y));
  float amount = max(1.0 - clarity, smoothstep(HORIZON_METRES.x, HORIZON_METRES.y, metres));

  float sunward = max(dot(direction, uSunDirection), 0.0);
  float near = square(square(sunward * sunward * sunward)) * uHazeGlare;
  vec3 behind = skyColour(vec3(direction.x, direction.y * amount, direction.z));
  vec3 colour = mix(uHazeColour, behind, saturate(amount * amount + near * 0.7));
  vec3 glare = uSkyGlow * (near * near * 0.13 * (1.0 - amount) * metres / (metres + 30.0));
  return vec4(colour * amount + glare, amount);
}

// Linear light to what the screen shows: a filmic curve after ACES, with softer shadows, then the sRGB transfer.
vec3 toDisplay(vec3 light) {
  const mat3 INTO_CURVE = mat3(0.59719, 0.076, 0.0284, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
  const mat3 OUT_OF_CURVE = mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
  vec3 exposed = INTO_CURVE * light * uGrade.x;
  // Dim light loses its colour, as it does to the eye; what a fire lights keeps it.
  float brightness = dot(exposed, vec3(0.3, 0.55, 0.15));
  exposed = mix(exposed, brightness * vec3(0.62, 1.0, 1.75), uGrade.y * saturate(1.0 - exposed.r * 9.0));
  exposed = mix(exposed, vec3(brightness), uRain * 0.3);
  vec3 curved = exposed * (exposed + 0.044) / (exposed * (0.983729 * exposed + 0.432951) + 0.238081);
  vec3 linear = clamp(OUT_OF_CURVE * curved, 0.0, 1.0);
  return max(1.138 * sqrt(linear) - 0.126 * linear - 0.012, 0.0);
}

vec3 finish(vec3 light, vec4 haze) {
  return toDisplay(light * (1.0 - haze.a) + haze.rgb);
}
