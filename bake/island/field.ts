import type { GroundPoint } from '#common/math/point.ts';
import { clamp, lerp } from '#common/math/scalar.ts';

export const ISLAND_SIZE = 8192;

/** A value at each point of a square lattice that covers the island, by rows from the north-west. */
export interface Field {
  /** Samples along a side. */
  readonly side: number;
  /** Metres between samples. */
  readonly spacing: number;
  readonly values: Float32Array;
}

type Visit = (index: number, x: number, z: number) => void;

export function forEachSample(field: Field, visit: Visit): void {
  const { side, spacing } = field;
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      visit(row * side + column, column * spacing - ISLAND_SIZE / 2, row * spacing - ISLAND_SIZE / 2);
    }
  }
}

export function createField(span: number, valueAt: (x: number, z: number, index: number) => number): Field {
  const side = span + 1;
  const field = { side, spacing: ISLAND_SIZE / span, values: new Float32Array(side * side) };
  forEachSample(field, (index, x, z) => {
    field.values[index] = valueAt(x, z, index);
  });
  return field;
}

/** Blends the four samples around a point on the island. */
export function fieldAt({ side, spacing, values }: Field, x: number, z: number): number {
  const across = (x + ISLAND_SIZE / 2) / spacing;
  const down = (z + ISLAND_SIZE / 2) / spacing;
  const column = Math.min(Math.floor(across), side - 2);
  const row = Math.min(Math.floor(down), side - 2);
  const index = row * side + column;
  const north = lerp(values[index], values[index + 1], across - column);
  const south = lerp(values[index + side], values[index + side + 1], across - column);
  return lerp(north, south, down - row);
}

/** Rise over run at a sample. The border counts as level. */
export function slopeAt({ side, spacing, values }: Field, index: number): number {
  if (index < side || index >= values.length - side) return 0;
  const east = values[index + 1] - values[index - 1];
  const south = values[index + side] - values[index - side];
  return Math.sqrt(east * east + south * south) / (2 * spacing);
}

export function placeOfSample({ side, spacing }: Field, index: number): GroundPoint {
  return {
    x: (index % side) * spacing - ISLAND_SIZE / 2,
    z: Math.floor(index / side) * spacing - ISLAND_SIZE / 2,
  };
}

/** Visits the samples in a square that lies wholly on the field. */
export function forEachSampleNear(field: Field, centre: GroundPoint, radius: number, visit: Visit): void {
  const { side, spacing } = field;
  const lineAt = (coordinate: number): number => Math.round((coordinate + ISLAND_SIZE / 2) / spacing);
  for (let row = lineAt(centre.z - radius); row <= lineAt(centre.z + radius); row++) {
    for (let column = lineAt(centre.x - radius); column <= lineAt(centre.x + radius); column++) {
      visit(row * side + column, column * spacing - ISLAND_SIZE / 2, row * spacing - ISLAND_SIZE / 2);
    }
  }
}

/** The same field with a sample between every two, on a curve, so that no creases show. */
export function doubled({ side, values }: Field): Field {
  const at = (column: number, row: number): number =>
    values[clamp(row, 0, side - 1) * side + clamp(column, 0, side - 1)];
  const midway = (a: number, b: number, c: number, d: number): number => (9 * (b + c) - a - d) / 16;
  const along = (column: number, row: number): number => {
    const west = column >> 1;
    return column & 1
      ? midway(at(west - 1, row), at(west, row), at(west + 1, row), at(west + 2, row))
      : at(west, row);
  };
  return createField(2 * (side - 1), (_x, _z, index) => {
    const column = index % (2 * side - 1);
    const row = Math.floor(index / (2 * side - 1));
    const north = row >> 1;
    if (!(row & 1)) return along(column, north);
    return midway(
      along(column, north - 1),
      along(column, north),
      along(column, north + 1),
      along(column, north + 2),
    );
  });
}
