import { noise } from '#common/land/noise.ts';
import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';

const SEA_BED = -14;
const SHORE_METRES = 70;
const HILLS = { height: 22, width: 90 };

/** A round island: level out to `level` metres from its middle, then hills, then the sea beyond `radius`. */
export function islet(x: number, z: number, height: number, level: number, radius: number): number {
  const metres = length2(x, z);
  const rough = noise(x / HILLS.width, z / HILLS.width);
  const hills = HILLS.height * (0.5 + 0.5 * rough) * smoothstep(level, radius, metres);
  return lerp(height + hills, SEA_BED, smoothstep(radius, radius + SHORE_METRES, metres + 18 * rough));
}
