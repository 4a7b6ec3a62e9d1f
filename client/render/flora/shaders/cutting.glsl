uniform sampler2DArray uPictures;

// A level owns the pixels whose threshold lies between its two fades, and the next level owns the rest.
bool isFadedOut(vec2 fade) {
  float threshold = dither();
  return threshold >= fade.x || threshold < fade.y;
}

// A picture's colour, and how much of the pixel it covers. Coarse mipmaps blur leaves into thin haze,
// so they count for more; the edge is then sharpened to one pixel for multisampling to smooth.
vec4 cutPicture(vec3 at) {
  vec4 picture = texture(uPictures, at);
  float texelsPerPixel = fwidth(at.y) * 256.0;
  float cut = mix(0.55, 0.3, smoothstep(3.0, 12.0, texelsPerPixel));
  picture.a = (picture.a - cut) / max(fwidth(picture.a), 0.001) + 0.5;
  return picture;
}

const float LEAST_COVER = 0.3;
