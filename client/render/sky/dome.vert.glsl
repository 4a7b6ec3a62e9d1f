out vec3 vRay;

// One triangle covers the screen at the far plane, so only the pixels that nothing else took are shaded.
void main() {
  vec3 inView = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0);
  vRay = inView * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
