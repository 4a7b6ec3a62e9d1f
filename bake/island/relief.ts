import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { erode } from './erosion.ts';
import { createField, doubled, type Field, fieldAt } from './field.ts';
import { depthIn, type Layout } from './layout.ts';
import { type Pattern, ridged, rolling } from './terrain-noise.ts';

/** Broad shapes are smooth, so they are worked out on a lattice of this span and blended from it. */
export const BROAD_SPAN = 256;

/** Erosion runs from coarse to fine: valleys first, then the gullies in their sides. */
const PASSES = [
  { span: 256, rounds: 24, cutting: 0.05, lowlandCutting: 0.022, creep: 0.02, uplift: 0.02, roughness: 70 },
  { span: 512, rounds: 9, cutting: 0.06, lowlandCutting: 0.012, creep: 0.03, uplift: 0.012, roughness: 75 },
  { span: 1024, rounds: 6, cutting: 0.05, lowlandCutting: 0.003, creep: 0.05, uplift: 0.006, roughness: 36 },
];
/** Mountains that rise this many metres above the hills erode at the full rate. */
const FULL_MOUNTAIN = 140;
/** Crags, this many samples apart, reach their full size on mountains of this height. */
const CRAG_SAMPLES = 8;
const FULL_CRAGS = 420;
/** The land climbs away from the sea, so that most of it drains without ponding. */
const INLAND_SLOPE = 0.042;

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
  const downs = ridged(seed, 17, 300, 2);
  return (x, z) => {
    const upland = smoothstep(-0.45, 0.5, uplands(x, z));
    return lerp(12, 48, upland) + hills(x, z) * lerp(20, 60, upland) + downs(x, z) * lerp(16, 52, upland);
  };
}

/** The eroded height of hills and mountains above the shore. It is 0 at sea and along the beach. */
export function raiseRelief(
  seed: number,
  layout: Layout,
  inland: Field,
  finestSpan: number,
  onProgress: (share: number) => void,
): Field {
  const mountainsAt = shapeMountains(seed, layout);
  const hillsAt = shapeHills(seed);
  const hardness = rolling(seed, 15, 120, 2);
  const bluffs = rolling(seed, 16, 800, 2);
  const mountains = createField(
    BROAD_SPAN,
    (x, z) => mountainsAt(x, z) * smoothstep(20, 420, fieldAt(inland, x, z)),
  );
  let relief = createField(BROAD_SPAN, (x, z, index) => {
    const fromStart = length2(x - layout.start.x, z - layout.start.z);
    // Away from the start, some coasts rise in bluffs.
    const coastMetres = lerp(520, 90, smoothstep(0.05, 0.4, bluffs(x, z)) * smoothstep(700, 1100, fromStart));
    const room = smoothstep(10, coastMetres, fieldAt(inland, x, z)) * smoothstep(60, 360, fromStart);
    const dryness = smoothstep(0, -900, depthIn(layout.swamp, x, z) - layout.swamp.radius / 3);
    return (
      ((hillsAt(x, z) + fieldAt(inland, x, z) * INLAND_SLOPE) * room + mountains.values[index]) * dryness
    );
  });

  for (const pass of PASSES.filter(({ span }) => span <= finestSpan)) {
    const smooth = pass.span === BROAD_SPAN ? relief : doubled(relief);
    const crags = ridged(seed, pass.span, smooth.spacing * CRAG_SAMPLES, 2);
    const rises = createField(pass.span, (x, z) => fieldAt(mountains, x, z)).values;
    relief = createField(pass.span, (x, z, index) => {
      const height = smooth.values[index];
      const ruggedness = Math.min(1, Math.min(rises[index], height) / FULL_CRAGS);
      return ruggedness > 0 ? height + (crags(x, z) - 0.35) * pass.roughness * ruggedness : height;
    });
    erode(relief, {
      seed,
      rounds: pass.rounds,
      creep: pass.creep,
      steepest: createField(pass.span, (x, z, index) =>
        rises[index] > 0 ? lerp(0.85, 2.3, smoothstep(-0.5, 0.6, hardness(x, z))) : 1.6,
      ).values,
      cutting: rises.map((rise) =>
        lerp(pass.lowlandCutting, pass.cutting, smoothstep(0, FULL_MOUNTAIN, rise)),
      ),
      uplift: rises.map((rise, index) => Math.min(rise, relief.values[index]) * pass.uplift),
    });
    onProgress(pass.span / finestSpan);
  }
  return relief;
}
