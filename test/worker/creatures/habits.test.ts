import { describe, expect, test } from 'vitest';
import { life as dilophosaurus } from '#assets/species/dilophosaurus.ts';
import { life as plesiosaur } from '#assets/species/plesiosaur.ts';
import { life as pteranodon } from '#assets/species/pteranodon.ts';
import { groundDistance } from '#common/math/point.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import { hurtCreature, recordCreatures, restoreCreatures, youthOf } from '#worker/creatures/creatures.ts';
import { createMeadow, plantTrees, triceratops, withOnly } from './meadow.ts';

const ORIGIN = { x: 0, z: 0 };
/** Land to the east of x = 0, and a shelving sea to the west. */
const coast = (x: number) => Math.max(-10, Math.min(5, x * 0.2));

test('a herd goes down to the water, and each drinks at the edge', () => {
  const homebody = { ...triceratops, range: { ...triceratops.range, radius: 20 } };
  const meadow = createMeadow({ heightAt: coast, species: [homebody] });
  const herd = [-9, 0, 9].map((z) => meadow.spawn(homebody, 30, z));
  const drinkers = new Map<number, number>();
  meadow.run(900, () => {
    for (const id of herd) if (meadow.activity(id) === 'drink') drinkers.set(id, meadow.pose(id).x);
    return drinkers.size === herd.length;
  });
  expect(drinkers.size).toBe(herd.length);
  for (const x of drinkers.values()) expect(Math.abs(x)).toBeLessThan(5.6);
});

test('a night hunter sleeps by day, while the grazers sleep by night', () => {
  const asleep = [12, 1].map((hour) => {
    const meadow = createMeadow({ species: [dilophosaurus, triceratops] });
    const ids = [meadow.spawn(dilophosaurus, -100, 0), meadow.spawn(triceratops, 100, 0)];
    meadow.hour = hour;
    meadow.run(20);
    return ids.map((id) => meadow.activity(id) === 'sleep');
  });
  expect(asleep).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('cave dwellers are housed in their den and stay there, and nobody walks in on them', () => {
  const den = { x: 100, z: 0 };
  const biomeAt = (x: number, z: number) => (groundDistance({ x, z }, den) < 20 ? 3 : 0);
  const outsider = { ...withOnly(triceratops, 'roam'), range: { ...triceratops.range, abundance: 0 } };
  const dweller = { ...dilophosaurus, range: { ...dilophosaurus.range, abundance: 0, den: 'cave' } };
  const meadow = createMeadow({
    biomeAt,
    dens: [den],
    species: [dweller, outsider, pteranodon],
    population: 120,
  });
  const visitor = meadow.spawn(outsider, 128, 0);
  meadow.hour = 23;
  meadow.addHunter({ x: 76, z: 0 }, { noise: 1 });
  meadow.run(1);
  const dwellers = meadow.everyone().filter((id) => meadow.lifeOf(id) === dweller);
  expect(dwellers).toHaveLength(2);
  const isAstray = () =>
    meadow.distance(visitor, den) < 19.5 || dwellers.some((id) => meadow.distance(id, den) > 20.5);
  expect(meadow.run(120, isAstray)).toBe(false);
  expect(meadow.strikes).toEqual([]);
});

describe('the young', () => {
  function meetFamily() {
    const meadow = createMeadow({ population: 4 });
    const hunter = meadow.addHunter(ORIGIN);
    meadow.run(0.5);
    const young = meadow.everyone().filter((id) => youthOf(meadow.creatures, id) > 0);
    expect(young).toHaveLength(1);
    return { meadow, hunter, calf: young[0] };
  }

  test('run when hurt, and an adult charges the attacker', () => {
    const { meadow, hunter, calf } = meetFamily();
    Object.assign(hunter, meadow.around(calf, 5));
    meadow.run(0.05);
    hurtCreature(meadow.creatures, calf, 25, hunter.id);
    expect(meadow.health(calf)).toBeLessThan(triceratops.health - 50);
    expect(meadow.run(10, () => meadow.activity(calf) === 'attack')).toBe(false);
    expect(meadow.strikes).toHaveLength(1);
    expect(meadow.distance(calf, hunter)).toBeGreaterThan(10);
  });

  test('stay young through a restore, and grow up in two days', () => {
    const { meadow, calf } = meetFamily();
    const youth = youthOf(meadow.creatures, calf);
    meadow.creatures = restoreCreatures(meadow.habitat, recordCreatures(meadow.creatures), [0, 1, 2, 3, 4]);
    meadow.run(0.05);
    expect(youthOf(meadow.creatures, calf)).toBe(youth);
    meadow.tick += 2 * TICKS_PER_DAY;
    meadow.run(0.05);
    expect(youthOf(meadow.creatures, calf)).toBe(0);
  });
});

describe('a pteranodon', () => {
  const hills = (x: number, z: number) => Math.min(x * 0.2, 22 + 14 * Math.sin(x / 35) * Math.cos(z / 45));

  test.each([1, 2])('flies and lands by turns, over hills and clear of trees (seed %i)', (seed) => {
    const obstacles = plantTrees(seed, 200, 200).map((tree) => ({ ...tree, height: 18 }));
    const meadow = createMeadow({ seed, size: 768, heightAt: hills, obstacles, species: [pteranodon] });
    const id = meadow.spawn(pteranodon, 40, 0);
    let before = { y: meadow.footing(id), isFlying: false };
    const seen = { landings: 0, highest: 0, furthest: 0, steepest: 0, faults: [] as string[] };
    meadow.run(400, () => {
      const [pose, y] = [meadow.pose(id), meadow.footing(id)];
      const height = y - hills(pose.x, pose.z);
      const isFlying = height > (before.isFlying ? 0.05 : 1.5);
      if (before.isFlying && !isFlying) seen.landings++;
      if (y < -0.2) seen.faults.push('under water');
      if (!isFlying && pose.speed > 4 && before.isFlying) seen.faults.push('flew into the ground');
      if (height < 17 && obstacles.some((tree) => groundDistance(tree, pose) < tree.radius))
        seen.faults.push('in a tree');
      seen.highest = Math.max(seen.highest, height);
      seen.furthest = Math.max(seen.furthest, groundDistance(pose, { x: 40, z: 0 }));
      seen.steepest = Math.max(seen.steepest, Math.abs(y - before.y));
      before = { y, isFlying };
    });
    expect(seen.faults).toEqual([]);
    expect(seen.landings).toBeGreaterThanOrEqual(2);
    expect(seen.highest).toBeGreaterThan(25);
    expect(seen.furthest).toBeLessThan(pteranodon.range.radius + 50);
    expect(seen.steepest).toBeLessThan(0.4);
  });

  test('takes off from a person, and falls when killed in the air', () => {
    const meadow = createMeadow({ species: [pteranodon] });
    const id = meadow.spawn(pteranodon, 0, 0);
    expect(meadow.run(300, () => meadow.activity(id) === 'graze')).toBe(true);
    const hunter = meadow.addHunter(meadow.around(id, 8), { noise: 1 });
    meadow.run(6);
    const height = meadow.footing(id);
    expect(height).toBeGreaterThan(hunter.y + 12);
    hurtCreature(meadow.creatures, id, 999, hunter.id);
    meadow.run(0.5);
    expect(meadow.footing(id)).toBeGreaterThan(height - 2);
    meadow.run(3);
    expect(meadow.footing(id)).toBeCloseTo(hunter.y, 0);
  });

  test('turns back at the edge of the land', () => {
    const meadow = createMeadow({ size: 128, heightAt: () => -9, species: [pteranodon] });
    const id = meadow.spawn(pteranodon, 0, 0);
    expect(meadow.run(300, () => meadow.footing(id) > 80)).toBe(false);
    expect(meadow.run(10, () => meadow.pose(id).speed > 9)).toBe(true);
  });

  test('saved over the sea is restored in the air', () => {
    const meadow = createMeadow({ heightAt: () => -9, species: [pteranodon] });
    const id = meadow.spawn(pteranodon, 0, 0);
    meadow.creatures = restoreCreatures(meadow.habitat, recordCreatures(meadow.creatures), [0]);
    meadow.run(2);
    expect(meadow.footing(id)).toBeGreaterThan(20);
  });
});

describe('a plesiosaur', () => {
  test('is placed in the sea, and swims at the surface without grounding', () => {
    const swimmer = withOnly({ ...plesiosaur, range: { ...plesiosaur.range, startDistance: 0 } }, 'roam');
    const meadow = createMeadow({ heightAt: coast, species: [swimmer], population: 8 });
    meadow.run(2);
    const pod = meadow.everyone();
    expect(pod).toHaveLength(8);
    expect(
      meadow.run(200, () => meadow.tick % 10 === 0 && pod.some((id) => meadow.footing(id) !== -1.2)),
    ).toBe(false);
  });

  test.each([
    ['bites a swimmer', -25, true],
    ['leaves a person on the beach alone', 1, false],
  ])('%s', (_deed, x, isBitten) => {
    const meadow = createMeadow({ heightAt: coast, species: [plesiosaur] });
    meadow.spawn(plesiosaur, -16, 12);
    meadow.addHunter({ x, z: 0 }, { y: Math.max(-1.2, coast(x)), noise: 0.6 });
    expect(meadow.run(20, () => meadow.strikes.length > 0)).toBe(isBitten);
  });
});
