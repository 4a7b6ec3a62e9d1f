// The middle and the shape; half of each side, and a seed; colour and opacity.
in vec4 origin;
in vec4 across;
in vec4 along;
in vec4 tint;

out vec2 vCorner;
flat out vec4 vColour;
flat out vec2 vForm;

// Marks are drawn this much nearer the eye than they lie, so that ground and short grass do not bury them.
const float LIFT_METRES = 0.3;

void main() {
  int shape = int(origin.w);
  vec3 offset = across.xyz * position.x + along.xyz * position.y;
  vec3 toEye = uEye - origin.xyz;
  gl_Position = toClip(origin.xyz, mix(offset, toEye, min(LIFT_METRES / length(toEye), 0.2)));
  // A pointer shows through whatever hides the thing that it points to.
  if (shape == POINTER) gl_Position.z = -0.99 * gl_Position.w;

  vec3 colour = sqrt(tint.rgb);
  if (shape <= BLOOD) colour = finish(shade(matte(tint.rgb, vec3(0.0, 1.0, 0.0)), origin.xyz), hazeAt(origin.xyz));
  vColour = vec4(colour, tint.a);
  vCorner = position.xy;
  vForm = vec2(origin.w, across.w);
}
