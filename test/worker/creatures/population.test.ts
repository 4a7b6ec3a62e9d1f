import { expect, test } from 'vitest';
import { cellWest } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import {
  countAlive,
  createCreatures,
  creaturesNear,
  hasCreature,
  hashCreatures,
  healthOf,
  hurtCreature,
  removeCreature,
  revisionOf,
  takeDecisionCounts,
} from '#worker/creatures/creatures.ts';
import {
  brachiosaurus,
  compsognathus,
  createMeadow,
  plantTrees,
  raptor,
  step,
  triceratops,
  tyrannosaurus,
  WALK,
} from './meadow.ts';

const START = { x: 0, z: 0 };

test.each([0, 1, 7, 300])(
  'a population of %i is alive from the start, and all of it appears',
  (population) => {
    const meadow = createMeadow({ population, size: 1024 });
    expect(countAlive(meadow.creatures)).toBe(population);
    meadow.run(5, () => expect(countAlive(meadow.creatures)).toBe(population));
    expect(meadow.everyone()).toHaveLength(population);
  },
);

test.each([-1, 1.5, 100_001, Number.NaN])('a population of %d is refused', (population) => {
  const options = { seed: 1, population, safeSpot: { ...START, yaw: 0 } };
  expect(() => createCreatures(createMeadow().habitat, options)).toThrow('from 0 to 100000');
});

test('play opens on a herd ahead, prey close by and a giant in view', () => {
  const meadow = createMeadow({ population: 200, obstacles: plantTrees(1, 200, 120) });
  meadow.addHunter(START);
  meadow.run(0.25);
  const ahead = (life: typeof raptor, within: number) =>
    meadow.everyone().filter((id) => {
      const { x, z } = meadow.pose(id);
      return meadow.lifeOf(id) === life && meadow.distance(id, START) < within && Math.abs(x) < -z;
    });
  expect(ahead(triceratops, 40)).toHaveLength(4);
  expect(ahead(compsognathus, 20)).toHaveLength(5);
  expect(ahead(brachiosaurus, 110).length).toBeGreaterThan(0);
});

test('species live in their biomes and on dry land, and predators keep their ranges far from the start', () => {
  const biomeAt = (x: number) => (x < 0 ? 0 : x < 1200 ? 1 : 2);
  const meadow = createMeadow({
    population: 2000,
    size: 3072,
    biomeAt,
    heightAt: (_x, z) => (z > 1000 ? -9 : 5),
  });
  meadow.run(1, () => meadow.creatures.newcomers.count === 0);
  meadow.run(30, () => meadow.creatures.agenda.scheduler.waiting() === 0);
  const placesOf = (life: typeof raptor) =>
    meadow
      .everyone()
      .filter((id) => meadow.lifeOf(id) === life)
      .map(meadow.pose);
  const nearest = (life: typeof raptor) =>
    Math.min(...placesOf(life).map((pose) => groundDistance(pose, START)));
  const everywhere = meadow.everyone().map(meadow.pose);
  expect(everywhere).toHaveLength(2000);
  expect(Math.max(...everywhere.map(({ z }) => z))).toBeLessThanOrEqual(1001);
  expect(Math.max(...everywhere.map(({ x }) => x))).toBeLessThan(1240);
  expect(Math.max(...placesOf(triceratops).map(({ x }) => x))).toBeLessThan(50);
  expect(placesOf(raptor).length).toBeGreaterThan(40);
  expect(placesOf(tyrannosaurus).length).toBeGreaterThan(3);
  expect(nearest(raptor)).toBeGreaterThan(350 + raptor.range.radius);
  expect(nearest(tyrannosaurus)).toBeGreaterThan(600 + tyrannosaurus.range.radius);
});

test('a land too small to keep predators from the start is still populated', () => {
  const meadow = createMeadow({ population: 40, size: 128, species: [raptor] });
  meadow.run(5);
  expect(meadow.everyone()).toHaveLength(40);
});

test('creatures wait for their land, never query it early, and end up evenly spread', () => {
  let readyUpTo = -Infinity;
  const meadow = createMeadow({
    population: 600,
    size: 1024,
    species: [compsognathus],
    isReady: (cell): boolean => cellWest(meadow.habitat.land.grid, cell) < readyUpTo,
  });
  meadow.addHunter({ x: 100, z: 0 }, { noise: 1 });
  meadow.run(1);
  expect(meadow.everyone()).toEqual([]);
  readyUpTo = 128;
  meadow.run(15);
  expect(meadow.everyone().length).toBeGreaterThan(200);
  expect(countAlive(meadow.creatures)).toBe(600);
  readyUpTo = Infinity;
  meadow.run(5);
  expect(meadow.everyone()).toHaveLength(600);
  expect(meadow.everyone().filter((id) => meadow.pose(id).x > 0).length).toBeGreaterThan(240);
});

test('the same seed and inputs give the same hash, even with two worlds taking turns', () => {
  const worlds = [1, 1, 2].map((seed) =>
    createMeadow({ seed, population: 80, obstacles: plantTrees(1, 100, 100) }),
  );
  const hunters = worlds.map((meadow) => meadow.addHunter(START));
  for (const meadow of worlds) meadow.spawn(raptor, 5, -20);
  for (let tick = 0; tick < 400; tick++) {
    worlds.forEach((meadow, index) => meadow.run(0.05, () => step(hunters[index], { x: 0, z: -40 }, WALK)));
  }
  const [first, again, other] = worlds.map(({ creatures }) => hashCreatures(creatures));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('creaturesNear finds exactly those within the radius', () => {
  const meadow = createMeadow({ population: 300 });
  meadow.run(12);
  const all = meadow.everyone();
  for (const radius of [5, 20, 45, 130]) {
    for (const centre of all.slice(0, 10).map(meadow.pose)) {
      const expected = all.filter((id) => meadow.distance(id, centre) <= radius);
      expect(new Set(creaturesNear(meadow.creatures, centre.x, centre.z, radius))).toEqual(new Set(expected));
    }
  }
});

test('an id is never mistaken for the next creature in its slot', () => {
  const { creatures, spawn } = createMeadow();
  const first = spawn(raptor, 0, 0);
  const revision = revisionOf(creatures, first);
  hurtCreature(creatures, first, 5, 0);
  expect(revisionOf(creatures, first)).toBeGreaterThan(revision);
  removeCreature(creatures, first);
  const second = spawn(raptor, 0, 0);
  expect(hasCreature(creatures, first)).toBe(false);
  expect(hurtCreature(creatures, first, 999, 0)).toBe(false);
  expect(() => healthOf(creatures, first)).toThrow('no creature');
  expect(healthOf(creatures, second)).toBe(raptor.health);
  expect(countAlive(creatures)).toBe(1);
});

test('a creature spawned in deep water or inside a rock is there at once, and walks clear', () => {
  const rock = { x: 40, z: 0, radius: 6, height: 4 };
  const meadow = createMeadow({ heightAt: (x) => Math.min(5, x * 0.2), obstacles: [rock] });
  const [swimmer, climber] = [meadow.spawn(raptor, -15, 0), meadow.spawn(triceratops, 41, 0)];
  expect(meadow.everyone()).toHaveLength(2);
  expect(meadow.run(90, () => meadow.pose(swimmer).x > -4.1)).toBe(true);
  expect(meadow.run(90, () => meadow.distance(climber, rock) > rock.radius)).toBe(true);
});

test('a birth makes up for each death in the population, but not in front of anybody', () => {
  const meadow = createMeadow({ population: 4 });
  const hunter = meadow.addHunter(START);
  meadow.run(1);
  for (const id of [meadow.everyone()[0], meadow.spawn(compsognathus, 9, 9)]) {
    hurtCreature(meadow.creatures, id, 9999, hunter.id);
    removeCreature(meadow.creatures, id);
  }
  meadow.run(240, () => void Object.assign(hunter, meadow.around(meadow.everyone()[0], 30)));
  expect(countAlive(meadow.creatures)).toBe(3);
  hunter.x = 250;
  meadow.run(60);
  expect(meadow.everyone().map(meadow.lifeOf)).toEqual([triceratops, triceratops, triceratops, triceratops]);
});

test('under a backlog the work of a tick is bounded, a fight is served at once, and nobody starves', () => {
  const meadow = createMeadow({ population: 3000, size: 2048, species: [compsognathus, raptor] });
  const hunter = meadow.addHunter(START);
  meadow.run(0.25);
  expect(meadow.creatures.agenda.scheduler.waiting()).toBeGreaterThan(2000);
  const id = meadow.spawn(raptor, 0, 8);
  hurtCreature(meadow.creatures, id, 1, hunter.id);
  takeDecisionCounts(meadow.creatures);
  meadow.run(0.05);
  const counts = takeDecisionCounts(meadow.creatures);
  expect(counts.fight).toBe(1);
  expect(counts.arrival).toBeLessThan(300);
  expect(meadow.run(3, () => meadow.strikes.length > 0)).toBe(true);
  expect(meadow.run(10, () => meadow.tick % 20 === 0 && meadow.everyone().length === 3001)).toBe(true);
});
