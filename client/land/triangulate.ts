// One mesh covers the whole land, fine where it is near or rugged. A vertex is in it when the eye is
// within the vertex's reach, and no vertex reaches beyond the two that it needs, so there are no cracks.
import type { DecodedLand } from '#common/land/decoded-land.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { clamp, lerp } from '#common/math/scalar.ts';
import type { MeshErrors } from './mesh-errors.ts';

/** Vertices lie on a lattice of about a metre, whatever the tiles' spacing, so shorter edges stay whole. */
const SHORTEST_SPLIT_METRES = 1.5;
/** Reach for each metre of the edge that a vertex splits. Below 1.21, meshes would crack. */
const REACH_PER_EDGE = 3;
/** Edges up to this long hide bumps that the tiles do not hold. */
const BUMPY_EDGE_METRES = 23;
/** A vertex rises from the coarser surface to its own height over this share of its reach. */
export const MORPH_SHARE = 0.3;
/** The land's edges carry on at least this far, which is past the horizon. */
const OCEAN_METRES = 24_000;
/** The reach of a vertex that every mesh has. */
const ALWAYS = 1e6;

export interface MeshDetail {
  /** Metres around the eye at the finest spacing. */
  readonly nearMetres: number;
  /** Further reach for each metre of a bumpy edge. */
  readonly bumpReach: number;
  /** Further reach for each metre of error: one over the angle of error that is let through. */
  readonly errorReach: number;
  /** How far the eye may stray before it needs another mesh. */
  readonly strayMetres: number;
}

export interface Triangulation {
  /** x, height and z for each vertex. */
  readonly positions: Float32Array;
  /** For each vertex: the height that it rises from, its reach, and the water level. */
  readonly blends: Float32Array;
  readonly vertexCount: number;
  /** Three vertices for each triangle, anticlockwise from above, starting with the long side. */
  readonly corners: Uint32Array;
  /** How many of the corners are the land's own. The rest carry its edges on to the horizon. */
  readonly landCorners: number;
}

/** Null if it would take more than `maxVertices`. */
export function triangulate(
  land: DecodedLand,
  { side, errors }: MeshErrors,
  eye: GroundPoint,
  detail: MeshDetail,
  maxVertices: number,
): Triangulation | null {
  const half = land.grid.halfSize;
  const subdivision = 2 ** Math.max(0, Math.round(Math.log2((2 * half) / (side - 1))));
  const span = (side - 1) * subdivision;
  const stepMetres = (2 * half) / span;
  const positions = new Float32Array(3 * maxVertices);
  const blends = new Float32Array(3 * maxVertices);
  const columns = new Int32Array(maxVertices);
  const rows = new Int32Array(maxVertices);
  const corners = new Uint32Array(6 * maxVertices);
  const slotBits = 33 - Math.clz32(maxVertices);
  /** An open hash table of vertex numbers, plus one. */
  const slots = new Int32Array(1 << slotBits);
  const border: [number, number][] = [];
  let vertexCount = 0;
  let cornerCount = 0;
  let isFull = false;

  function vertexAt(column: number, row: number, reach: number): number {
    let slot = (Math.imul(column, 0x9e3779b1) + Math.imul(row, 0x85ebca77)) >>> (32 - slotBits);
    for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
      const known = slots[slot] - 1;
      if (columns[known] === column && rows[known] === row) return known;
    }
    isFull ||= vertexCount === maxVertices;
    if (isFull) return 0;
    const vertex = vertexCount++;
    const x = column * stepMetres - half;
    const z = row * stepMetres - half;
    slots[slot] = vertex + 1;
    columns[vertex] = column;
    rows[vertex] = row;
    positions[3 * vertex] = x;
    positions[3 * vertex + 1] = blends[3 * vertex] = land.heightAt(x, z);
    positions[3 * vertex + 2] = z;
    blends[3 * vertex + 1] = reach;
    blends[3 * vertex + 2] = land.waterAt(x, z);
    return vertex;
  }

  /** As the vertex shader works it out. */
  function heightSeenFrom(vertex: number, metres: number): number {
    const risen = clamp((1 - metres / blends[3 * vertex + 1]) / MORPH_SHARE, 0, 1);
    return lerp(blends[3 * vertex], positions[3 * vertex + 1], risen);
  }

  function addTriangle(a: number, b: number, c: number): void {
    corners[cornerCount++] = a;
    corners[cornerCount++] = b;
    corners[cornerCount++] = c;
  }

  function farOutFrom(vertex: number): number {
    const outwards = (line: number): number => span / 2 + (line - span / 2) * Math.ceil(OCEAN_METRES / half);
    return vertexAt(outwards(columns[vertex]), outwards(rows[vertex]), ALWAYS);
  }

  function noteIfBorder(from: number, to: number): void {
    const isSide = columns[from] === columns[to] && columns[from] % span === 0;
    if (isSide || (rows[from] === rows[to] && rows[from] % span === 0)) border.push([from, to]);
  }

  function keep(a: number, b: number, apex: number): void {
    const x = (positions[3 * a] + positions[3 * b] + positions[3 * apex]) / 3;
    const z = (positions[3 * a + 2] + positions[3 * b + 2] + positions[3 * apex + 2]) / 3;
    const isSmall = Math.abs(columns[a] - columns[b]) + Math.abs(rows[a] - rows[b]) <= 2 * subdivision;
    if (!isSmall || !land.isHoleAt(x, z)) addTriangle(a, b, apex);
    noteIfBorder(a, b);
    noteIfBorder(b, apex);
    noteIfBorder(apex, a);
  }

  /** The long side runs from `a` to `b`, and is `edge` metres long. */
  function split(a: number, b: number, apex: number, edge: number): void {
    if (isFull) return;
    const column = (columns[a] + columns[b]) >> 1;
    const row = (rows[a] + rows[b]) >> 1;
    const isSample = ((column | row) & (subdivision - 1)) === 0;
    const error = isSample ? errors[(row * side + column) / subdivision] : 0;
    const edgeReach = edge * REACH_PER_EDGE + Math.min(edge, BUMPY_EDGE_METRES) * detail.bumpReach;
    const reach = detail.nearMetres + edgeReach + error * detail.errorReach;
    const away = length2(column * stepMetres - half - eye.x, row * stepMetres - half - eye.z);
    const isFinest = edge < SHORTEST_SPLIT_METRES * Math.max(1, stepMetres);
    if (isFinest || away > reach + detail.strayMetres) return keep(a, b, apex);

    const middle = vertexAt(column, row, reach);
    blends[3 * middle] = (heightSeenFrom(a, reach) + heightSeenFrom(b, reach)) / 2;
    split(apex, a, middle, edge * Math.SQRT1_2);
    split(b, apex, middle, edge * Math.SQRT1_2);
  }

  const [northWest, northEast, southWest, southEast] = [0, 1, 2, 3].map((corner) =>
    vertexAt((corner & 1) * span, (corner >> 1) * span, ALWAYS),
  );
  split(northWest, southEast, northEast, 2 * half * Math.SQRT2);
  split(southEast, northWest, southWest, 2 * half * Math.SQRT2);
  const landCorners = cornerCount;
  for (const [from, to] of border) {
    addTriangle(farOutFrom(from), to, from);
    addTriangle(farOutFrom(from), farOutFrom(to), to);
  }
  return isFull
    ? null
    : { positions, blends, vertexCount, landCorners, corners: corners.subarray(0, cornerCount) };
}
