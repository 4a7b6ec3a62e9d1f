import { clamp } from './math/scalar.ts';

/** Metres. One grid indexes streaming, colliders, senses, network interest and saving. */
export const CELL_SIZE = 64;

/** A square of cells centred on the origin. A cell's index is `row * side + column`; row 0 is north. */
export interface Grid {
  readonly side: number;
  readonly cellCount: number;
  /** Metres from the origin to each edge. */
  readonly halfSize: number;
}

export function createGrid(size: number): Grid {
  const side = Math.ceil(size / CELL_SIZE);
  return { side, cellCount: side * side, halfSize: (side * CELL_SIZE) / 2 };
}

/** The column of an x, or the row of a z. Points outside belong to the border cells. */
export function lineAt(grid: Grid, coordinate: number): number {
  return clamp(Math.floor((coordinate + grid.halfSize) / CELL_SIZE), 0, grid.side - 1);
}

export function cellAt(grid: Grid, x: number, z: number): number {
  return lineAt(grid, z) * grid.side + lineAt(grid, x);
}

export function cellWest(grid: Grid, cell: number): number {
  return (cell % grid.side) * CELL_SIZE - grid.halfSize;
}

export function cellNorth(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.side) * CELL_SIZE - grid.halfSize;
}

/** Fills `cells` with those that touch the square of `radius` around a point, and returns it. */
export function cellsAround(
  grid: Grid,
  x: number,
  z: number,
  radius: number,
  cells: number[] = [],
): number[] {
  // Emptied first, a reused array would give up its storage.
  let count = 0;
  const lastRow = lineAt(grid, z + radius);
  const firstColumn = lineAt(grid, x - radius);
  const lastColumn = lineAt(grid, x + radius);
  for (let row = lineAt(grid, z - radius); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) cells[count++] = row * grid.side + column;
  }
  cells.length = count;
  return cells;
}
