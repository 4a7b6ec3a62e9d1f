uniform float uThinning;

// Root and height.
in vec4 place;
// Half its width, negative if mirrored; its picture; where it appears and vanishes.
in vec4 card;

out vec3 vPicture;
out vec3 vLight;
out vec4 vHaze;
out vec2 vFade;

// Far ground is drawn coarsely, the more so on presets that thin sooner, so trees sink to be sure of meeting it.
// Within the first stretch only the foot sinks, which keeps the crown where the mesh has it.
const float SINK_METRES_AT_THINNING = 1.6;
const float STEADY_CROWN_METRES = 150.0;

void main() {
  float metres = distance(place.xyz, uEye);
#ifdef SHADOW_PASS
  vec3 towards = uLightDirection;
#else
  vec3 towards = (uEye - place.xyz) / metres;
#endif
  vec3 level = normalize(vec3(towards.x, 0.0, towards.z + 0.0001));
  vec3 right = vec3(level.z, 0.0, -level.x);
  vec2 growth = mix(vec2(1.0), MOST_GROWTH, saturate((metres / uThinning - 0.7) * 0.3));
  vec2 size = vec2(card.x, place.w) * growth * smoothstep(card.w, card.w * 0.88, metres);

  vec3 offset = right * (position.x * size.x);
  offset.y = position.y * size.y - max(metres - STEADY_CROWN_METRES * position.y, 0.0) * SINK_METRES_AT_THINNING / uThinning;
  // Seen from above, it leans back so as not to flatten into a line.
  offset -= level * (position.y * abs(size.x) * 2.0 * square(max(towards.y, 0.0)));

#ifdef SHADOW_PASS
  // Set back from the light, or it would shade the sunny side of its own tree.
  offset -= towards * (0.5 + position.y * abs(size.x) * 0.5);
#endif

  vPicture = vec3(position.x * 0.5 + 0.5, position.y, card.y);
  vFade = vec2(pastLimit(place.xyz, card.z), 0.0);
  gl_Position = toClip(place.xyz, offset);
#ifndef SHADOW_PASS
  // The same normals as the mesh's fronds: up and out of the crown.
  vec3 facing = normalize(right * (position.x * sign(card.x) * 1.1) + level * 0.6 + vec3(0.0, 0.9, 0.0));
  Surface surface = matte(tintAt(place.xyz), facing);
  surface.translucency = 0.36;
  surface.occlusion = 1.15;
  surface.sunlight = mix(0.5, 1.0, position.y);
  vec3 world = place.xyz + offset;
  // Lit from just outside its own shadow.
  vLight = shade(surface, world + uLightDirection * abs(card.x));
  vHaze = hazeAt(world);
#endif
}
