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
// Pointers are drawn just beyond the hunter, so that they show through trunks and rocks.
const float POINTER_METRES = 5.5;

void main() {
  int shape = int(origin.w);
  vec3 offset = across.xyz * position.x + along.xyz * position.y;
  vec3 toEye = uEye - origin.xyz;
  float metres = length(toEye);
  float lift = min(LIFT_METRES / metres, 0.2);
  if (shape == POINTER) lift = max(lift, 1.0 - POINTER_METRES / metres);
  gl_Position = toClip(origin.xyz, mix(offset, toEye, lift));

  vec3 colour = sqrt(tint.rgb);
  if (shape <= BLOOD) colour = finish(shade(matte(tint.rgb, vec3(0.0, 1.0, 0.0)), origin.xyz), hazeAt(origin.xyz));
  vColour = vec4(colour, tint.a);
  vCorner = position.xy;
  vForm = vec2(origin.w, across.w);
}
