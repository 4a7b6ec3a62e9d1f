import type { DecodedLand } from '#common/land/decoded-land.ts';
import type { Point } from '#common/math/point.ts';
import type { MeshErrors } from './mesh-errors.ts';
import { type MeshDetail, type Triangulation, triangulate } from './triangulate.ts';
import { busiestView, sortIntoWedges, type Wedges } from './wedges.ts';

/** Detail drops by whole steps of this share, so that it seldom differs from one mesh to the next. */
const COARSENING = 0.85;
const MAX_COARSENINGS = 48;
/** A mesh with this many vertices for each triangle of its budget cannot meet it, so it is given up. */
const HOPELESS_VERTICES = 2;
/** Water stays this far under a bank that it is carried into. */
const BANK_CLEARANCE = 0.1;

export interface LandDetail extends MeshDetail {
  /** The most triangles of ground and water in one view. */
  readonly triangles: number;
}

/** Ground and water as seen from near one spot. They share vertices, so their shores agree exactly. */
export interface LandMesh {
  readonly eye: Point;
  readonly positions: Float32Array;
  readonly blends: Float32Array;
  readonly ground: Wedges;
  readonly water: Wedges;
}

/** The triangles that touch water. Their dry corners take its level, so a coarse lake still lies flat. */
function floodTriangles({ positions, blends, corners }: Triangulation): Uint32Array {
  const lowestOf = (vertex: number): number => Math.min(positions[3 * vertex + 1], blends[3 * vertex]);
  const flooded = new Uint32Array(corners.length);
  let count = 0;
  for (let first = 0; first < corners.length; first += 3) {
    let level = -Infinity;
    for (let index = first; index < first + 3; index++) {
      const own = blends[3 * corners[index] + 2];
      if (own > lowestOf(corners[index])) level = Math.max(level, own);
    }
    if (level === -Infinity) continue;
    for (let index = first; index < first + 3; index++) {
      const vertex = corners[index];
      const carried = Math.min(level, lowestOf(vertex) - BANK_CLEARANCE);
      blends[3 * vertex + 2] = Math.max(blends[3 * vertex + 2], carried);
      flooded[count++] = vertex;
    }
  }
  return flooded.subarray(0, count);
}

function assemble(triangulation: Triangulation, eye: Point): LandMesh {
  const flooded = floodTriangles(triangulation);
  const positions = triangulation.positions.slice(0, 3 * triangulation.vertexCount);
  const blends = triangulation.blends.slice(0, 3 * triangulation.vertexCount);
  const ground = sortIntoWedges(
    triangulation.corners,
    positions,
    (vertex, span) => {
      span.low = Math.min(positions[3 * vertex + 1], blends[3 * vertex]);
      span.high = Math.max(positions[3 * vertex + 1], blends[3 * vertex]);
    },
    eye,
  );
  const water = sortIntoWedges(
    flooded,
    positions,
    (vertex, span) => {
      span.low = span.high = blends[3 * vertex + 2];
    },
    eye,
  );
  return { eye, positions, blends, ground, water };
}

/** As detailed as is asked for, or as the budget allows. Only distant detail gives way. */
export function meshLand(land: DecodedLand, errors: MeshErrors, eye: Point, detail: LandDetail): LandMesh {
  for (let coarsenings = 0; coarsenings <= MAX_COARSENINGS; ) {
    const errorReach = coarsenings < MAX_COARSENINGS ? detail.errorReach * COARSENING ** coarsenings : 0;
    const maxVertices = HOPELESS_VERTICES * detail.triangles;
    const triangulation = triangulate(land, errors, eye, { ...detail, errorReach }, maxVertices);
    const mesh = triangulation && assemble(triangulation, eye);
    const excess = mesh ? busiestView([mesh.ground, mesh.water]) / detail.triangles : 2;
    if (mesh && (excess <= 1 || errorReach === 0)) return mesh;
    if (errorReach === 0) break;
    coarsenings = Math.min(
      MAX_COARSENINGS,
      coarsenings + Math.ceil(-Math.log(excess) / Math.log(COARSENING)),
    );
  }
  throw new Error(`The ground does not fit in ${detail.triangles} triangles`);
}
