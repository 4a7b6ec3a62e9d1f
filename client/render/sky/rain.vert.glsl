// The share that is snow, the least width of a drop per metre of distance, and the metres kept dry.
uniform vec3 uFall;

// Where it starts in the box, and a number of its own; all 0 to 1.
in vec4 drop;

out vec2 vCorner;
flat out vec4 vColour;

// Drops fill a box that wraps round, just ahead of the eye, so they hold their places as the player walks through them.
const vec3 BOX_METRES = vec3(12.0);
// Boxes a second, in multiples of 0.001.
const vec3 RAIN_PACE = vec3(0.16, -0.9, 0.12);
const vec3 SNOW_PACE = vec3(0.04, -0.11, 0.03);

void main() {
  // Under water the flakes are motes, and hang almost still.
  bool isSnow = drop.w < uFall.x + uUnderwater;
  vec3 pace = (isSnow ? SNOW_PACE : RAIN_PACE) * (1.0 - uUnderwater) + vec3(0.0, floor(drop.w * 9.0) * -0.002, 0.0);
  vec3 ahead = -(0.48 + uFall.z * 0.6 / BOX_METRES.x) * vec3(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2]);
  vec3 inBox = fract(drop.xyz + pace * uTime - uEye / BOX_METRES - ahead) - 0.5;
  vec3 centre = (inBox + ahead) * BOX_METRES;
  if (isSnow) centre.xz += vec2(wave(0.31, drop.x * 90.0), wave(0.23, drop.z * 90.0)) * 0.25;
  float metres = length(centre);

  vec3 along = normalize(-RAIN_PACE);
  vec3 across = normalize(cross(along, centre));
  vec2 size = isSnow ? vec2(mix(0.045, 0.022, uUnderwater)) : vec2(0.009, 0.42);
  if (isSnow) along = cross(centre / metres, across);
  size = max(size, metres * uFall.y);
  gl_Position = toClip(uEye, centre + across * position.x * size.x + along * position.y * size.y);

  vec3 colour = toDisplay((uAmbientSky + uLightColour * 0.3) * (isSnow ? 2.2 : 1.1) + firelightAt(uEye + centre, along));
  float fade = smoothstep(0.6, 1.6, metres - uFall.z) * saturate((0.5 - length(inBox)) * 8.0);
  vColour = vec4(colour, fade * (isSnow ? mix(0.95, 0.35, uUnderwater) : 0.3));
  vCorner = position.xy;
}
