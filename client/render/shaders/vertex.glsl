uniform mat4 modelMatrix;

in vec3 position;
in vec3 normal;
in vec2 uv;

// Subtracts the eye before adding the offset, so small shapes keep their precision far from the origin.
vec4 toClip(vec3 origin, vec3 offset) {
#ifdef SHADOW_PASS
  return projectionMatrix * (viewMatrix * vec4(origin + offset, 1.0));
#else
  return projectionMatrix * vec4(mat3(viewMatrix) * ((origin - uEye) + offset), 1.0);
#endif
}

vec4 toClip(vec3 world) {
  return toClip(world, vec3(0.0));
}

// The direction, in view space, through a point of the picture. An eye in a headset has a lopsided lens.
vec3 viewRayAt(vec2 inPicture) {
  return (inverse(projectionMatrix) * vec4(inPicture, 1.0, 1.0)).xyz;
}
