import { describe, expect, test } from 'vitest';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { hurtCreature } from '#worker/creatures/creatures.ts';
import {
  compsognathus,
  createMeadow,
  type Meadow,
  plantTrees,
  SPRINT,
  step,
  triceratops,
  WALK,
} from './meadow.ts';

const ORIGIN = { x: 0, z: 0 };
const SEEDS = [1, 2, 3];

const spawnHerd = (meadow: Meadow) =>
  [0, 9, -9, 18].map((x) => meadow.spawn(triceratops, x, x === 0 ? 0 : -9));
const spawnFlock = (meadow: Meadow) => [0, 1.5, -1.5, 3, -3].map((x) => meadow.spawn(compsognathus, x, 0));

describe('a herd', () => {
  test('grazes much of the time, yet follows its leader about its range', () => {
    const meadow = createMeadow();
    const [leader, ...followers] = spawnHerd(meadow);
    let [grazing, furthestFromLeader, furthestFromHome] = [0, 0, 0];
    meadow.run(600, () => {
      if (meadow.tick % 20 !== 0) return;
      grazing += followers.filter((id) => meadow.activity(id) === 'graze').length / (600 * followers.length);
      furthestFromHome = Math.max(furthestFromHome, meadow.distance(leader, ORIGIN));
      for (const id of followers)
        furthestFromLeader = Math.max(furthestFromLeader, meadow.distance(id, meadow.pose(leader)));
    });
    expect(grazing).toBeGreaterThan(0.3);
    expect(furthestFromLeader).toBeLessThan(40);
    expect(furthestFromHome).toBeGreaterThan(25);
    expect(furthestFromHome).toBeLessThan(triceratops.range.radius + 15);
  });

  test('stampedes as one when its leader is killed, and then follows the next', () => {
    const meadow = createMeadow();
    const [leader, ...followers] = spawnHerd(meadow);
    const hunter = meadow.addHunter({ x: 0, z: 12 });
    meadow.run(0.2);
    hurtCreature(meadow.creatures, leader, 9999, hunter.id);
    meadow.run(3.5);
    const poses = followers.map(meadow.pose);
    const sum = (part: (yaw: number) => number) => poses.reduce((total, { yaw }) => total + part(yaw), 0);
    expect(Math.min(...poses.map(({ speed }) => speed))).toBeGreaterThan(3);
    expect(Math.hypot(sum(forwardX), sum(forwardZ)) / poses.length).toBeGreaterThan(0.85);
    expect(sum(forwardZ)).toBeLessThan(0);
    meadow.run(200);
    for (const id of followers) expect(meadow.distance(id, meadow.pose(followers[0]))).toBeLessThan(40);
  });

  test('sleeps at night, wakes for a noisy person, and is up again by day', () => {
    const meadow = createMeadow();
    const herd = spawnHerd(meadow);
    meadow.hour = 1;
    meadow.run(30);
    expect(herd.map(meadow.activity)).toEqual(['sleep', 'sleep', 'sleep', 'sleep']);
    const hunter = meadow.addHunter(meadow.around(herd[0], 7, Math.PI / 2), { crouching: true, noise: 0.1 });
    expect(meadow.run(2, () => meadow.activity(herd[0]) !== 'sleep')).toBe(false);
    Object.assign(hunter, { crouching: false, noise: 1 });
    expect(meadow.run(1, () => meadow.activity(herd[0]) !== 'sleep')).toBe(true);
    meadow.hour = 6;
    meadow.run(30);
    expect(herd.map(meadow.activity)).not.toContain('sleep');
  });
});

describe('compsognathus', () => {
  test('come to look at a person who keeps still, and scatter from one who runs at them', () => {
    const meadow = createMeadow();
    const flock = spawnFlock(meadow);
    const hunter = meadow.addHunter({ x: 0, z: 14 });
    const staring = () =>
      flock.filter((id) => meadow.distance(id, hunter) < 8.5 && meadow.activity(id) === 'alert');
    expect(meadow.run(20, () => staring().length >= 2)).toBe(true);
    const [first] = staring();
    const from = { ...hunter };
    meadow.run(0.3, () => step(hunter, meadow.pose(first), SPRINT));
    meadow.run(1.3);
    expect(flock.filter((id) => meadow.pose(id).speed > WALK).length).toBeGreaterThanOrEqual(3);
    meadow.run(1);
    expect(meadow.distance(first, from)).toBeGreaterThan(8);
  });

  test.each(SEEDS)('tire, so a newcomer who only walks kills one with one thrust (seed %i)', (seed) => {
    const meadow = createMeadow({ seed, obstacles: plantTrees(seed, 150, 80) });
    const [quarry] = spawnFlock(meadow);
    const hunter = meadow.addHunter({ x: 0, z: 20 });
    let fastest = 0;
    const isKilled = meadow.run(30, () => {
      step(hunter, meadow.pose(quarry), WALK);
      meadow.thrust(hunter, quarry);
      fastest = Math.max(fastest, meadow.pose(quarry).speed);
      return hunter.readyTick > 0;
    });
    expect(isKilled && meadow.health(quarry)).toBe(0);
    expect(fastest).toBeGreaterThan(compsognathus.motion.run / 2);
  });
});

describe('triceratops', () => {
  test.each(SEEDS)('never attack a person who keeps still in their range (seed %i)', (seed) => {
    const meadow = createMeadow({ seed });
    spawnHerd(meadow);
    meadow.addHunter({ x: 3, z: 11 });
    meadow.run(240);
    expect(meadow.strikes).toEqual([]);
  });

  test.each(SEEDS)('warn a person who crowds them, charge once, and move off (seed %i)', (seed) => {
    const meadow = createMeadow({ seed, start: { x: 150, z: 0, yaw: 0 } });
    const id = meadow.spawn(triceratops, 0, 0);
    const hunter = meadow.addHunter(meadow.around(id, 14));
    const seen: string[] = [];
    meadow.run(25, () => {
      if (meadow.gap(hunter, id) > 1.5) step(hunter, meadow.pose(id), WALK / 2);
      seen.push(meadow.activity(id));
      return meadow.strikes.length > 0;
    });
    expect(seen.indexOf('call')).toBeGreaterThanOrEqual(0);
    expect(seen.indexOf('attack')).toBeGreaterThan(seen.indexOf('call'));
    hunter.noise = 0;
    meadow.run(12);
    expect(meadow.strikes).toHaveLength(1);
  });

  test.each(SEEDS)('warn a newcomer who blunders into them by the start, and give way (seed %i)', (seed) => {
    const meadow = createMeadow({ seed });
    const id = meadow.spawn(triceratops, 0, 0);
    const hunter = meadow.addHunter(meadow.around(id, 14));
    const seen = new Set();
    meadow.run(25, () => {
      if (meadow.gap(hunter, id) > 1.5) step(hunter, meadow.pose(id), WALK / 2);
      seen.add(meadow.activity(id));
    });
    expect(seen).toContain('call');
    expect(meadow.strikes).toEqual([]);
  });

  test.each([
    { startX: 0, thrusts: 1, isAvenged: false },
    { startX: 0, thrusts: 4, isAvenged: true },
    { startX: 150, thrusts: 1, isAvenged: true },
  ])(
    '$thrusts thrusts $startX m from the start are avenged: $isAvenged',
    ({ startX, thrusts, isAvenged }) => {
      const meadow = createMeadow({ start: { x: startX, z: 0, yaw: 0 } });
      const id = meadow.spawn(triceratops, 0, 0);
      const hunter = meadow.addHunter(meadow.around(id, 3));
      hurtCreature(meadow.creatures, id, 25 * thrusts, hunter.id);
      meadow.run(20);
      expect(meadow.strikes.length > 0).toBe(isAvenged);
    },
  );

  function brawl(seed: number, hunterCount: number) {
    const meadow = createMeadow({ seed, obstacles: plantTrees(seed, 30, 80) });
    const [quarry] = spawnHerd(meadow);
    const hunters = Array.from({ length: hunterCount }, (_, index) =>
      meadow.addHunter({ x: 4 * index, z: 18 }),
    );
    meadow.run(90, () => {
      for (const hunter of hunters.filter(({ alive }) => alive)) {
        if (meadow.gap(hunter, quarry) > 2.2) step(hunter, meadow.pose(quarry), SPRINT);
        meadow.thrust(hunter, quarry);
      }
      return meadow.health(quarry) === 0 || hunters.every(({ alive }) => !alive);
    });
    return { isKilled: meadow.health(quarry) === 0, hunters, blows: meadow.strikes.length };
  }

  test.each(SEEDS)('fall to two hunters who never dodge, at a price (seed %i)', (seed) => {
    const { isKilled, hunters, blows } = brawl(seed, 2);
    expect(isKilled).toBe(true);
    expect(hunters.map(({ alive }) => alive)).toEqual([true, true]);
    expect(blows).toBeGreaterThanOrEqual(2);
  });

  test.each(SEEDS)('leave a lone hunter who never dodges dead or nearly (seed %i)', (seed) => {
    expect(brawl(seed, 1).hunters[0].health).toBeLessThan(10);
  });
});
