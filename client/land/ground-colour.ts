import { Color } from 'three';
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { LandSpec } from '#common/space/land.ts';
import { GRASS_TONES } from './grass-tones.ts';

const BLEND_METRES = 4;
const palettes = new WeakMap<LandSpec, Color[]>();

function paletteOf(spec: LandSpec): Color[] {
  const palette = palettes.get(spec) ?? spec.biomes.map(({ colour }) => new Color(colour));
  palettes.set(spec, palette);
  return palette;
}

/** The linear colour that the ground's shader gives to turf here, for plants that should match it. */
export function groundColourAt(spec: LandSpec, land: Land, x: number, z: number, out: Color): Color {
  const palette = paletteOf(spec);
  let count = 0;
  out.setScalar(0);
  for (let corner = 0; corner < 4; corner++) {
    const biome = land.biomeAt(
      x + (corner & 1 ? BLEND_METRES : -BLEND_METRES),
      z + (corner & 2 ? BLEND_METRES : -BLEND_METRES),
    );
    if (spec.biomes[biome].surface === 'sand') continue;
    out.add(palette[biome]);
    count++;
  }
  if (count === 0) return out.copy(palette[land.biomeAt(x, z)]);

  const { lush, dry, patchesPerMetre, driftsPerMetre } = GRASS_TONES;
  const patch = noise((0.6 * x + 0.8 * z) * patchesPerMetre, (0.6 * z - 0.8 * x) * patchesPerMetre);
  const drift = noise((0.8 * x - 0.6 * z) * driftsPerMetre, (0.8 * z + 0.6 * x) * driftsPerMetre);
  const dryness = smoothstep(-1, 1, 0.85 * patch + 0.45 * drift);
  out.r *= lerp(lush[0], dry[0], dryness) / count;
  out.g *= lerp(lush[1], dry[1], dryness) / count;
  out.b *= lerp(lush[2], dry[2], dryness) / count;
  return out;
}
