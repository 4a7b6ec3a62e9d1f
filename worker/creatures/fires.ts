import { lineAt } from '#common/grid.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { Habitat } from './habitat.ts';

const NO_FIRES: readonly GroundPoint[] = [];

export interface Fires {
  readonly habitat: Habitat;
  /** Each cell's standing fires, once they have been asked for. */
  readonly cells: (readonly GroundPoint[] | null)[];
  carried: readonly GroundPoint[];
  readonly found: GroundPoint[];
}

export function createFires(habitat: Habitat): Fires {
  return {
    habitat,
    cells: Array.from({ length: habitat.land.grid.cellCount }, () => null),
    carried: NO_FIRES,
    found: [],
  };
}

function keepNear(
  found: GroundPoint[],
  fires: readonly GroundPoint[],
  at: Readonly<GroundPoint>,
  radius: number,
): void {
  for (const fire of fires) if (groundDistance(fire, at) < radius) found.push(fire);
}

function standingIn({ habitat, cells }: Fires, cell: number): readonly GroundPoint[] {
  if (cells[cell] === null) {
    const standing = habitat.firesIn?.(cell) ?? NO_FIRES;
    // Nearly every cell has none, and one shared list stays in the processor's cache.
    cells[cell] = standing.length === 0 ? NO_FIRES : standing;
  }
  return cells[cell];
}

/** The fires within `radius`, in a list that the next call reuses. */
export function firesNear(fires: Fires, at: Readonly<GroundPoint>, radius: number): readonly GroundPoint[] {
  const { grid } = fires.habitat.land;
  const { found } = fires;
  if (found.length > 0) found.length = 0;
  keepNear(found, fires.carried, at, radius);
  const lastRow = lineAt(grid, at.z + radius);
  const lastColumn = lineAt(grid, at.x + radius);
  for (let row = lineAt(grid, at.z - radius); row <= lastRow; row++) {
    for (let column = lineAt(grid, at.x - radius); column <= lastColumn; column++) {
      keepNear(found, standingIn(fires, row * grid.side + column), at, radius);
    }
  }
  return found;
}
