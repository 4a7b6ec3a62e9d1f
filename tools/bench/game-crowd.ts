import { life as raptor } from '#assets/species/raptor.ts';
import { LARGEST_SCALE } from '#common/creatures/body.ts';
import type { Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import type { Life } from '#common/space/life.ts';
import { createCreatures, spawnCreature } from '#worker/creatures/creatures.ts';
import { enterMind } from '#worker/creatures/mind.ts';
import { goTo } from '#worker/creatures/motion.ts';
import { createBareHabitat } from './bare-habitat.ts';
import { type Crowd, TRUNK, WALKER } from './errands.ts';
import { hillHeight } from './hills.ts';

/** The peer's ground is a mesh of the same spacing. */
const LAND = { size: 1040, spacing: 5 };
const radius = WALKER.radius / LARGEST_SCALE;
const LIFE: Life = {
  ...raptor,
  body: { ...raptor.body, front: radius, back: radius, radius },
  motion: {
    ...raptor.motion,
    walk: WALKER.speed,
    turnRate: 360,
    easeSeconds: WALKER.speed / WALKER.acceleration,
  },
  behaviours: [],
};

/** The hills as a table, since the game's land is samples too. */
function sampleHills(): (x: number, z: number) => number {
  const side = LAND.size / LAND.spacing + 2;
  const heights = Float32Array.from({ length: side * side }, (_, index) =>
    hillHeight(
      (index % side) * LAND.spacing - LAND.size / 2,
      Math.floor(index / side) * LAND.spacing - LAND.size / 2,
    ),
  );
  return (x, z) => {
    const across = (x + LAND.size / 2) / LAND.spacing;
    const down = (z + LAND.size / 2) / LAND.spacing;
    const at = (down | 0) * side + (across | 0);
    const east = across - (across | 0);
    const north = lerp(heights[at], heights[at + 1], east);
    return lerp(north, lerp(heights[at + side], heights[at + side + 1], east), down - (down | 0));
  };
}

/** Creatures that all decide on every tick, as if each were chasing its errand in front of a player. */
export function createGameCrowd(trees: Point[], starts: Point[]): Crowd {
  const habitat = createBareHabitat(LIFE, sampleHills());
  for (const { x, z } of trees) habitat.addObstacle({ x, z, ...TRUNK });
  const creatures = createCreatures(habitat, {
    seed: 1,
    population: starts.length,
    safeSpot: { x: 0, z: 0, yaw: 0 },
  });
  // They are placed here, and not by the game.
  creatures.newcomers.count = 0;
  for (const { x, z } of starts) spawnCreature(creatures, 0, x, z);
  const targets = [...starts];
  return {
    send(slot, target) {
      targets[slot] = target;
    },
    step(places) {
      creatures.tick++;
      creatures.terrain.work = 0;
      for (let slot = 0; slot < places.length; slot++) {
        const mind = enterMind(creatures, slot);
        mind.isNearPeople = true;
        goTo(mind, targets[slot], WALKER.speed);
        const { x, z } = mind.pose;
        places[slot].x = x;
        places[slot].y = habitat.land.heightAt(x, z);
        places[slot].z = z;
      }
    },
  };
}
