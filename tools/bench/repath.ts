import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { percentile } from '#common/math/scalar.ts';
import { createGameRouter } from './game-router.ts';
import {
  type Block,
  createMaze,
  demandClear,
  lengthOf,
  MAZE_SIDE,
  type Maze,
  tilesOf,
  timeJourneys,
} from './maze.ts';
import { type Comparison, cpuMilliseconds, demand } from './measure.ts';
import { loadPeer, peerTitle } from './peers.ts';

/** Tiles: as long as one of the game's walls. */
const WALL_LENGTH = 3;
/** The peer is slow, so it takes only every so many of the turns. */
const PEER_EVERY = 5;

type CreatePlanner = (grid: object) => {
  search(x: number, z: number, toX: number, toZ: number, path: number[]): number;
};
type CreateGrid = (values: Uint8Array, shape: number[], stride: number[]) => object;

/** A wall across the middle of a path's longest stretch. */
function wallAcross(path: GroundPoint[]): Block {
  const metres = path.slice(1).map((corner, index) => groundDistance(path[index], corner));
  const [from, to] = path.slice(metres.indexOf(Math.max(...metres)));
  const [width, depth] =
    Math.abs(to.x - from.x) > Math.abs(to.z - from.z) ? [1, WALL_LENGTH] : [WALL_LENGTH, 1];
  return {
    x: Math.round((from.x + to.x - width) / 2),
    z: Math.round((from.z + to.z - depth) / 2),
    width,
    depth,
  };
}

/** For each journey, builds a wall across its path and times the finding of a new one. `afterEach` sees the changed maze. */
export function timeRepaths(maze: Maze, afterEach: (journey: number) => void = () => {}): number[] {
  const router = createGameRouter(maze);
  timeJourneys(maze, router.find);
  return maze.journeys.map(([from, to], journey) => {
    const wall = wallAcross(router.find(from, to));
    let path: GroundPoint[] = [];
    const time = cpuMilliseconds(() => {
      router.build(wall);
      path = router.find(from, to);
    });
    for (const tile of tilesOf(wall)) maze.blocked[tile] = 1;
    lengthOf(path, to);
    demandClear(path, maze.blocked);
    afterEach(journey);
    return time;
  });
}

/** A new wall and then a whole path, against l1-path-finder, which has to plan the whole maze again. */
export async function compare(): Promise<Comparison> {
  const { default: createPlanner } = await loadPeer<{ default: CreatePlanner }>('l1-path-finder', 'default');
  const { default: createGrid } = await loadPeer<{ default: CreateGrid }>('ndarray', 'default');
  const maze = createMaze();
  const peerTimes: number[] = [];
  const ourTimes = timeRepaths(maze, (journey) => {
    if (journey % PEER_EVERY > 0) return;
    const [from, to] = maze.journeys[journey];
    const time = cpuMilliseconds(() => {
      const planner = createPlanner(createGrid(maze.blocked, [MAZE_SIDE, MAZE_SIDE], [1, MAZE_SIDE]));
      demand(
        Number.isFinite(planner.search(from.x, from.z, to.x, to.z, [])),
        "the peer's path did not arrive",
      );
    });
    peerTimes.push(time);
  });
  return {
    unit: 'ms/change',
    ours: percentile(ourTimes, 0.5),
    peer: percentile(peerTimes, 0.5),
    peerName: peerTitle('l1-path-finder'),
    notes: [
      `Medians of ${ourTimes.length} and ${peerTimes.length} walls. Each wall lay across the old path, and the new one went round it.`,
    ],
  };
}
