import { life as brachiosaurus } from '#assets/species/brachiosaurus.ts';
import { life as compsognathus } from '#assets/species/compsognathus.ts';
import { life as raptor } from '#assets/species/raptor.ts';
import { life as triceratops } from '#assets/species/triceratops.ts';
import { life as tyrannosaurus } from '#assets/species/tyrannosaurus.ts';
import { distanceToBody, scaleOf } from '#common/creatures/body.ts';
import { createPose } from '#common/creatures/leg.ts';
import { cellAt, createGrid } from '#common/grid.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import type { Life } from '#common/space/life.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import {
  createCreatures,
  creaturesNear,
  footingAt,
  forgetObstacles,
  healthOf,
  hurtCreature,
  legOf,
  poseAt,
  spawnCreature,
  speciesOf,
  tickCreatures,
} from '#worker/creatures/creatures.ts';
import type { Habitat } from '#worker/creatures/habitat.ts';
import type { Obstacle, Wall } from '#worker/pathing/obstacles.ts';

export { brachiosaurus, compsognathus, raptor, triceratops, tyrannosaurus };
export const WALK = 3.6;
export const SPRINT = 6.5;
const GROUND = 5;
const SPEAR = { damage: 25, reach: 2.6, ticks: 12 };

interface MeadowOptions {
  seed?: number;
  size?: number;
  population?: number;
  species?: Life[];
  obstacles?: Obstacle[];
  walls?: Wall[];
  dens?: GroundPoint[];
  heightAt?: (x: number, z: number) => number;
  biomeAt?: (x: number, z: number) => number;
  isReady?: (cell: number) => boolean;
  /** A real land, in place of the made-up one. */
  place?: Pick<Habitat, 'land' | 'biomeNames' | 'dens' | 'obstaclesIn'>;
  start?: GroundPoint & { yaw: number };
}

/** A made-up land, flat and dry unless told otherwise. It throws if a cell that is not ready is queried. */
export function createMeadow(options: MeadowOptions = {}) {
  const { seed = 1, size = 512, population = 0, obstacles = [], walls = [], isReady = () => true } = options;
  const { heightAt = () => GROUND, biomeAt = () => 0 } = options;
  const species = options.species ?? [compsognathus, raptor, triceratops, tyrannosaurus, brachiosaurus];
  const grid = createGrid(size);
  const guarded = (query: (x: number, z: number) => number) => (x: number, z: number) => {
    if (!isReady(cellAt(grid, x, z))) throw new Error(`The land at ${x}, ${z} is not ready`);
    return query(x, z);
  };
  const people: Hunter[] = [];
  const torches: GroundPoint[] = [];
  const campfires: GroundPoint[] = [];
  const strikes: { tick: number; personId: number; damage: number; species: number }[] = [];
  const shoves: { dx: number; dz: number }[] = [];
  const habitat: Habitat = {
    land: {
      grid,
      isReady,
      heightAt: guarded(heightAt),
      waterAt: guarded(() => 0),
      biomeAt: guarded(biomeAt),
    },
    species,
    biomeNames: ['plains', 'volcano', 'glacier', 'cave'],
    dens: options.dens,
    obstaclesIn(cell) {
      if (!isReady(cell)) throw new Error(`Cell ${cell} is not ready`);
      return obstacles.filter(({ x, z }) => cellAt(grid, x, z) === cell);
    },
    wallsIn: (cell) =>
      walls.filter((wall) => cellAt(grid, (wall.fromX + wall.toX) / 2, (wall.fromZ + wall.toZ) / 2) === cell),
    firesIn: (cell) => campfires.filter(({ x, z }) => cellAt(grid, x, z) === cell),
    people: () => people,
    fires: () => torches,
    hour: () => meadow.hour,
    strike(personId, damage, _fromX, _fromZ, _push, attacker) {
      strikes.push({ tick: meadow.tick, personId, damage, species: attacker });
      people[personId].health -= damage;
      people[personId].alive = people[personId].health > 0;
    },
    shove(personId, dx, dz) {
      shoves.push({ dx, dz });
      if (people[personId].isRooted) return;
      people[personId].x += dx / 2;
      people[personId].z += dz / 2;
    },
    ...options.place,
  };

  const meadow = {
    habitat,
    creatures: createCreatures(habitat, {
      seed,
      population,
      safeSpot: options.start ?? { x: 0, z: 0, yaw: 0 },
    }),
    tick: 0,
    hour: 9,
    torches,
    lightFire(at: GroundPoint) {
      campfires.push(at);
      forgetObstacles(meadow.creatures, cellAt(grid, at.x, at.z));
      return at;
    },
    demolish(wall: Wall) {
      walls.splice(walls.indexOf(wall), 1);
      forgetObstacles(
        meadow.creatures,
        cellAt(grid, (wall.fromX + wall.toX) / 2, (wall.fromZ + wall.toZ) / 2),
      );
    },
    build(wall: Wall) {
      walls.push(wall);
      forgetObstacles(
        meadow.creatures,
        cellAt(grid, (wall.fromX + wall.toX) / 2, (wall.fromZ + wall.toZ) / 2),
      );
    },
    strikes,
    shoves,
    /** Runs for `seconds`, or until `eachTick` returns true, and says whether it did. */
    run(seconds: number, eachTick: () => unknown = () => false): boolean {
      for (let left = toTicks(seconds); left > 0; left--) {
        tickCreatures(meadow.creatures, ++meadow.tick);
        if (eachTick() === true) return true;
      }
      return false;
    },
    spawn: (life: Life, x: number, z: number) => spawnCreature(meadow.creatures, species.indexOf(life), x, z),
    everyone: () => creaturesNear(meadow.creatures, 0, 0, size),
    lifeOf: (id: number) => species[speciesOf(meadow.creatures, id)],
    pose: (id: number) => poseAt(meadow.creatures, id, meadow.tick, createPose()),
    footing: (id: number) => footingAt(meadow.creatures, id, meadow.tick),
    activity: (id: number) => legOf(meadow.creatures, id).activity,
    health: (id: number) => healthOf(meadow.creatures, id),
    distance: (id: number, point: GroundPoint) => groundDistance(meadow.pose(id), point),
    /** The point `distance` metres from a creature, `turn` radians to the left of where it faces. */
    around(id: number, distance: number, turn = 0) {
      const { x, z, yaw } = meadow.pose(id);
      return { x: x + forwardX(yaw + turn) * distance, z: z + forwardZ(yaw + turn) * distance };
    },
    addHunter({ x, z }: GroundPoint, traits: Partial<Hunter> = {}): Hunter {
      const still = { noise: 0, crouching: false, alive: true, health: 100, isRooted: false, readyTick: 0 };
      people.push({
        id: people.length,
        x,
        y: (options.place?.land.heightAt ?? heightAt)(x, z),
        z,
        ...still,
        ...traits,
      });
      return people[people.length - 1];
    },
    gap(hunter: Hunter, id: number) {
      const pose = meadow.pose(id);
      const chest = { x: hunter.x, y: hunter.y + 1.2, z: hunter.z };
      return distanceToBody(meadow.lifeOf(id), pose, meadow.footing(id), scaleOf(id), chest);
    },
    /** One thrust of a spear, if the creature is in reach and the last thrust is over. */
    thrust(hunter: Hunter, id: number) {
      if (!hunter.alive || meadow.tick < hunter.readyTick || meadow.gap(hunter, id) > SPEAR.reach) return;
      hunter.readyTick = meadow.tick + SPEAR.ticks;
      hurtCreature(meadow.creatures, id, SPEAR.damage, hunter.id);
    },
  };
  return meadow;
}

export type Meadow = ReturnType<typeof createMeadow>;

export interface Hunter {
  id: number;
  x: number;
  y: number;
  z: number;
  noise: number;
  crouching: boolean;
  alive: boolean;
  health: number;
  /** Shoves do not move them. */
  isRooted: boolean;
  readyTick: number;
}

/** One tick's walk towards a point, or away from it if `speed` is negative. */
export function step(hunter: Hunter, towards: GroundPoint, speed: number) {
  const stride = (speed * TICK_SECONDS) / (groundDistance(hunter, towards) || 1);
  const { x, z } = hunter;
  hunter.x += (towards.x - x) * stride;
  hunter.z += (towards.z - z) * stride;
  hunter.noise = Math.abs(speed) / SPRINT;
}

export function plantTrees(seed: number, count: number, halfSize: number): Obstacle[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => ({
    x: randomBetween(random, -halfSize, halfSize),
    z: randomBetween(random, -halfSize, halfSize),
    radius: index % 12 === 0 ? randomBetween(random, 1, 3) : randomBetween(random, 0.25, 0.6),
    height: 8,
  }));
}

/** A closed ring of touching posts around the origin. */
export function buildPen(radius: number): Obstacle[] {
  const count = Math.ceil((2 * Math.PI * radius) / 0.9);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: radius * Math.cos(angle), z: radius * Math.sin(angle), radius: 0.5, height: 3 };
  });
}

/** A square of 3 m walls around the origin. The last is the middle of the south side. */
export function buildYard(wallsPerSide: number): Wall[] {
  const half = wallsPerSide * 1.5;
  const walls = Array.from({ length: wallsPerSide }, (_, index) => index * 3 - half).flatMap((from) =>
    [-half, half].flatMap((side) => [
      { fromX: from, fromZ: side, toX: from + 3, toZ: side, height: 3 },
      { fromX: side, fromZ: from, toX: side, toZ: from + 3, height: 3 },
    ]),
  );
  const isGate = (wall: Wall) => Number(wall.fromZ === half && wall.fromX <= 0 && wall.toX > 0);
  return walls.toSorted((a, b) => isGate(a) - isGate(b));
}

/** A species that stands still unless one of these behaviours moves it. */
export function withOnly(life: Life, ...names: string[]): Life {
  return { ...life, behaviours: life.behaviours.filter(({ name }) => names.includes(name)) };
}
