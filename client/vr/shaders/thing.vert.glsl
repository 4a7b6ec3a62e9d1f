out vec2 vUv;
out vec3 vWorld;
out vec3 vNormal;

void main() {
  vec3 offset = mat3(modelMatrix) * position;
  vUv = uv;
  vWorld = modelMatrix[3].xyz + offset;
  vNormal = mat3(modelMatrix) * normal;
  gl_Position = toClip(modelMatrix[3].xyz, offset);
}
