import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { erode } from './erosion.ts';
import { createField, type Field, fieldAt } from './field.ts';
import { depthIn, type Layout } from './layout.ts';
import { type Pattern, ridged, rolling } from './terrain-noise.ts';

/** Broad shapes are smooth, so they are worked out on a lattice of this span and blended from it. */
export const BROAD_SPAN = 256;

/** Erosion runs from coarse to fine: valleys first, then the gullies in their sides. */
const PASSES = [
  { span: 256, rounds: 24, cutting: 0.05, lowlandCutting: 0.006, creep: 0.02, uplift: 0.022, roughness: 0 },
  { span: 512, rounds: 12, cutting: 0.06, lowlandCutting: 0.004, creep: 0.03, uplift: 0.012, roughness: 22 },
  { span: 1024, rounds: 8, cutting: 0.06, lowlandCutting: 0.002, creep: 0.05, uplift: 0.006, roughness: 9 },
];
/** Mountains that rise this many metres above the hills erode at the full rate. */
const FULL_MOUNTAIN = 140;

function shapeMountains(seed: number, layout: Layout): Pattern {
  const warpX = rolling(seed, 10, 700, 2);
  const warpZ = rolling(seed, 11, 700, 2);
  const crests = ridged(seed, 12, 520, 4);
  return (x, z) => {
    const warpedX = x + warpX(x, z) * 200;
    const warpedZ = z + warpZ(x, z) * 200;
    let squares = 0;
    for (const peak of layout.peaks) {
      const nearness = Math.max(0, depthIn(peak, warpedX, warpedZ) / peak.radius);
      const height = peak.height * nearness * lerp(nearness, 1, 0.3);
      squares += height * height;
    }
    return Math.sqrt(squares) * lerp(0.7, 1.25, crests(warpedX, warpedZ));
  };
}

function shapeHills(seed: number): Pattern {
  const uplands = rolling(seed, 13, 1500, 2);
  const hills = rolling(seed, 14, 380, 4);
  return (x, z) => {
    const upland = smoothstep(-0.45, 0.5, uplands(x, z));
    return lerp(22, 85, upland) + hills(x, z) * lerp(20, 62, upland);
  };
}

/** The eroded height of hills and mountains above the shore. It is 0 at sea and along the beach. */
export function raiseRelief(seed: number, layout: Layout, inland: Field, finestSpan: number): Field {
  const mountainsAt = shapeMountains(seed, layout);
  const hillsAt = shapeHills(seed);
  const mountains = createField(
    BROAD_SPAN,
    (x, z) => mountainsAt(x, z) * smoothstep(20, 420, fieldAt(inland, x, z)),
  );
  let relief = createField(BROAD_SPAN, (x, z, index) => {
    const fromStart = length2(x - layout.start.x, z - layout.start.z);
    const room = smoothstep(10, 520, fieldAt(inland, x, z)) * smoothstep(60, 360, fromStart);
    const dryness = smoothstep(0, -700, depthIn(layout.swamp, x, z) - layout.swamp.radius / 3);
    return (hillsAt(x, z) * room + mountains.values[index]) * dryness;
  });

  for (const pass of PASSES.filter(({ span }) => span <= finestSpan)) {
    const coarser = relief;
    const crags = ridged(seed, pass.span, coarser.spacing * 4, 2);
    const rises = createField(pass.span, (x, z) => fieldAt(mountains, x, z)).values;
    relief = createField(pass.span, (x, z, index) => {
      const height = fieldAt(coarser, x, z);
      const ruggedness = smoothstep(0, 2 * FULL_MOUNTAIN, Math.min(rises[index], height));
      return ruggedness > 0 ? height + (crags(x, z) - 0.35) * pass.roughness * ruggedness : height;
    });
    erode(relief, {
      seed,
      rounds: pass.rounds,
      creep: pass.creep,
      cutting: rises.map((rise) =>
        lerp(pass.lowlandCutting, pass.cutting, smoothstep(0, FULL_MOUNTAIN, rise)),
      ),
      uplift: rises.map((rise, index) => Math.min(rise, relief.values[index]) * pass.uplift),
    });
  }
  return relief;
}
