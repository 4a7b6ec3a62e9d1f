import { life } from '#assets/species/compsognathus.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { createCreatures, forgetObstacles } from '#worker/creatures/creatures.ts';
import { findRoute } from '#worker/pathing/route.ts';
import { createBareHabitat } from './bare-habitat.ts';
import { type Block, MAZE_SIDE, type Maze, type PathFinder } from './maze.ts';

const UNLIMITED = { longest: Infinity, allowance: Infinity };
const WALL_HEIGHT = 3;
const FENCE_PIECE = 16;

/** The game's route search in a maze whose blocks are walled round, for a body that fits any gap of one tile. */
export function createGameRouter({ blocks }: Maze): { find: PathFinder; build(block: Block): void } {
  const habitat = createBareHabitat(life, () => 0);
  const creatures = createCreatures(habitat, { seed: 1, population: 0, safeSpot: { x: 0, z: 0, yaw: 0 } });
  // The maze is in the middle of the land.
  const shift = MAZE_SIDE / 2;
  const middleOf = ({ x, z }: GroundPoint): GroundPoint => ({ x: x - shift + 0.5, z: z - shift + 0.5 });

  function build({ x, z, width, depth }: Block): void {
    const near = middleOf({ x, z });
    const far = middleOf({ x: x + width - 1, z: z + depth - 1 });
    const corners = [near, { x: far.x, z: near.z }, far, { x: near.x, z: far.z }, near];
    const cells = corners.slice(1).map((to, index) => {
      const from = corners[index];
      return habitat.addWall({ fromX: from.x, fromZ: from.z, toX: to.x, toZ: to.z, height: WALL_HEIGHT });
    });
    for (const cell of new Set(cells)) forgetObstacles(creatures, cell);
  }

  for (const block of blocks) build(block);
  for (let along = 0; along < MAZE_SIDE; along += FENCE_PIECE) {
    for (const side of [-1, MAZE_SIDE]) {
      build({ x: along, z: side, width: FENCE_PIECE, depth: 1 });
      build({ x: side, z: along, width: 1, depth: FENCE_PIECE });
    }
  }

  return {
    build,
    find(from, to) {
      const path: GroundPoint[] = [];
      for (let at = middleOf(from); ; at = path[path.length - 1]) {
        const route = findRoute(creatures.atlas, 0, at, middleOf(to), UNLIMITED);
        if (!('path' in route)) return [];
        path.push(...route.path);
        if (route.result === 'complete') return path.map(({ x, z }) => ({ x: x + shift, z: z + shift }));
      }
    },
  };
}
