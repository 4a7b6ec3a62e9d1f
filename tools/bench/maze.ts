import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, randomInteger } from '#common/math/random.ts';
import { percentile } from '#common/math/scalar.ts';
import { cpuMilliseconds, demand } from './measure.ts';

export const MAZE_SIDE = 512;
const BLOCK_SIDES = [2, 16] as const;
const BLOCKED_SHARE = 0.25;
const JOURNEYS = 40;
const WARM_UP_QUERIES = 400;
const REPEATS = 10;

/** Whole tiles, from the north-west one. */
export interface Block extends GroundPoint {
  width: number;
  depth: number;
}

/** A tile for each square metre, a quarter of them under random blocks, and long journeys between tiles. */
export interface Maze {
  blocks: Block[];
  /** By rows. Pockets that cannot be reached are 1 too. */
  blocked: Uint8Array;
  journeys: [GroundPoint, GroundPoint][];
}

/** Returns the corners of a path between two tiles' middles, or none if there is no way. */
export type PathFinder = (from: GroundPoint, to: GroundPoint) => GroundPoint[];

export function tilesOf({ x, z, width, depth }: Block): number[] {
  return Array.from(
    { length: width * depth },
    (_, index) => (z + Math.floor(index / width)) * MAZE_SIDE + x + (index % width),
  );
}

function fillPockets(covered: Uint8Array): Uint8Array {
  const blocked = new Uint8Array(covered.length).fill(1);
  // No block reaches the last row.
  const open = [covered.length - 1];
  blocked[open[0]] = 0;
  for (const tile of open) {
    const column = tile % MAZE_SIDE;
    const sideways = [column > 0 ? tile - 1 : -1, column < MAZE_SIDE - 1 ? tile + 1 : -1];
    for (const next of [...sideways, tile - MAZE_SIDE, tile + MAZE_SIDE]) {
      if (covered[next] !== 0 || blocked[next] === 0) continue;
      blocked[next] = 0;
      open.push(next);
    }
  }
  return blocked;
}

export function createMaze(): Maze {
  const random = createRandom(3);
  const blocks: Block[] = [];
  const covered = new Uint8Array(MAZE_SIDE * MAZE_SIDE);
  for (let count = 0; count < covered.length * BLOCKED_SHARE; ) {
    const [width, depth] = [0, 1].map(() => randomInteger(random, ...BLOCK_SIDES));
    const [x, z] = [width, depth].map((side) => randomInteger(random, 0, MAZE_SIDE - side - 1));
    blocks.push({ x, z, width, depth });
    for (const tile of tilesOf({ x, z, width, depth })) count += 1 - covered[tile];
    for (const tile of tilesOf({ x, z, width, depth })) covered[tile] = 1;
  }
  const blocked = fillPockets(covered);
  const anyTile = (): GroundPoint => ({
    x: randomInteger(random, 0, MAZE_SIDE - 1),
    z: randomInteger(random, 0, MAZE_SIDE - 1),
  });
  const journeys: Maze['journeys'] = [];
  while (journeys.length < JOURNEYS) {
    const ends: [GroundPoint, GroundPoint] = [anyTile(), anyTile()];
    const areOpen = ends.every(({ x, z }) => blocked[z * MAZE_SIDE + x] === 0);
    if (areOpen && groundDistance(...ends) >= MAZE_SIDE / 2) journeys.push(ends);
  }
  return { blocks, blocked, journeys };
}

/** The metres of a path, which has to arrive. */
export function lengthOf(path: readonly GroundPoint[], to: GroundPoint): number {
  demand(path.length > 0 && groundDistance(path[path.length - 1], to) < 2, 'a path did not arrive');
  return path.slice(1).reduce((metres, corner, index) => metres + groundDistance(path[index], corner), 0);
}

/** A path has to keep off the blocked tiles. */
export function demandClear(path: readonly GroundPoint[], blocked: Uint8Array): void {
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index];
    const metres = groundDistance(from, to);
    for (let along = 0; along < metres; along += 0.25) {
      const x = Math.floor(from.x + ((to.x - from.x) * along) / metres);
      const z = Math.floor(from.z + ((to.z - from.z) * along) / metres);
      demand(blocked[z * MAZE_SIDE + x] === 0, `a path went through a block at ${x}, ${z}`);
    }
  }
}

/** The median over the journeys of the microseconds that a query takes, and each path's metres. */
export function timeJourneys(
  { journeys }: Maze,
  find: PathFinder,
): { microseconds: number; lengths: number[] } {
  for (let query = 0; query < WARM_UP_QUERIES; query++) find(...journeys[query % JOURNEYS]);
  const times = journeys.map(([from, to]) =>
    cpuMilliseconds(() => {
      for (let repeat = 0; repeat < REPEATS; repeat++) find(from, to);
    }),
  );
  return {
    microseconds: (percentile(times, 0.5) * 1000) / REPEATS,
    lengths: journeys.map(([from, to]) => lengthOf(find(from, to), to)),
  };
}
