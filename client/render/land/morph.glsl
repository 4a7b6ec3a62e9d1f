// The height that the vertex rises from, its reach, and the water level.
in vec3 blend;

uniform float uMorphShare;

// A vertex joins the mesh lying on the coarser surface, and rises as the eye comes nearer.
float groundHeight() {
  float risen = saturate((1.0 - distance(position.xz, uEye.xz) / blend.y) / uMorphShare);
  return mix(blend.x, position.y, risen);
}
