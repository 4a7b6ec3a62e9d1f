out vec3 vRay;

void main() {
  vRay = viewRayAt(position.xy);
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
