import { cellAt, createGrid } from '#common/grid.ts';
import type { Life } from '#common/space/life.ts';
import type { Habitat } from '#worker/creatures/habitat.ts';
import type { Obstacle, Wall } from '#worker/pathing/obstacles.ts';

const SIZE = 1024;
const FAR_BELOW = -1000;

export interface BareHabitat extends Habitat {
  /** Each returns the cell that has changed. */
  addObstacle(obstacle: Obstacle): number;
  addWall(wall: Wall): number;
}

/** A dry square kilometre for one species, with nobody in it. */
export function createBareHabitat(life: Life, heightAt: (x: number, z: number) => number): BareHabitat {
  const grid = createGrid(SIZE);
  const obstacles = Array.from({ length: grid.cellCount }, (): Obstacle[] => []);
  const walls = Array.from({ length: grid.cellCount }, (): Wall[] => []);
  return {
    land: { grid, heightAt, waterAt: () => FAR_BELOW, biomeAt: () => 0, isReady: () => true },
    species: [life],
    biomeNames: ['plains'],
    obstaclesIn: (cell) => obstacles[cell],
    wallsIn: (cell) => walls[cell],
    people: () => [],
    fires: () => [],
    hour: () => 12,
    strike() {},
    shove() {},
    addObstacle(obstacle) {
      const cell = cellAt(grid, obstacle.x, obstacle.z);
      obstacles[cell].push(obstacle);
      return cell;
    },
    addWall(wall) {
      const cell = cellAt(grid, (wall.fromX + wall.toX) / 2, (wall.fromZ + wall.toZ) / 2);
      walls[cell].push(wall);
      return cell;
    },
  };
}
