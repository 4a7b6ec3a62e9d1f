// What erosion does not make: the shore, the swamp's pools and the terraces of the badlands.
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { createField, type Field, fieldAt } from './field.ts';
import { type Disc, depthIn, type Layout } from './layout.ts';
import { BROAD_SPAN } from './relief.ts';
import { rolling } from './terrain-noise.ts';

const SEA_FLOOR = -32;
/** Away from the start, beaches are up to this many times as wide. */
const WIDEST_BEACH = 4.5;
const TERRACE_HEIGHT = 29;
const BUTTE_HEIGHT = 85;
/** Regions reach about this many metres up the volcano's foot. */
const VOLCANO_FOOT = 420;

/** How far each point belongs to a region, from 0 to 1. */
export interface Regions {
  readonly swamp: Field;
  readonly badlands: Field;
}

export function mapRegions(seed: number, layout: Layout): Regions {
  const wander = rolling(seed, 20, 420, 3);
  const mapRegion = (disc: Disc): Field =>
    createField(BROAD_SPAN, (x, z) => {
      const depth = Math.min(depthIn(disc, x, z), VOLCANO_FOOT - depthIn(layout.volcano, x, z));
      return smoothstep(0, 260, depth + wander(x, z) * 380);
    });
  return { swamp: mapRegion(layout.swamp), badlands: mapRegion(layout.badlands) };
}

/** Rises from 0 towards `limit`, starting at `slope`. */
function levelOff(distance: number, slope: number, limit: number): number {
  return (limit * distance * slope) / (limit + distance * slope);
}

/** A beach that climbs to a low meadow, and a shelf that falls away to the sea floor. */
function shoreHeight(inland: number): number {
  if (inland >= 0) return levelOff(inland, 0.17, 4) + 1.9 * smoothstep(10, 38, inland);
  const shelf = levelOff(-inland, 0.11, 4) + 2.2 * smoothstep(-5, -22, inland);
  return lerp(-shelf, SEA_FLOOR, smoothstep(-30, -420, inland));
}

function terrace(height: number): number {
  const steps = height / TERRACE_HEIGHT;
  const whole = Math.floor(steps);
  return (whole + lerp(steps - whole, smoothstep(0.6, 0.78, steps - whole), 0.8)) * TERRACE_HEIGHT;
}

export function shapeGround(
  seed: number,
  layout: Layout,
  inland: Field,
  relief: Field,
  regions: Regions,
): Field {
  const swells = rolling(seed, 21, 75, 2);
  const pools = rolling(seed, 22, 70, 3);
  const buttes = rolling(seed, 23, 170, 4);
  const strands = rolling(seed, 25, 500, 2);
  const cliffs = rolling(seed, 24, 60, 2);
  return createField(relief.side - 1, (x, z, index) => {
    const fromSea = inland.values[index];
    const breadth = smoothstep(-0.3, 0.4, strands(x, z)) * smoothstep(0, -400, depthIn(layout.meadow, x, z));
    const shore = shoreHeight(fromSea / lerp(1, WIDEST_BEACH, breadth * smoothstep(-400, 0, fromSea)));
    if (fromSea <= 0) return shore;
    const { knoll } = layout;
    let rise =
      relief.values[index] +
      knoll.height * smoothstep(0, knoll.radius, depthIn(knoll, x, z)) * smoothstep(0, 60, fromSea);
    const dryness = fieldAt(regions.badlands, x, z);
    if (dryness > 0) {
      const butte = BUTTE_HEIGHT * smoothstep(0.02, 0.42, buttes(x, z)) * smoothstep(30, 200, fromSea);
      // Terraces come and go, which leaves ramps to walk up.
      rise = lerp(
        rise,
        lerp(rise + butte, terrace(rise + butte), smoothstep(-0.42, -0.22, cliffs(x, z))),
        dryness,
      );
    }
    const height = shore + rise + swells(x, z) * 3.2 * smoothstep(2.2, 4.8, shore);
    const wetness = fieldAt(regions.swamp, x, z) * smoothstep(22, 4, rise);
    return wetness > 0
      ? lerp(height, 0.35 + pools(x, z) * 2.4, wetness * smoothstep(0, 60, fromSea))
      : height;
  });
}
