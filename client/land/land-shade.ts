// The shadows that hills and mountains cast, far beyond the reach of the shadow map.
import { length2, type Point } from '#common/math/point.ts';
import { clamp, lerp, smoothstep } from '#common/math/scalar.ts';
import { METRES_PER_UNIT, type MeshErrors } from './mesh-errors.ts';

/** Finest samples in one texel. */
export const SHADE_STRIDE = 2;
/** A shadow's edge fades over this many metres of height, and more the further it has fallen. */
const SOFTNESS = { metres: 7, perMetre: 0.035 };
/** Trees and creatures share the ground's shade, so it is judged a little above the ground. */
const CLEARANCE_METRES = 1.5;

/** The share of the light that reaches each texel, as bytes by rows. `light` points at its source. */
export function shadeLand({ side, heights }: MeshErrors, size: number, light: Point): Uint8Array {
  const texels = (side - 1) / SHADE_STRIDE;
  const bytes = new Uint8Array(texels * texels);
  // The shadow is swept across the land a line at a time, along whichever axis is nearer the light.
  const sweepsColumns = Math.abs(light.x) > Math.abs(light.z);
  const along = sweepsColumns ? light.x : light.z;
  if (along === 0) return bytes.fill(255);
  const drift = (sweepsColumns ? light.z : light.x) / Math.abs(along);
  const stepMetres = (length2(1, drift) * size) / texels;
  const drop = (stepMetres * light.y) / length2(light.x, light.z);
  /** For the last line and the next: how high the shadow stands, and how far it has fallen. */
  let last = { tops: new Float32Array(texels), runs: new Float32Array(texels) };
  let next = { tops: new Float32Array(texels), runs: new Float32Array(texels) };

  for (let step = 0; step < texels; step++) {
    const line = along > 0 ? texels - 1 - step : step;
    for (let place = 0; place < texels; place++) {
      const source = clamp(place + drift, 0, texels - 1.001);
      const before = source | 0;
      const top = lerp(last.tops[before], last.tops[before + 1], source - before) - drop;
      const run = lerp(last.runs[before], last.runs[before + 1], source - before) + stepMetres;
      const column = sweepsColumns ? line : place;
      const row = sweepsColumns ? place : line;
      const height = Math.max(0, heights[(row * side + column) * SHADE_STRIDE] * METRES_PER_UNIT);
      const softness = SOFTNESS.metres + SOFTNESS.perMetre * run;
      bytes[row * texels + column] = 255 * smoothstep(softness, 0, top - height - CLEARANCE_METRES);
      next.tops[place] = Math.max(top, height);
      next.runs[place] = top > height ? run : 0;
    }
    [last, next] = [next, last];
  }
  return bytes;
}
