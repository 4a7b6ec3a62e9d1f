// The colour and grain of each finish. Colours are sRGB until the fragment shader lights them.
uniform vec3 uBack;
uniform vec3 uFlank;
uniform vec3 uBelly;
uniform vec3 uMarks;
// x: stripes a metre. y: spottiness. z: the width of a scale. w: the height of the dark socks.
uniform vec4 uSkin;

in vec3 vRest;
in vec4 vPaint;
// x: belly -1 to back 1. y: openness to the sky. z: freedom from stripes. w: metres along the spine.
in vec4 vPattern;
flat in vec4 vLook;
flat in ivec2 vFinishAndDye;

const vec3 DYES[8] = vec3[8](
  vec3(0.86, 0.62, 0.2), vec3(0.2, 0.56, 0.62), vec3(0.82, 0.27, 0.2), vec3(0.46, 0.6, 0.26),
  vec3(0.56, 0.33, 0.62), vec3(0.27, 0.38, 0.72), vec3(0.92, 0.88, 0.76), vec3(0.88, 0.45, 0.5));
// noise3 has this many cells in a unit.
const float NOISE_CELLS = 8.0;

struct Coat {
  vec3 colour;
  // Metres of relief, for bump shading.
  float relief;
  float gloss;
};

// 1 while features of this many metres are well over a pixel wide, fading to 0 before they would shimmer.
float resolved(float metres, float pixel) {
  return smoothstep(1.5, 5.0, metres / pixel);
}

// Turns a colour about the grey axis, by a small angle.
vec3 shiftHue(vec3 colour, float radians) {
  return colour + cross(vec3(0.577), colour) * radians;
}

// A dark back, a crisp pale belly, stripes that taper down the flanks, spots below them, and dark feet.
vec3 markings(float blotch, vec4 spotting, float pixel) {
  float dorsal = vPattern.x + blotch * 0.16;
  float striped = 1.0 - smoothstep(0.3, 0.6, vPattern.z);
  vec3 colour = mix(uFlank, uBack, smoothstep(0.05, 0.95, dorsal + spotting.a * 0.3 - 0.15));

  float spotEdge = 0.08 + pixel / uSkin.z * 0.12;
  float spotSize = spotting.g - 1.05 + 0.75 * spotting.b * sqrt(uSkin.y) * smoothstep(-0.5, 0.1, dorsal);
  colour = mix(colour, uBack, 0.55 * striped * smoothstep(0.0, spotEdge, spotSize + 0.1) * step(0.01, uSkin.y));

  float across = abs(fract(vPattern.w * uSkin.x + blotch * 0.42 + dorsal * 0.3 + vLook.x) - 0.5) * 2.0;
  float stripeEdge = 0.03 + pixel * uSkin.x * 1.5;
  float stripe = smoothstep(-stripeEdge, stripeEdge, (dorsal - 0.2 + 0.25 * vLook.y) * 0.72 - across);
  colour = mix(colour, uMarks, 0.8 * striped * stripe * step(0.01, uSkin.x));
  colour = mix(colour, uBack * 0.85, 0.75 * smoothstep(uSkin.w, 0.0, vRest.y + blotch * uSkin.w * 0.25));
  return mix(colour, uBelly, smoothstep(-0.34, -0.48, dorsal));
}

Coat scales(float pixel) {
  float perMetre = 1.0 / (uSkin.z * NOISE_CELLS);
  vec3 mirrored = vec3(abs(vRest.x), vRest.yz) * perMetre;
  vec4 spotting = noise3(mirrored * 0.3 + vLook.x);
  float blotch = spotting.r - 0.5;
  vec3 colour = shiftHue(markings(blotch, spotting, pixel), (vLook.x - 0.5) * 0.34) * (0.85 + 0.18 * vLook.y);
  colour = colour * (1.0 - vPaint.a) + vPaint.rgb * 0.9;

  float detail = resolved(uSkin.z, pixel);
  if (detail == 0.0) return Coat(colour, 0.0, 0.2);
  vec4 cells = noise3(vRest * perMetre);
  float belly = smoothstep(-0.34, -0.48, vPattern.x + blotch * 0.16) * (1.0 - vPattern.z);
  // The belly has broad plates in place of scales.
  float plate = smoothstep(1.0, 0.7, abs(fract(vPattern.w / (uSkin.z * 1.8)) - 0.5) * 2.0);
  float height = mix(smoothstep(0.0, 0.55, cells.g), plate, belly);
  colour *= 1.0 + detail * ((height - 0.75) * 0.13 + (cells.b - 0.5) * 0.1 * (1.0 - belly));
  return Coat(colour, height * detail * uSkin.z * 0.03, 0.2);
}

// Strands that run down the surface: hair, fur and the barbs of feathers.
Coat strands(vec3 colour, float contrast, float gloss, float pixel) {
  float width = uSkin.z * 0.3;
  vec4 grain = noise3(vRest * vec3(1.0, 0.16, 0.6) / (width * NOISE_CELLS));
  float streak = (grain.r - 0.5) * resolved(width * 2.0, pixel);
  return Coat(colour * (1.0 + streak * contrast), streak * width * contrast, gloss);
}

// Mottled and creased, as hide and felted cloth are.
Coat worn(vec3 colour, float pixel) {
  vec4 grain = noise3(vRest * vec3(1.0, 0.55, 1.0) / (uSkin.z * 1.5 * NOISE_CELLS));
  float mottle = (grain.r - 0.5) * resolved(uSkin.z, pixel);
  return Coat(colour * (1.0 + mottle * 0.2), mottle * uSkin.z * 0.22, 0.08);
}

Coat coatOf(int finish, float pixel) {
  vec3 colour = vPaint.rgb;
  switch (finish) {
    case SCALES: return scales(pixel);
    case EYE: return Coat(mix(colour, uFlank * 0.6, vLook.w), 0.0, 1.0 - vLook.w);
    case FEATHER: return strands(shiftHue(colour, (vLook.x - 0.5) * 0.6), 0.3, 0.25, pixel);
    case FLESH: return Coat(colour, 0.0, 0.12);
    case HAIR: return strands(colour, 0.6, 0.15, pixel);
    case HIDE: return worn(colour, pixel);
    case DYED: return worn(colour * DYES[vFinishAndDye.y], pixel);
    case FUR: return strands(colour, 0.5, 0.0, pixel);
    default: return Coat(colour, 0.0, 0.35);
  }
}
