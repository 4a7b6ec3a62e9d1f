import { CELL_SIZE, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { length2 } from '#common/math/point.ts';
import type { Prop } from '#common/props/prop.ts';
import type { Scatterer } from '#common/props/scatter.ts';
import type { ScatterKind } from '#common/props/scatter-rules.ts';
import { packProps } from './packed-props.ts';

/** Where each number of a cell lies. The sphere holds its roots; its trees run from `first` to `end`. */
export const FAR_CELL = {
  x: 0,
  y: 1,
  z: 2,
  radius: 3,
  cell: 4,
  first: 5,
  end: 6,
  top: 7,
  stride: 8,
} as const;
/** Where each number of a tree lies, after x, y, z, scale and yaw. */
export const FAR_TREE = { kind: 5, vanishAt: 6, stride: 7 } as const;
/** As a forest thins with distance, the trees that remain grow up to this many times to close the gaps. */
export const MOST_GROWTH = { width: 2.6, height: 1.55 } as const;
/** Lower trees thin out sooner in proportion. */
const TALL_METRES = 16;
/** The camera may be this far from the centre, and a tree this far from the middle of its cell. */
const STRAY_METRES = 90;

/** Cells come nearest first, and a cell's trees longest-lasting first. */
export interface FarForest {
  cells: Float32Array;
  trees: Float32Array;
  /** Packed props. */
  landmarks: Float32Array;
}

export interface ForestReach {
  nearMetres: number;
  thinningMetres: number;
  forestMetres: number;
}

/**
 * Every tree that can show as an impostor from around a point. They are the very trees that stand there
 * close up, thinned by rank with the square of the distance, so that each keeps its place on the way in.
 */
export function growForest(
  scatterer: Scatterer,
  land: Land,
  x: number,
  z: number,
  reach: ForestReach,
): FarForest {
  const { grid } = land;
  const specs = scatterer.kinds.map(({ spec }) => spec);
  const kinds = scatterer.kinds.filter(({ spec }) => spec.look.impostor !== null || spec.look.landmark);
  const thinningOf = ({ spec }: ScatterKind): number =>
    spec.look.landmark
      ? Infinity
      : Math.max(
          reach.nearMetres + 2 * CELL_SIZE,
          reach.thinningMetres * Math.min(1, spec.height / TALL_METRES),
        );
  const surroundings = cellsAround(grid, x, z, reach.forestMetres + STRAY_METRES)
    .map((cell) => {
      const middleX = cellWest(grid, cell) + CELL_SIZE / 2;
      const middleZ = cellNorth(grid, cell) + CELL_SIZE / 2;
      return {
        cell,
        middleX,
        middleZ,
        nearest: Math.max(1, length2(middleX - x, middleZ - z) - STRAY_METRES),
      };
    })
    .filter(({ nearest }) => nearest < reach.forestMetres)
    .toSorted((a, b) => a.nearest - b.nearest);

  const cells: number[] = [];
  const trees: number[] = [];
  const landmarks: Prop[] = [];
  for (const { cell, middleX, middleZ, nearest } of surroundings) {
    const placed = scatterer.scatter(cell, kinds, (kind) => Math.min(1, (thinningOf(kind) / nearest) ** 2));
    landmarks.push(...placed.filter(({ kind }) => specs[kind].look.landmark));
    const standing = placed
      .filter(({ kind }) => !specs[kind].look.landmark)
      .map((tree) => {
        const thinnedAt = thinningOf(scatterer.kinds[tree.kind]) / Math.sqrt(tree.rank);
        return { tree, vanishAt: Math.min(thinnedAt, reach.forestMetres) };
      })
      .toSorted((a, b) => b.vanishAt - a.vanishAt);
    if (standing.length === 0) continue;
    const heights = standing.map(({ tree }) => tree.y);
    const tops = standing.map(
      ({ tree }) => tree.y + specs[tree.kind].height * tree.scale * MOST_GROWTH.height,
    );
    const low = Math.min(...heights);
    const high = Math.max(...heights);
    const first = trees.length;
    for (const { tree, vanishAt } of standing) {
      trees.push(tree.x, tree.y, tree.z, tree.scale, tree.yaw, tree.kind, vanishAt);
    }
    const radius = length2(CELL_SIZE / Math.SQRT2, (high - low) / 2);
    cells.push(middleX, (low + high) / 2, middleZ, radius, cell, first, trees.length, Math.max(...tops));
  }
  return {
    cells: Float32Array.from(cells),
    trees: Float32Array.from(trees),
    landmarks: packProps(landmarks, specs, land, () => true),
  };
}
