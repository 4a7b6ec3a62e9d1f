import type { Solid } from '#common/collision/solid.ts';
import type { StoodSolids } from '#common/collision/stood-solids.ts';
import { TRIANGLE_STRIDE } from '#common/collision/triangle.ts';
import { CELL_SIZE, cellAt, cellNorth, cellWest } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import type { Wall } from './obstacles.ts';

/** A model of at least this radius is a scene, which creatures walk among. They walk round a smaller one. */
export const SCENE_METRES = 24;
/** Metres over the land at which a scene is cut. Kerbs and paving pass under it. */
const CUT_METRES = 0.6;
const LONGEST_WALL = 16;

function overCut(land: Land, triangles: Float64Array, corner: number): number {
  return triangles[corner + 1] - land.heightAt(triangles[corner], triangles[corner + 2]) - CUT_METRES;
}

function meetsCut(land: Land, triangles: Float64Array, at: number): boolean {
  const isOver = overCut(land, triangles, at) > 0;
  return overCut(land, triangles, at + 3) > 0 !== isOver || overCut(land, triangles, at + 6) > 0 !== isOver;
}

/** The two points where a triangle meets the cut. */
function cutThrough(land: Land, triangles: Float64Array, at: number): GroundPoint[] {
  const corners = [at, at + 3, at + 6].map((corner) => ({
    x: triangles[corner],
    z: triangles[corner + 2],
    over: overCut(land, triangles, corner),
  }));
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    if (from.over > 0 === to.over > 0) return [];
    const share = from.over / (from.over - to.over);
    return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
  });
}

function* wallsOf(land: Land, { triangles, top }: Solid): Generator<Wall> {
  for (let at = 0; triangles && at < triangles.length; at += TRIANGLE_STRIDE) {
    if (!meetsCut(land, triangles, at)) continue;
    const [from, to] = cutThrough(land, triangles, at).toSorted((a, b) => a.x - b.x || a.z - b.z);
    const parts = Math.ceil(groundDistance(from, to) / LONGEST_WALL);
    for (let part = 0; part < parts; part++) {
      const [fromX, toX] = [part, part + 1].map((end) => lerp(from.x, to.x, end / parts));
      const [fromZ, toZ] = [part, part + 1].map((end) => lerp(from.z, to.z, end / parts));
      yield { fromX, fromZ, toX, toZ, height: top - land.heightAt(fromX, fromZ) };
    }
  }
}

/** The outline of the scenes in a cell, at the height of a shin. */
export function sceneWallsIn(stood: StoodSolids, land: Land, cell: number): Wall[] {
  const near: Solid[] = [];
  const half = CELL_SIZE / 2;
  stood.addNear(cellWest(land.grid, cell) + half, cellNorth(land.grid, cell) + half, half, near);
  // A triangle is listed for each of its sides, and in each square that it touches.
  const byEnds = new Map<string, Wall>();
  for (const solid of near.filter(({ radius }) => radius >= SCENE_METRES)) {
    for (const wall of wallsOf(land, solid)) {
      const { fromX, fromZ, toX, toZ } = wall;
      if (cellAt(land.grid, (fromX + toX) / 2, (fromZ + toZ) / 2) !== cell) continue;
      byEnds.set([fromX, fromZ, toX, toZ].map((metres) => metres.toFixed(2)).join(), wall);
    }
  }
  return [...byEnds.values()];
}
