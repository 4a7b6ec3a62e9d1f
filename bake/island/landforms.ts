// What erosion does not make: the shore, the swamp's pools and the terraces of the badlands.
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { createField, type Field, fieldAt } from './field.ts';
import { type Disc, depthIn, type Layout } from './layout.ts';
import { BROAD_SPAN } from './relief.ts';
import { rolling } from './terrain-noise.ts';

const SEA_FLOOR = -32;
const TERRACE_HEIGHT = 17;

/** How far each point belongs to a region, from 0 to 1. */
export interface Regions {
  readonly swamp: Field;
  readonly badlands: Field;
}

export function mapRegions(seed: number, layout: Layout): Regions {
  const wander = rolling(seed, 20, 420, 3);
  const mapRegion = (disc: Disc): Field =>
    createField(BROAD_SPAN, (x, z) => smoothstep(0, 260, depthIn(disc, x, z) + wander(x, z) * 380));
  return { swamp: mapRegion(layout.swamp), badlands: mapRegion(layout.badlands) };
}

/** Rises from 0 towards `limit`, starting at `slope`. */
function levelOff(distance: number, slope: number, limit: number): number {
  return (limit * distance * slope) / (limit + distance * slope);
}

/** A beach that climbs to a low meadow, and a shelf that falls away to the sea floor. */
function shoreHeight(inland: number): number {
  if (inland >= 0) return levelOff(inland, 0.11, 5) + 1.6 * smoothstep(10, 36, inland);
  const shelf = levelOff(-inland, 0.11, 4) + 2.2 * smoothstep(-5, -22, inland);
  return lerp(-shelf, SEA_FLOOR, smoothstep(-30, -420, inland));
}

function terrace(height: number): number {
  const steps = height / TERRACE_HEIGHT;
  const whole = Math.floor(steps);
  return (whole + lerp(steps - whole, smoothstep(0.55, 0.85, steps - whole), 0.85)) * TERRACE_HEIGHT;
}

export function shapeGround(seed: number, inland: Field, relief: Field, regions: Regions): Field {
  const swells = rolling(seed, 21, 75, 2);
  const pools = rolling(seed, 22, 70, 3);
  const buttes = rolling(seed, 23, 210, 4);
  const cliffs = rolling(seed, 24, 60, 2);
  return createField(relief.side - 1, (x, z, index) => {
    const fromSea = inland.values[index];
    if (fromSea <= 0) return shoreHeight(fromSea);
    let rise = relief.values[index];
    const dryness = fieldAt(regions.badlands, x, z);
    if (dryness > 0) {
      const butte = 75 * smoothstep(-0.05, 0.5, buttes(x, z)) * smoothstep(30, 200, fromSea);
      // Terraces come and go, which leaves ramps to walk up.
      rise = lerp(
        rise,
        lerp(rise + butte, terrace(rise + butte), smoothstep(-0.45, -0.1, cliffs(x, z))),
        dryness,
      );
    }
    const height = shoreHeight(fromSea) + rise + swells(x, z) * 2.6 * smoothstep(20, 130, fromSea);
    const wetness = fieldAt(regions.swamp, x, z) * smoothstep(22, 4, rise);
    return wetness > 0
      ? lerp(height, 0.35 + pools(x, z) * 2.4, wetness * smoothstep(0, 60, fromSea))
      : height;
  });
}
