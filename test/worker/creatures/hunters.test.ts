import { describe, expect, test } from 'vitest';
import { toTicks } from '#common/time.ts';
import { countAlive, hasCreature, hurtCreature, legOf } from '#worker/creatures/creatures.ts';
import {
  compsognathus,
  createMeadow,
  type Meadow,
  plantTrees,
  raptor,
  SPRINT,
  step,
  triceratops,
  tyrannosaurus,
  WALK,
} from './meadow.ts';

const SEEDS = [1, 2, 3];
const ATTACKERS = Object.entries({ raptor, triceratops, tyrannosaurus });
const spawnPack = (meadow: Meadow) => [0, 3, -3].map((x) => meadow.spawn(raptor, x, 0));

describe.each(ATTACKERS)('an angry %s', (_name, life) => {
  function provoke(seed: number) {
    const meadow = createMeadow({ seed, start: { x: 150, z: 0, yaw: 0 } });
    const id = meadow.spawn(life, 0, 0);
    const hunter = meadow.addHunter(meadow.around(id, 12, seed));
    meadow.run(0.1);
    hurtCreature(meadow.creatures, id, 1, hunter.id);
    expect(meadow.run(10, () => meadow.activity(id) === 'attack')).toBe(true);
    return { meadow, id, hunter };
  }

  test.each(SEEDS)('hits a person who stands still, 0.6 s into the attack (seed %i)', (seed) => {
    const { meadow, id } = provoke(seed);
    const { startTick } = legOf(meadow.creatures, id);
    meadow.run(1.2);
    const species = meadow.habitat.species.indexOf(life);
    expect(meadow.strikes).toEqual([
      { tick: startTick + toTicks(0.6), personId: 0, damage: life.attack?.damage, species },
    ]);
  });

  test.each(SEEDS)('misses a person who reacts within 0.25 s and sprints aside (seed %i)', (seed) => {
    const { meadow, id, hunter } = provoke(seed);
    const aside = meadow.around(id, 500, Math.PI / 2);
    meadow.run(0.25);
    meadow.run(0.9, () => step(hunter, aside, SPRINT));
    expect(meadow.strikes).toEqual([]);
  });

  const refuges = {
    'a rock': { obstacles: [{ x: 0, z: 14, radius: 1.5, height: 5 }], y: 10 },
    'deep water': {
      heightAt: (_x: number, z: number) => Math.max(-6, Math.min(5, 5 - (z - 4) * 1.1)),
      y: -1,
    },
    'a thicket': {
      obstacles: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((post) => ({
        x: 4 * Math.cos(post / 1.91),
        z: 14 + 4 * Math.sin(post / 1.91),
        radius: 1,
        height: 5,
      })),
      y: 5,
    },
  };

  test.each(Object.entries(refuges))('is no free kill for a person safe in %s', (_refuge, { y, ...land }) => {
    const meadow = createMeadow(land);
    const id = meadow.spawn(life, 0, -3);
    const hunter = meadow.addHunter({ x: 0, z: 14 }, { y, isRooted: true });
    meadow.run(0.1);
    // Steady harm from a distance, as from a bow, for as long as the creature stays.
    const hasLeft = meadow.run(30, () => {
      if (meadow.tick % 20 === 0) hurtCreature(meadow.creatures, id, life.health / 50, hunter.id);
      return meadow.distance(id, hunter) > 25;
    });
    expect(hasLeft).toBe(true);
    expect(meadow.health(id)).toBeGreaterThan(life.health * 0.6);
    expect(meadow.strikes).toEqual([]);
  });
});

describe('raptors', () => {
  test.each(SEEDS)('hunt as a pack, and come in on both flanks (seed %i)', (seed) => {
    const meadow = createMeadow({ seed });
    const pack = spawnPack(meadow);
    meadow.addHunter({ x: 0, z: 28 }, { noise: 1 });
    let [left, right] = [0, 0];
    meadow.run(20, () => {
      for (const id of pack)
        [left, right] = [Math.min(left, meadow.pose(id).x), Math.max(right, meadow.pose(id).x)];
      return meadow.strikes.length > 0;
    });
    expect(Math.min(-left, right)).toBeGreaterThan(5);
    const attackers = new Set<number>();
    meadow.run(8, () => {
      for (const id of pack) if (meadow.activity(id) === 'attack') attackers.add(id);
    });
    expect(attackers.size).toBe(3);
  });

  test('run down a sprinter among trees', () => {
    const meadow = createMeadow({ obstacles: plantTrees(1, 500, 120) });
    spawnPack(meadow);
    const hunter = meadow.addHunter({ x: 0, z: 8 }, { noise: 1 });
    meadow.run(2);
    meadow.run(20, () => step(hunter, { x: 0, z: 500 }, SPRINT));
    expect(meadow.strikes.length).toBeGreaterThan(0);
  });

  test('flee when badly hurt, and heal in time', () => {
    const meadow = createMeadow();
    const id = meadow.spawn(raptor, 0, 0);
    const hunter = meadow.addHunter({ x: 0, z: 10 }, { noise: 1 });
    meadow.run(10, () => {
      meadow.thrust(hunter, id);
      return meadow.health(id) <= 25;
    });
    expect(meadow.health(id)).toBe(25);
    meadow.run(8);
    expect(meadow.distance(id, hunter)).toBeGreaterThan(25);
    hunter.alive = false;
    expect(meadow.run(400, () => meadow.health(id) === raptor.health)).toBe(true);
  });

  test.each(SEEDS)('break off at a torch, and keep away from it (seed %i)', (seed) => {
    const meadow = createMeadow({ seed });
    const pack = spawnPack(meadow);
    const hunter = meadow.addHunter({ x: 0, z: 25 }, { noise: 1 });
    meadow.run(1);
    meadow.torches.push(hunter);
    expect(meadow.run(90, () => pack.some((id) => meadow.distance(id, hunter) < 6))).toBe(false);
    expect(meadow.strikes).toEqual([]);
  });

  test('back away from a fire lit beside them', () => {
    const meadow = createMeadow();
    const id = meadow.spawn(raptor, 0, 0);
    meadow.run(0.05);
    const fire = meadow.lightFire(meadow.around(id, 4));
    meadow.run(6);
    expect(meadow.distance(id, fire)).toBeGreaterThan(9);
  });
});

describe('the tyrannosaurus', () => {
  function meet(speed: number) {
    const meadow = createMeadow({ size: 1024 });
    const id = meadow.spawn(tyrannosaurus, 0, 0);
    const hunter = meadow.addHunter(meadow.around(id, 25));
    const refuge = meadow.around(id, 900);
    meadow.torches.push(hunter);
    expect(meadow.run(3, () => meadow.activity(id) === 'call')).toBe(true);
    meadow.run(40, () => hunter.alive && step(hunter, refuge, speed));
    return { meadow, id, hunter };
  }

  test('roars, then catches a walker, fire or no fire', () => {
    expect(meet(WALK).hunter.alive).toBe(false);
  });

  test('gives up on a sprinter', () => {
    const { meadow, id } = meet(SPRINT);
    expect(meadow.strikes).toEqual([]);
    expect(meadow.pose(id).speed).toBeLessThanOrEqual(tyrannosaurus.motion.walk);
  });
});

describe('with no person there', () => {
  const hungry = (life: typeof raptor) => ({
    ...life,
    behaviours: life.behaviours.map((one) => (one.name === 'hunt' ? { ...one, hungerSeconds: 100 } : one)),
    range: { ...life.range, radius: 25 },
  });

  test.each([
    ['raptors', hungry(raptor), compsognathus],
    ['a tyrannosaurus', hungry(tyrannosaurus), triceratops],
  ])('%s will hunt when hungry, kill, and eat', (_name, predator, prey) => {
    const meadow = createMeadow({ species: [predator, prey] });
    const pack = Array.from({ length: predator.range.group[0] }, (_, index) =>
      meadow.spawn(predator, 3 * index, 0),
    );
    const herd = [0, 1, 2, 3, 4, 5].map((index) =>
      meadow.spawn(prey, 30 * Math.cos(index), 30 * Math.sin(index)),
    );
    const before = countAlive(meadow.creatures);
    meadow.run(55);
    expect(countAlive(meadow.creatures)).toBe(before);
    expect(meadow.run(600, () => countAlive(meadow.creatures) < before)).toBe(true);
    const carcass = meadow.pose(herd.find((id) => meadow.health(id) === 0) ?? 0);
    const eats = (id: number) =>
      meadow.activity(id) === 'graze' && meadow.distance(id, carcass) < predator.body.front + 5;
    expect(meadow.run(30, () => pack.some(eats))).toBe(true);
  });

  test('scavengers come to a carcass, which lies for five minutes', () => {
    const homebody = { ...compsognathus, range: { ...compsognathus.range, radius: 10 } };
    const meadow = createMeadow({ species: [homebody, triceratops] });
    const scavenger = meadow.spawn(homebody, 0, 0);
    meadow.run(300);
    const dead = meadow.spawn(triceratops, 16, 0);
    expect(hurtCreature(meadow.creatures, dead, 9999, 0)).toBe(true);
    expect(hurtCreature(meadow.creatures, dead, 9999, 0)).toBe(false);
    const eats = () =>
      meadow.activity(scavenger) === 'graze' && meadow.distance(scavenger, meadow.pose(dead)) < 4;
    const diedAt = meadow.tick;
    expect(meadow.run(120, eats)).toBe(true);
    meadow.run(400, () => !hasCreature(meadow.creatures, dead));
    expect(meadow.tick - diedAt).toBe(toTicks(300));
  });
});

test.each([raptor, tyrannosaurus])('a predator spawned in front of a silent person attacks (%#)', (life) => {
  const meadow = createMeadow();
  meadow.addHunter({ x: 0, z: 0 });
  meadow.run(0.05);
  meadow.spawn(life, 0, -12);
  expect(meadow.run(8, () => meadow.strikes.length > 0)).toBe(true);
});
