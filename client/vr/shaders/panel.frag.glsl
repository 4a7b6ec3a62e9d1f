uniform sampler2D uPicture;

in vec2 vUv;

// A sharper level than the distance calls for keeps small letters readable.
const float SHARPENING = -0.6;

void main() {
  outColour = texture(uPicture, vUv, SHARPENING);
}
