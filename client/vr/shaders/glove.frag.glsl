in vec3 vWorld;
in vec3 vNormal;

const vec3 LEATHER = vec3(0.24, 0.125, 0.06);

void main() {
  Surface surface = matte(LEATHER, normalize(vNormal));
  surface.rim = 0.6;
  outColour = vec4(finish(shade(surface, vWorld), hazeAt(vWorld)), 1.0);
}
