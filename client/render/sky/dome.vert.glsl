out vec3 vRay;

// One triangle covers the screen at the far plane, so only the pixels that nothing else took are shaded.
void main() {
  vRay = viewRayAt(position.xy) * mat3(viewMatrix);
  gl_Position = vec4(position.xy, 1.0, 1.0);
}
