in vec3 vWorld;
in vec3 vRay;
in vec3 vNormal;
in vec4 vHaze;
// pools-mesh.ts says what it means for each stuff.
in float vMark;
flat in int vStuff;

// As in draft.ts.
const int CRUST = 4;
const int WATER = 5;
const int BONE = 8;

const vec3 TAR_BLACK = vec3(0.006, 0.005, 0.004);
const vec3 TAR_STAIN = vec3(0.085, 0.062, 0.042);
const vec3 SINTER = vec3(0.4, 0.37, 0.3);
const vec3 OCHRE = vec3(0.32, 0.14, 0.035);
const vec3 MILKY = vec3(0.13, 0.4, 0.32);
const vec3 TURQUOISE = vec3(0.004, 0.19, 0.27);
const vec3 IVORY = vec3(0.42, 0.38, 0.3);

Surface crust(vec4 fine) {
  if (vMark < -0.5) {
    vec4 plates = noise3(vWorld * 0.22);
    float soaked = smoothstep(-3.4, -1.6, vMark + (plates.r - 0.5) * 2.0 + smoothstep(0.25, 0.0, plates.g));
    return matte(mix(TAR_STAIN * (0.7 + 0.6 * fine.r), TAR_BLACK * 2.0, soaked), normalize(vNormal + (plates.rab - 0.5) * 0.5));
  }
  // What spills over the brim leaves ribs and stains down the wall.
  vec4 runs = noise3(vWorld * vec3(0.3, 0.025, 0.3));
  float stained = smoothstep(0.38, 0.65, noise3(vWorld * vec3(0.05, 0.012, 0.05)).r * 0.7 + runs.a * 0.3);
  float wall = smoothstep(1.0, 2.0, vMark);
  vec3 albedo = mix(SINTER, OCHRE, stained * (0.25 + 0.65 * wall)) * (0.9 + 0.2 * fine.r - 0.4 * wall * smoothstep(0.5, 0.0, runs.g));
  Surface surface = matte(albedo, normalize(vNormal + (runs.rab - 0.5) * 0.8 * wall));
  surface.gloss = 0.3;
  return surface;
}

void main() {
  vec3 view = normalize(vRay);
  vec4 fine = noise3(vWorld * 0.6);
  Surface surface;
  float mirror = 0.0;
  if (vStuff == CRUST) {
    surface = crust(fine);
  } else if (vStuff == BONE) {
    surface = matte(mix(TAR_BLACK, IVORY * (0.85 + 0.2 * fine.r), smoothstep(0.5, 1.5, vMark + fine.a)), normalize(vNormal));
  } else {
    bool isWater = vStuff == WATER;
    vec4 ripples = noise2(vWorld.xz * (isWater ? 0.2 : 0.07) + uTime * (isWater ? 0.02 : 0.001)) - 0.5;
    vec3 facing = normalize(vNormal + vec3(ripples.r, 0.0, ripples.g) * (isWater ? 0.16 : 0.42));
    vec3 water = mix(MILKY, TURQUOISE, smoothstep(0.0, 2.4, vMark + ripples.b));
    surface = matte(isWater ? mix(SINTER, water, smoothstep(0.0, 0.3, vMark + ripples.a * 0.2)) : TAR_BLACK, facing);
    surface.gloss = 1.0;
    mirror = 0.015 + 0.3 * pow(1.0 - saturate(-dot(view, facing)), 5.0);
  }
  vec3 bounced = reflect(view, surface.normal);
  vec3 sky = skyColour(vec3(bounced.x, abs(bounced.y), bounced.z));
  // A blue sky in tar would pass for water.
  if (vStuff != WATER) sky = mix(sky, sky.ggg * vec3(0.8, 0.7, 0.6), 0.7) * smoothstep(0.0, 0.3, bounced.y) * 1.6;
  vec3 lit = mix(shade(surface, vWorld), sky, mirror);
  outColour = vec4(finish(lit, vHaze), 1.0);
}
