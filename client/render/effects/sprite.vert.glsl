// Position and size; colour and opacity; shape, turn and seed.
in vec4 placing;
in vec4 tint;
in vec4 form;

out vec2 vCorner;
flat out vec4 vColour;
flat out vec2 vForm;

const float FLAME_HEIGHT = 1.9;
// A sprite fades out this many of its own sizes from the eye, before it can fill the screen.
const vec2 FADE_SIZES = vec2(1.0, 2.5);

void main() {
  int shape = int(form.x);
  float size = placing.w;
  vec3 right = vec3(viewMatrix[0][0], viewMatrix[1][0], viewMatrix[2][0]);
  vec3 up = vec3(viewMatrix[0][1], viewMatrix[1][1], viewMatrix[2][1]);
  vec3 toEye = uEye - placing.xyz;
  float metres = length(toEye);
  vec2 turned = mat2(cos(form.y), sin(form.y), -sin(form.y), cos(form.y)) * position.xy;

  vec3 offset = (right * turned.x + up * turned.y) * size;
  if (shape == FLAME) {
    // It stands on its base and stays upright, leaning back only enough to be seen from above.
    vec3 rising = normalize(vec3(0.0, 0.6, 0.0) + up) + windAt(placing.xyz) * 0.35;
    offset = (right * position.x + rising * (position.y + 1.0) * FLAME_HEIGHT) * size;
  } else if (shape == RIPPLE) {
    offset = vec3(turned.x * size, 0.04, -turned.y * size);
  } else if (shape == GLOW || shape == PUFF) {
    // Drawn nearer and smaller, so it looks the same but the ground does not slice it.
    offset = mix(offset, toEye, min(size * 0.8 / metres, 0.5));
  } else if (shape == SPARK) {
    offset *= max(1.0, metres * 0.12);
  }
  gl_Position = toClip(placing.xyz, offset);

  vec4 haze = hazeAt(placing.xyz);
  vec3 colour = sqrt(tint.rgb);
  if (shape >= PUFF) {
    Surface surface = matte(tint.rgb, normalize(toEye / metres * 0.5 + vec3(0.0, 1.0, 0.0)));
    surface.translucency = 0.4;
    colour = finish(shade(surface, placing.xyz), haze);
  }
  vColour = vec4(colour, tint.a * (1.0 - haze.a) * smoothstep(FADE_SIZES.x, FADE_SIZES.y, (metres - 0.2) / size));
  vCorner = position.xy;
  vForm = form.xz;
}
