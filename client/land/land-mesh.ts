import type { DecodedLand } from '#common/land/decoded-land.ts';
import { length2, type Point } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { type Horizon, openHorizon, traceHorizon } from './horizon.ts';
import type { MeshErrors } from './mesh-errors.ts';
import { type MeshDetail, type Triangulation, triangulate } from './triangulate.ts';
import { busiestView, sortIntoWedges, type Wedges } from './wedges.ts';

/** Level water churns where a drop of this height lies within these metres upstream. */
const PLUNGE = { levelFall: 0.05, metres: 24, drops: [1.5, 9] };
/** Detail changes only when the busiest view overfills its budget or falls well short of it. */
const LEAST_FULLNESS = 0.8;
const AIMED_FULLNESS = 0.92;
const MAX_ATTEMPTS = 40;
/** A mesh with this many vertices for each triangle of its budget cannot meet it, so it is given up. */
const HOPELESS_VERTICES = 2;
const HOPELESS_FULLNESS = 3;
/** Water stays this far under a bank that it is carried into. */
const BANK_CLEARANCE = 0.1;
/** Tiles carry a water level under its banks, far enough for triangles up to this long. */
const COARSE_METRES = 17;

export interface LandDetail extends MeshDetail {
  /** The most triangles of ground and water in one view. */
  readonly triangles: number;
}

/** Ground and water as seen from near one spot. They share vertices, so their shores agree exactly. */
export interface LandMesh {
  readonly eye: Point;
  readonly horizon: Horizon;
  readonly positions: Float32Array;
  readonly blends: Float32Array;
  /** At each vertex: the current east and south in m/s, 1 where the bed is mud, and the fall for each metre. */
  readonly waters: Float32Array;
  readonly ground: Wedges;
  readonly water: Wedges;
  /** The share of the distant detail asked for that it has. */
  readonly detailShare: number;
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
    const [a, b] = [3 * corners[first], 3 * corners[first + 1]];
    const isCoarse =
      length2(positions[a] - positions[b], positions[a + 2] - positions[b + 2]) > COARSE_METRES;
    for (let index = first; index < first + 3; index++) {
      const vertex = corners[index];
      const carried = Math.min(level, lowestOf(vertex) - BANK_CLEARANCE);
      if (isCoarse) blends[3 * vertex + 2] = Math.max(blends[3 * vertex + 2], carried);
      flooded[count++] = vertex;
    }
  }
  return flooded.subarray(0, count);
}

function describeWaters(land: DecodedLand, positions: Float32Array, flooded: Uint32Array): Float32Array {
  const waters = new Float32Array((4 * positions.length) / 3);
  const flow = { x: 0, z: 0 };
  for (const vertex of flooded) {
    const x = positions[3 * vertex];
    const z = positions[3 * vertex + 2];
    land.flowAt(x, z, flow);
    const speed = length2(flow.x, flow.z);
    waters[4 * vertex] = flow.x;
    waters[4 * vertex + 1] = flow.z;
    waters[4 * vertex + 2] = Number(land.spec.biomes[land.biomeAt(x, z)].surface === 'mud');
    if (speed === 0) continue;
    const riseOver = (metres: number): number =>
      land.waterAt(x - (metres * flow.x) / speed, z - (metres * flow.z) / speed) - land.waterAt(x, z);
    const fall = riseOver(1);
    const churn = smoothstep(PLUNGE.drops[0], PLUNGE.drops[1], riseOver(PLUNGE.metres));
    waters[4 * vertex + 3] = fall > PLUNGE.levelFall || churn === 0 ? fall : -churn;
  }
  return waters;
}

function assemble(
  land: DecodedLand,
  triangulation: Triangulation,
  eye: Point,
  strayMetres: number,
): Omit<LandMesh, 'detailShare'> {
  const { vertexCount, corners } = triangulation;
  const flooded = floodTriangles(triangulation);
  const positions = triangulation.positions.slice(0, 3 * vertexCount);
  const blends = triangulation.blends.slice(0, 3 * vertexCount);
  const lows = new Float32Array(vertexCount);
  const highs = new Float32Array(vertexCount);
  const levels = new Float32Array(vertexCount);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    lows[vertex] = Math.min(positions[3 * vertex + 1], blends[3 * vertex]);
    highs[vertex] = Math.max(positions[3 * vertex + 1], blends[3 * vertex]);
    levels[vertex] = blends[3 * vertex + 2];
  }
  const horizon = openHorizon(eye, strayMetres);
  // From a cave, the ground overhead says nothing of what shows through its mouth.
  if (eye.y > land.heightAt(eye.x, eye.z)) {
    traceHorizon(horizon, { positions, lows, highs }, corners.subarray(0, triangulation.landCorners));
  }
  return {
    eye,
    horizon,
    positions,
    blends,
    waters: describeWaters(land, positions, flooded),
    ground: sortIntoWedges(corners, { positions, lows, highs }, eye, horizon),
    // Water has too few triangles to be worth the draw calls of a hidden ring.
    water: sortIntoWedges(flooded, { positions, lows: levels, highs: levels }, eye, null),
  };
}

/**
 * As detailed as is asked for, or as the budget allows: only distant detail gives way. `firstGuess` is
 * the share of that detail to try first. The last mesh's share saves work, and keeps the picture steady.
 */
export function meshLand(
  land: DecodedLand,
  errors: MeshErrors,
  eye: Point,
  detail: LandDetail,
  firstGuess = 1,
): LandMesh {
  const maxVertices = HOPELESS_VERTICES * detail.triangles;

  let share = firstGuess;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const errorReach = detail.errorReach * share;
    const triangulation = triangulate(land, errors, eye, { ...detail, errorReach }, maxVertices);
    const mesh = triangulation && assemble(land, triangulation, eye, detail.strayMetres);
    const fullness = mesh ? busiestView([mesh.ground, mesh.water]) / detail.triangles : HOPELESS_FULLNESS;
    const canGrow = attempt === 0 && share < 1 && fullness < LEAST_FULLNESS;
    if (mesh && fullness <= 1 && !canGrow) return { ...mesh, detailShare: share };
    share = Math.min(1, (share * AIMED_FULLNESS) / fullness);
  }
  throw new Error(`The ground does not fit in ${detail.triangles} triangles`);
}
