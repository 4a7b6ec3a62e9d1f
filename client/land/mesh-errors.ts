// The ground's mesh splits right triangles across their long side. This says where a split matters.
import { HEIGHT_STEP } from '#common/land/tile.ts';
import { LEAF_SIDE, type LeafSource, sampleLeaf } from './leaf-samples.ts';

/** Heights are kept this many times finer than tiles store them, so that blending adds no steps. */
const FINENESS = 16;
export const METRES_PER_UNIT: number = HEIGHT_STEP / FINENESS;
/** Putting water where there is land, or the reverse, adds this many metres to an error, and doubles it. */
const SHORE_ERROR = 0.9;
/** Errors hidden by the sea count for this share. */
const SUBMERGED_SHARE = 0.3;

export interface MeshErrors {
  /** Samples along a side. */
  readonly side: number;
  /** In units of `METRES_PER_UNIT`. */
  readonly heights: Int32Array;
  readonly isWet: Uint8Array;
  /**
   * For each sample, the metres by which a mesh is wrong without it, or without any that depends on it.
   * So a sample never matters more than those that it needs, which is what keeps meshes free of cracks.
   */
  readonly errors: Float32Array;
}

export function createMeshErrors(span: number): MeshErrors {
  const side = span + 1;
  const count = side * side;
  return {
    side,
    heights: new Int32Array(count),
    isWet: new Uint8Array(count),
    errors: new Float32Array(count),
  };
}

/** Takes in a leaf's samples. `measureErrors` must follow. */
export function surveyLeaf({ side, heights, isWet }: MeshErrors, source: LeafSource): void {
  const midway = (a: number, b: number): number => (a + b) >> 1;
  const ground = sampleLeaf(source, (index) => source.tile.heights[index] * FINENESS, midway);
  const water = sampleLeaf(source, (index) => source.tile.waters[index] * FINENESS, midway);
  for (let row = 0; row < LEAF_SIDE; row++) {
    for (let column = 0; column < LEAF_SIDE; column++) {
      const from = row * LEAF_SIDE + column;
      const to = (source.row + row) * side + source.column + column;
      heights[to] = ground[from];
      isWet[to] = Number(water[from] > ground[from]);
    }
  }
}

/** The error of leaving out the sample midway between those `reach` before and after it. */
function ownError({ heights, isWet }: MeshErrors, index: number, reach: number): number {
  const metres =
    Math.abs(heights[index] - (heights[index - reach] + heights[index + reach]) / 2) * METRES_PER_UNIT;
  const wetCount = isWet[index - reach] + isWet[index] + isWet[index + reach];
  if (wetCount === 3) return heights[index] < 0 ? metres * SUBMERGED_SHARE : metres;
  return wetCount === 0 ? metres : 2 * metres + SHORE_ERROR;
}

function measureEdges(survey: MeshErrors, gap: number): void {
  const { side, errors } = survey;
  const half = gap >> 1;
  for (let row = 0; row < side; row += gap) {
    const runsEastWest = row % (2 * gap) === 0;
    for (let column = runsEastWest ? gap : 0; column < side; column += 2 * gap) {
      const index = row * side + column;
      let error = ownError(survey, index, runsEastWest ? gap : gap * side);
      for (let corner = 0; corner < 4 && half > 0; corner++) {
        const childColumn = column + (corner & 1 ? half : -half);
        const childRow = row + (corner & 2 ? half : -half);
        if (childColumn < 0 || childRow < 0 || childColumn >= side || childRow >= side) continue;
        error = Math.max(error, errors[childRow * side + childColumn]);
      }
      errors[index] = error;
    }
  }
}

function measureCentres(survey: MeshErrors, gap: number): void {
  const { side, errors } = survey;
  const down = gap * side;
  for (let row = gap; row < side; row += 2 * gap) {
    for (let column = gap; column < side; column += 2 * gap) {
      const index = row * side + column;
      // The squares' diagonals alternate like a chessboard.
      const runsSouthEast = ((row ^ column) & (2 * gap)) === 0;
      const own = ownError(survey, index, runsSouthEast ? down + gap : down - gap);
      errors[index] = Math.max(
        own,
        errors[index - gap],
        errors[index + gap],
        errors[index - down],
        errors[index + down],
      );
    }
  }
}

export function measureErrors(survey: MeshErrors): void {
  for (let gap = 1; gap < survey.side - 1; gap *= 2) {
    measureEdges(survey, gap);
    measureCentres(survey, gap);
  }
}
