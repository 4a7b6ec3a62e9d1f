// The one way that anything is lit. Loops run to uniform counts, so no preset or fire needs a new program.
uniform sampler2D uLandShade;
uniform vec4 uPointLights[POINT_LIGHTS];
uniform sampler2DShadow uShadowMap;
uniform mat4 uShadowMatrix;

const vec3 FIRE_COLOUR = vec3(3.6, 1.2, 0.25);
const float FIRE_REACH_METRES = 15.0;
const float CLOUD_SHADOW_REPEAT_METRES = 1900.0;
const float RIPPLE_REPEAT_METRES = 3.5;
// What every surface mirrors of the sky, however dark it is. It keeps deep shade blue and readable.
const float SHEEN = 0.016;
const float NIGHT_SIGHT_METRES = 14.0;
const vec2 SHADOW_TAPS[4] = vec2[4](vec2(-0.3, -0.8), vec2(0.8, -0.3), vec2(0.3, 0.8), vec2(-0.8, 0.3));

struct Surface {
  // Linear.
  vec3 albedo;
  // A unit vector in world space.
  vec3 normal;
  // The share of the sky that reaches it: 1 in the open.
  float occlusion;
  // The share of the sun that reaches it, before the shadow map: for shade that the caller knows of.
  float sunlight;
  // How much it glows with the sun behind it: about 0.5 for a leaf.
  float translucency;
  // A bright edge that lifts it off the background: about 1 for a creature.
  float rim;
  // A highlight: about 0.2 for skin, 1 for an eye.
  float gloss;
};

Surface matte(vec3 albedo, vec3 facing) {
  return Surface(albedo, facing, 1.0, 1.0, 0.0, 0.0, 0.0);
}

// 0 in shadow, 1 in the sun. The map's shadows fade out towards its edge, and the hills' go on.
float sunlightAt(vec3 world, vec3 facing) {
#ifdef SHADOW_PASS
  return 1.0;
#else
  // Lifting the point stops a surface shadowing itself. Level ground gets almost none, so shadows meet feet.
  float lift = uShadowTexel.y * (1.0 - 0.9 * square(square(facing.y)));
  vec3 lifted = (world - uEye) + (facing * 1.4 + uLightDirection) * lift;
  vec3 at = (uShadowMatrix * vec4(lifted, 1.0)).xyz;
  vec3 fromCentre = at * 2.0 - 1.0;
  float edge = max(dot(fromCentre.xy, fromCentre.xy), square(fromCentre.z));
  vec2 moments = textureLod(uLandShade, world.xz * uLandShadeMap.x + uLandShadeMap.y, 0.0).rg;
  float pastHills = mix(moments.r, moments.g, uLandShadeMap.z);
  if (edge >= 1.0) return pastHills;
  float spread = uShadowTaps > 1.0 ? uShadowTexel.x : 0.0;
  float lit = 0.0;
  for (int tap = 0; tap < int(uShadowTaps); tap++) {
    lit += textureLod(uShadowMap, vec3(at.xy + SHADOW_TAPS[tap] * spread, at.z), 0.0);
  }
  return pastHills * mix(lit / uShadowTaps, 1.0, smoothstep(0.55, 1.0, edge));
#endif
}

// Cloud shadows, or under water the net of light that ripples make. One read serves either.
float dapple(vec3 world, float metres) {
  vec2 underClouds = world.xz / CLOUD_SHADOW_REPEAT_METRES + uCloudShadow.xy;
  vec2 underRipples = (world.xz + world.y * 0.4) / RIPPLE_REPEAT_METRES + uTime * 0.035;
  vec4 field = textureLod(uNoise2, uUnderwater > 0.5 ? underRipples : underClouds, 0.0);
  // Fair clouds part for the sun, so their shadows fall only on the distance.
  float clouded = 1.0 - uCloudShadow.z * saturate((field.b - 0.5) * 9.0) * saturate(metres / 160.0 - 0.25);
  float rippled = 0.55 + 1.5 * square(saturate(1.0 - abs(field.r - field.g) * 7.0));
  return mix(clouded, rippled, uUnderwater);
}

vec3 firelightAt(vec3 world, vec3 facing) {
  float total = 0.0;
  for (int index = 0; index < int(uPointLightCount); index++) {
    vec3 toFire = uPointLights[index].xyz - world;
    float metresSquared = dot(toFire, toFire) + 0.01;
    float reach = saturate(1.0 - metresSquared / square(FIRE_REACH_METRES));
    float wrapped = saturate(dot(facing, toFire) * inversesqrt(metresSquared) * 0.7 + 0.3);
    total += uPointLights[index].w * wrapped * reach * reach / (metresSquared * 0.17 + 1.0);
  }
  return FIRE_COLOUR * (total * uFirelight);
}

// The linear light that leaves a surface for the eye. It works in either stage.
vec3 shade(Surface surface, vec3 world) {
  float metres = distance(world, uEye);
  vec3 view = (world - uEye) / metres;
  vec3 sun = uLightColour * (surface.sunlight * sunlightAt(world, surface.normal) * dapple(world, metres));
  float facingSun = dot(surface.normal, uLightDirection);
  float backlit = square(saturate(dot(view, uLightDirection)));

  vec3 ambient = mix(uAmbientGround, uAmbientSky, surface.normal.y * 0.5 + 0.5);
  ambient += uFillColour * saturate(dot(surface.normal, uFillDirection));
  // At night the eye makes more of what is near.
  ambient *= 1.0 + uGrade.y / (1.0 + square(metres / NIGHT_SIGHT_METRES));
  // Flatter than Lambert's law, so that a low sun lights the ground without bleaching what faces it.
  float diffuse = saturate(facingSun) * (1.2 - 0.42 * saturate(facingSun));
  float direct = diffuse + surface.translucency * (backlit + 0.25 * saturate(-facingSun));
  vec3 light = surface.albedo * (sun * direct * (0.6 + 0.4 * surface.occlusion) + ambient * surface.occlusion);
  light += uAmbientSky * (SHEEN * surface.occlusion * (0.6 + 0.4 * surface.normal.y));
  // Half of the surface's own colour is dropped, or a fire would light grass a sickly yellow.
  vec3 muted = mix(surface.albedo, vec3(dot(surface.albedo, vec3(0.33))), 0.5);
  light += muted * firelightAt(world, surface.normal) * surface.occlusion;

  // Callers that leave these at 0 pay nothing: the compiler drops them.
  if (surface.rim > 0.0) {
    float edge = 1.0 - saturate(-dot(surface.normal, view));
    vec3 behind = sun * saturate(facingSun + 0.45) * (0.1 + 0.5 * backlit) + uAmbientSky * 0.3;
    light += behind * (surface.albedo + 0.15) * (edge * edge * edge * surface.rim * surface.occlusion);
  }
  if (surface.gloss > 0.0) {
    float mirrored = saturate(dot(surface.normal, normalize(uLightDirection - view)));
    float highlight = pow(mirrored, 10.0 + 70.0 * surface.gloss) * saturate(facingSun * 4.0);
    light += sun * (highlight * surface.gloss * 0.4);
  }
  return light;
}
