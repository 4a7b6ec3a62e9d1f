uniform vec4 uColour;
uniform vec3 uGlow;
// x: roughness. y: metalness. z: the cutoff. w: 1 if unlit.
uniform vec4 uFinish;
uniform sampler2D uColourMap;
uniform sampler2D uGlowMap;
uniform sampler2D uNormalMap;
// Two rows for each of those three. All zeros means that there is no such map.
uniform vec3 uMapRows[6];
uniform int uLampCount;
// Three for each: its place and its cone's outer cosine; its light and the inner cosine; where it points.
uniform vec4 uLamps[3 * LAMPS];

in vec3 vWorld;
in vec3 vNormal;
in vec2 vUv;
in vec4 vPaint;
flat in float vFlash;

const vec3 FLASH = vec3(1.0, 0.3, 0.18);

vec2 uvOf(int map) {
  return vec2(dot(uMapRows[2 * map], vec3(vUv, 1.0)), dot(uMapRows[2 * map + 1], vec3(vUv, 1.0)));
}

// The directions of the texture's axes are found from neighbouring pixels, so meshes need no tangents.
vec3 bumped(vec3 facing) {
  vec2 at = uvOf(2);
  vec3 tilt = texture(uNormalMap, at).xyz * 2.0 - 1.0;
  vec3 acrossY = cross(dFdy(vWorld - uEye), facing);
  vec3 acrossX = cross(facing, dFdx(vWorld - uEye));
  vec3 right = acrossY * dFdx(at.x) + acrossX * dFdy(at.x);
  vec3 down = acrossY * dFdx(at.y) + acrossX * dFdy(at.y);
  float scale = inversesqrt(max(max(dot(right, right), dot(down, down)), 1e-30));
  return normalize((right * tilt.x - down * tilt.y) * scale + facing * tilt.z);
}

vec3 lamplightAt(vec3 facing) {
  vec3 total = vec3(0.0);
  for (int lamp = 0; lamp < uLampCount; lamp++) {
    vec4 at = uLamps[3 * lamp];
    vec4 light = uLamps[3 * lamp + 1];
    vec3 toLamp = at.xyz - vWorld;
    float metresSquared = dot(toLamp, toLamp) + 0.01;
    toLamp *= inversesqrt(metresSquared);
    float inCone = saturate((-dot(toLamp, uLamps[3 * lamp + 2].xyz) - at.w) / max(light.w - at.w, 0.001));
    total += light.rgb * (saturate(dot(facing, toLamp)) * inCone * inCone / metresSquared);
  }
  return total;
}

void main() {
  vec4 texel = texture(uColourMap, uvOf(0));
  vec4 colour = uColour * vPaint * vec4(fromSrgb(texel.rgb), texel.a);
#ifdef CUTOUT
  if (colour.a < uFinish.z) discard;
#endif
#ifdef SHADOW_PASS
  outColour = vec4(1.0);
#else
  vec3 facing = normalize(gl_FrontFacing ? vNormal : -vNormal);
  if (uMapRows[4] != vec3(0.0)) facing = bumped(facing);
  float smoothness = 1.0 - uFinish.x;
  Surface surface = matte(colour.rgb * (1.0 - 0.6 * uFinish.y * smoothness), facing);
  surface.gloss = smoothness * smoothness;
  vec3 light = shade(surface, vWorld) + surface.albedo * lamplightAt(facing);
  vec3 mirrored = reflect(normalize(vWorld - uEye), facing);
  light += colour.rgb * mix(uAmbientGround, uAmbientSky, smoothstep(-0.2, 0.2, mirrored.y)) * (uFinish.y * smoothness);
  light = mix(light, colour.rgb, uFinish.w);
  light += uGlow * fromSrgb(texture(uGlowMap, uvOf(1)).rgb) + FLASH * (colour.rgb * 2.0 + 0.08) * vFlash;
#ifdef BLEND
  outColour = vec4(finish(light, hazeAt(vWorld)), colour.a);
#else
  outColour = vec4(finish(light, hazeAt(vWorld)), 1.0);
#endif
#endif
}
