import { CELL_SIZE } from '#common/grid.ts';

/** A chart has a tile for each square metre of a cell, row by row. */
export const CHART_SIDE: number = CELL_SIZE;
export const BLOCKED = 0;
/** Walkable, but not yet in a clearing. */
export const OPEN = 0xffff;
/** Each clearing's west, north, east and south edge, in tiles from the chart's corner. */
export const EDGES = 4;

function isOpenRun(tiles: Uint16Array, first: number, step: number, count: number): boolean {
  for (let index = 0; index < count; index++) if (tiles[first + index * step] !== OPEN) return false;
  return true;
}

/**
 * Covers the open tiles with rectangles, numbered from 1, and returns their edges. Each grows east and
 * south by turns, since squarish ones measure a way through them best.
 */
export function cutIntoClearings(tiles: Uint16Array): Uint8Array {
  const edges = [0, 0, 0, 0];
  for (let corner = 0; corner < tiles.length; corner++) {
    if (tiles[corner] !== OPEN) continue;
    const west = corner % CHART_SIDE;
    const north = (corner - west) / CHART_SIDE;
    let width = 1;
    let depth = 1;
    for (let widens = true, deepens = true; widens || deepens; ) {
      widens &&= west + width < CHART_SIDE && isOpenRun(tiles, corner + width, CHART_SIDE, depth);
      if (widens) width++;
      deepens &&= north + depth < CHART_SIDE && isOpenRun(tiles, corner + depth * CHART_SIDE, 1, width);
      if (deepens) depth++;
    }
    for (let row = 0; row < depth; row++)
      tiles.fill(edges.length / EDGES, corner + row * CHART_SIDE, corner + row * CHART_SIDE + width);
    edges.push(west, north, west + width, north + depth);
  }
  return Uint8Array.from(edges);
}

/** For each clearing, the number of its region: the clearings that it can reach inside the cell. */
export function numberRegions(tiles: Uint16Array, clearingCount: number): Uint16Array {
  const regions = Uint16Array.from({ length: clearingCount }, (_, clearing) => clearing);
  const rootOf = (clearing: number): number => {
    let root = clearing;
    while (regions[root] !== root) root = regions[root] = regions[regions[root]];
    return root;
  };
  const join = (a: number, b: number): void => {
    if (a !== b && a !== BLOCKED && b !== BLOCKED) regions[rootOf(a)] = rootOf(b);
  };
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tile % CHART_SIDE > 0) join(tiles[tile], tiles[tile - 1]);
    if (tile >= CHART_SIDE) join(tiles[tile], tiles[tile - CHART_SIDE]);
  }
  return regions.map((_, clearing) => rootOf(clearing));
}
