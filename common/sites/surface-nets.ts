type Triple = [number, number, number];

/** Triangles that are counter-clockwise from outside. */
export interface Surface {
  points: Triple[];
  indices: number[];
}

/** Samples of a field that is negative inside a shape. */
export interface Lattice {
  /** Metres between samples. */
  readonly cell: number;
  readonly origin: Readonly<Triple>;
  /** The steps through `values` along x, y and z: 1, a row and a layer. */
  readonly strides: Readonly<Triple>;
  readonly values: Float32Array;
}

/** The mean of the points where the surface crosses a cell's edges. */
function crossingIn({ cell, origin, strides, values }: Lattice, first: number): Triple | null {
  let x = 0;
  let y = 0;
  let z = 0;
  let crossings = 0;
  for (let corner = 0; corner < 7; corner++) {
    const index = first + (corner & 1) + ((corner >> 1) & 1) * strides[1] + (corner >> 2) * strides[2];
    for (let axis = 0; axis < 3; axis++) {
      if (corner & (1 << axis)) continue;
      const from = values[index];
      const to = values[index + strides[axis]];
      if (from < 0 === to < 0) continue;
      const share = from / (from - to);
      x += axis === 0 ? share : corner & 1;
      y += axis === 1 ? share : (corner >> 1) & 1;
      z += axis === 2 ? share : corner >> 2;
      crossings++;
    }
  }
  if (crossings === 0) return null;
  return [
    origin[0] + ((first % strides[1]) + x / crossings) * cell,
    origin[1] + (Math.floor((first % strides[2]) / strides[1]) + y / crossings) * cell,
    origin[2] + (Math.floor(first / strides[2]) + z / crossings) * cell,
  ];
}

/**
 * A vertex in each cell that the surface crosses, and a quad around each edge that it crosses.
 * `cells` holds the index of the first sample of each cell to look in.
 */
export function netSurface(lattice: Lattice, cells: Iterable<number>): Surface {
  const { strides, values } = lattice;
  const vertexOfCell = new Map<number, number>();
  const points: Triple[] = [];
  for (const first of cells) {
    const crossing = crossingIn(lattice, first);
    if (crossing) vertexOfCell.set(first, points.push(crossing) - 1);
  }

  const indices: number[] = [];
  for (const [first, a] of vertexOfCell) {
    for (let axis = 0; axis < 3; axis++) {
      const isInside = values[first] < 0;
      if (isInside === values[first + strides[axis]] < 0) continue;
      const across = strides[(axis + 1) % 3];
      const up = strides[(axis + 2) % 3];
      const b = vertexOfCell.get(first - across);
      const c = vertexOfCell.get(first - across - up);
      const d = vertexOfCell.get(first - up);
      if (b === undefined || c === undefined || d === undefined) continue;
      if (isInside) indices.push(a, b, c, a, c, d);
      else indices.push(a, c, b, a, d, c);
    }
  }
  return { points, indices };
}
