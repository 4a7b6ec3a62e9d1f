/** Corners as x, y, z, and three indices for each triangle. */
export interface TriangleMesh {
  positions: number[];
  indices: number[];
}

/** The rolling ground of the reference scenarios, in metres. */
export function hillHeight(x: number, z: number): number {
  return 12 * Math.sin(x / 90) * Math.cos(z / 70) + 4 * Math.sin(x / 31 + z / 43);
}

/** A square of the hills around the origin. Its corners go by rows from the north-west. */
export function hillMesh(size: number, spacing: number): TriangleMesh {
  const side = size / spacing + 1;
  const mesh: TriangleMesh = { positions: [], indices: [] };
  for (let corner = 0; corner < side * side; corner++) {
    const x = (corner % side) * spacing - size / 2;
    const z = Math.floor(corner / side) * spacing - size / 2;
    mesh.positions.push(x, hillHeight(x, z), z);
    const south = corner + side;
    if (x < size / 2 && z < size / 2)
      mesh.indices.push(corner, south, corner + 1, corner + 1, south, south + 1);
  }
  return mesh;
}
