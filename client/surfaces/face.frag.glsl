uniform sampler2D uPicture;
// How much wider and taller the face is than the picture on it.
uniform vec2 uFit;
// 1 where a web page lies behind the canvas.
uniform float uHole;

in vec2 vAcross;
in vec4 vHaze;

const vec3 MOUNT = vec3(0.07, 0.055, 0.045);
// It dims with the day, but can always be read.
const float DIMMEST = 0.6;

void main() {
  vec2 at = vAcross * uFit;
  vec4 picture = texture(uPicture, vec2(0.5 + at.x, 0.5 - at.y));
  float cover = picture.a * step(max(abs(at.x), abs(at.y)), 0.5);
  vec3 colour = mix(MOUNT, picture.rgb, cover) * clamp(uAmbientSky.g + uLightColour.g, DIMMEST, 1.0);
  outColour = vec4(mix(colour, finish(vec3(0.0), vHaze), vHaze.a), 1.0) * (1.0 - uHole);
}
