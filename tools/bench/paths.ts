import type { Point } from '#common/math/point.ts';
import { createGameRouter } from './game-router.ts';
import { createMaze, demandClear, MAZE_SIDE, type Maze, type PathFinder, timeJourneys } from './maze.ts';
import { type Comparison, demand, mean } from './measure.ts';
import { loadPeer, peerTitle } from './peers.ts';

const MOST_LENGTH_SHARE = 1.1;
/** The sides take turns, and each keeps its best round. */
const ROUNDS = 5;
const FLOOR_INSET = 0.05;
const NAV_MESH = {
  cs: 0.5,
  ch: 0.2,
  tileSize: 128,
  walkableRadius: 0,
  maxEdgeLen: 128,
  minRegionArea: 0,
  maxSimplificationError: 0.9,
  detailSampleDist: 16,
  bounds: [
    [0, -1, 0],
    [MAZE_SIDE, 2, MAZE_SIDE],
  ],
};
const QUERY = { maxPathPolys: 2048, maxStraightPathPoints: 1024 };

interface Recast {
  init(): Promise<void>;
  generateTiledNavMesh(positions: number[], indices: number[], config: object): { navMesh?: object };
  NavMeshQuery: new (
    navMesh: object,
    options: object,
  ) => { computePath(from: Point, to: Point, options: object): { path: Point[] } };
}

/** A quad for each run of open tiles in a row. */
function floorOf({ blocked }: Maze): [positions: number[], indices: number[]] {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let z = 0; z < MAZE_SIDE; z++) {
    for (let x = 0; x < MAZE_SIDE; x++) {
      if (blocked[z * MAZE_SIDE + x]) continue;
      const [west, north, south] = [x + FLOOR_INSET, z + FLOOR_INSET, z + 1 - FLOOR_INSET];
      while (x < MAZE_SIDE && !blocked[z * MAZE_SIDE + x]) x++;
      const east = x - FLOOR_INSET;
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => corner + positions.length / 3));
      positions.push(west, 0, north, west, 0, south, east, 0, south, east, 0, north);
    }
  }
  return [positions, indices];
}

async function createRecastFinder(maze: Maze): Promise<PathFinder> {
  const recast = await loadPeer<Recast>('recast-navigation', [
    'recast-navigation',
    'recast-navigation/generators',
  ]);
  await recast.init();
  const { navMesh } = recast.generateTiledNavMesh(...floorOf(maze), NAV_MESH);
  if (!navMesh) throw new Error('recast could not build its navigation mesh.');
  const query = new recast.NavMeshQuery(navMesh, { maxNodes: 65535 });
  return (from, to) =>
    query.computePath(
      { x: from.x + 0.5, y: 0, z: from.z + 0.5 },
      { x: to.x + 0.5, y: 0, z: to.z + 0.5 },
      QUERY,
    ).path;
}

/** Whole paths across a maze, by the game's route search and by recast's. */
export async function compare(): Promise<Comparison> {
  const maze = createMaze();
  const sides = [createGameRouter(maze).find, await createRecastFinder(maze)];
  const rounds = Array.from({ length: ROUNDS }, () => sides.map((find) => timeJourneys(maze, find)));
  const [ours, peer] = sides.map((_, side) => Math.min(...rounds.map((round) => round[side].microseconds)));
  const [[{ lengths }, theirs]] = rounds;
  const shares = lengths.map((metres, journey) => metres / theirs.lengths[journey]);
  for (const journey of maze.journeys) demandClear(sides[0](...journey), maze.blocked);
  demand(mean(shares) <= MOST_LENGTH_SHARE, `our paths were ${mean(shares)} times as long as recast's`);
  return {
    unit: 'us/query',
    ours,
    peer,
    peerName: peerTitle('recast-navigation'),
    notes: [
      `Each is the median of ${shares.length} journeys of ${mean(lengths).toFixed(0)} m on average, and every path arrived.`,
      `Our paths were ${mean(shares).toFixed(3)} times as long as the peer's, and at worst ${Math.max(...shares).toFixed(3)}.`,
    ],
  };
}
