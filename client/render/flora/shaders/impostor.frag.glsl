in vec3 vPicture;
in vec3 vLight;
in vec4 vHaze;
in vec2 vFade;

void main() {
  vec4 picture = cutPicture(vPicture);
  if (picture.a < LEAST_COVER || isFadedOut(vFade)) discard;
#ifndef SHADOW_PASS
  outColour = vec4(finish(picture.rgb * vLight, vHaze), saturate(picture.a));
#endif
}
