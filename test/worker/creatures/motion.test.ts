import { expect, test } from 'vitest';
import { scaleOf } from '#common/creatures/body.ts';
import { createPose, type Pose } from '#common/creatures/leg.ts';
import { cellAt } from '#common/grid.ts';
import { toDegrees, wrapAngle } from '#common/math/angle.ts';
import { groundDistance } from '#common/math/point.ts';
import { TICK_SECONDS } from '#common/time.ts';
import {
  forgetObstacles,
  hurtCreature,
  poseAt,
  recordCreatures,
  restoreCreatures,
} from '#worker/creatures/creatures.ts';
import { createSegment, distanceBetweenSegments, setAlongPose } from '#worker/pathing/segments.ts';
import {
  brachiosaurus,
  buildPen,
  compsognathus,
  createMeadow,
  type Meadow,
  plantTrees,
  raptor,
  SPRINT,
  step,
  triceratops,
  withOnly,
} from './meadow.ts';

function spawnSpiral(meadow: Meadow, life: typeof raptor, count: number, spacing: number, x = 0, z = 0) {
  return Array.from({ length: count }, (_, index) => {
    const distance = spacing * Math.sqrt(index);
    return meadow.spawn(life, x + distance * Math.cos(index * 2.4), z + distance * Math.sin(index * 2.4));
  });
}

function gapBetween(meadow: Meadow, ids: [number, number]) {
  const [first, second] = ids.map((id) => {
    const { front, back, radius } = meadow.lifeOf(id).body;
    const scale = scaleOf(id);
    const spine = setAlongPose(
      createSegment(),
      meadow.pose(id),
      (radius - back) * scale,
      (front - radius) * scale,
    );
    return { spine, radius: radius * scale };
  });
  return distanceBetweenSegments(first.spine, second.spine) - first.radius - second.radius;
}

test('from leg to leg, in peace and in panic, nobody jumps, snaps round or spins on the spot', () => {
  const meadow = createMeadow({ obstacles: plantTrees(1, 300, 90), start: { x: 150, z: 0, yaw: 0 } });
  const ids = [
    ...spawnSpiral(meadow, triceratops, 4, 8, 0, -25),
    ...spawnSpiral(meadow, compsognathus, 6, 1.5, 10, 0),
    ...spawnSpiral(meadow, raptor, 3, 3, -30, 20),
  ];
  const hunter = meadow.addHunter({ x: 0, z: 0 }, { health: Infinity });
  const last = new Map(ids.map((id) => [id, meadow.pose(id)]));
  const worst = { pace: 0, turning: 0, turnStanding: 0 };
  const activities = new Set<string>();
  meadow.run(70, () => {
    if (meadow.tick > 600 && meadow.gap(hunter, ids[0]) > 2) step(hunter, meadow.pose(ids[0]), SPRINT / 2);
    if (meadow.tick === 900) hurtCreature(meadow.creatures, ids[0], 25, hunter.id);
    for (const [id, before] of last) {
      const pose = meadow.pose(id);
      const { run, turnRate } = meadow.lifeOf(id).motion;
      const turn = Math.abs(toDegrees(wrapAngle(pose.yaw - before.yaw)));
      worst.pace = Math.max(worst.pace, (groundDistance(pose, before) - 0.012) / (run * TICK_SECONDS));
      worst.turning = Math.max(worst.turning, (turn - 0.2) / (turnRate * TICK_SECONDS));
      if (pose.speed === 0 && before.speed === 0) worst.turnStanding = Math.max(worst.turnStanding, turn);
      activities.add(meadow.activity(id));
      last.set(id, pose);
    }
  });
  expect(worst.pace).toBeLessThan(1.02);
  expect(worst.turning).toBeLessThan(1.05);
  expect(worst.turnStanding).toBeLessThan(0.2);
  expect([...activities]).toEqual(expect.arrayContaining(['move', 'graze', 'alert', 'call', 'attack']));
});

test('near a person, creatures that start in a heap part, and then keep clear of each other', () => {
  const meadow = createMeadow({ obstacles: plantTrees(2, 60, 90) });
  const ids = [
    ...spawnSpiral(meadow, triceratops, 7, 1),
    ...spawnSpiral(meadow, compsognathus, 8, 0.2, 12, 0),
  ];
  meadow.addHunter({ x: 0, z: 30 });
  meadow.run(30);
  let closest = Infinity;
  meadow.run(50, () => {
    if (meadow.tick % 10 !== 0) return;
    for (const first of ids)
      for (const second of ids)
        if (first < second) closest = Math.min(closest, gapBetween(meadow, [first, second]));
  });
  expect(closest).toBeGreaterThan(-0.1);
});

test('creatures keep off cliffs and out of deep water, though a giant wades', () => {
  // A terrace, with a cliff to the east and a shelving shore to the west.
  const heightAt = (x: number) => (x > 15 ? 3 + Math.min(20, (x - 15) * 3) : Math.min(3, (x + 15) * 0.2));
  const meadow = createMeadow({ heightAt });
  const ids = [...spawnSpiral(meadow, raptor, 12, 3), ...spawnSpiral(meadow, brachiosaurus, 3, 3, -10, 100)];
  const deepest = new Map([
    [raptor, 0],
    [brachiosaurus, 0],
  ]);
  let highest = 0;
  meadow.run(240, () => {
    for (const id of meadow.tick % 5 === 0 ? ids : []) {
      const height = heightAt(meadow.pose(id).x);
      highest = Math.max(highest, height);
      deepest.set(meadow.lifeOf(id), Math.max(deepest.get(meadow.lifeOf(id)) ?? 0, -height));
    }
  });
  expect(highest).toBeLessThan(4.5);
  expect(deepest.get(raptor)).toBeLessThan(raptor.motion.wade + 0.1);
  expect(deepest.get(brachiosaurus)).toBeGreaterThan(raptor.motion.wade + 0.1);
  expect(deepest.get(brachiosaurus)).toBeLessThan(brachiosaurus.motion.wade + 0.1);
});

test('200 penned creatures, saved and restored: none inside a solid, escaped or stalled', () => {
  const penRadius = 45;
  const obstacles = [...buildPen(penRadius), ...plantTrees(3, 60, 28)];
  // Their ranges are wider than the pen, so they keep pressing against it.
  const species = [compsognathus, raptor, triceratops].map((life) => ({
    ...withOnly(life, 'herd', 'roam'),
    range: { ...life.range, radius: 500 },
  }));
  const meadow = createMeadow({ obstacles, species });
  const ids = [150, 35, 15].flatMap((count, index) =>
    spawnSpiral(meadow, species[index], count, 38 / Math.sqrt(count)),
  );
  for (let round = 0; round < 2; round++) {
    const start = new Map(ids.map((id) => [id, meadow.pose(id)]));
    const hasMoved = new Set<number>();
    const faults: string[] = [];
    meadow.run(45, () => {
      for (const [id, from] of meadow.tick % 30 === 0 ? start : []) {
        const pose = meadow.pose(id);
        if (groundDistance(pose, from) > 4) hasMoved.add(id);
        if (Math.hypot(pose.x, pose.z) > penRadius) faults.push(`${id} escaped`);
        if (obstacles.some((one) => groundDistance(one, pose) < one.radius))
          faults.push(`${id} is inside a solid`);
      }
    });
    expect(faults).toEqual([]);
    expect(ids.filter((id) => !hasMoved.has(id))).toEqual([]);
    meadow.creatures = restoreCreatures(meadow.habitat, recordCreatures(meadow.creatures), [0, 1, 2]);
    meadow.run(0.5);
  }
});

test('a new wall counts at once', () => {
  const obstacles: ReturnType<typeof buildPen> = [];
  const walker = withOnly(raptor, 'roam');
  const meadow = createMeadow({ obstacles, species: [walker] });
  const id = meadow.spawn(walker, 0, 0);
  meadow.run(0.5);
  obstacles.push(...buildPen(4));
  for (const { x, z } of obstacles) forgetObstacles(meadow.creatures, cellAt(meadow.habitat.land.grid, x, z));
  expect(meadow.run(40, () => meadow.distance(id, { x: 0, z: 0 }) > 3.5)).toBe(false);
});

test('the pose of a creature near a person is exact ten ticks back', () => {
  const meadow = createMeadow();
  const id = meadow.spawn(raptor, 0, 0);
  const hunter = meadow.addHunter({ x: 0, z: 10 }, { noise: 1, health: Infinity });
  const past: Pose[] = [];
  const recalled: Pose[] = [];
  meadow.run(10, () => {
    step(hunter, { x: 20 * Math.sin(meadow.tick / 15), z: 10 }, SPRINT);
    past.push(meadow.pose(id));
    if (meadow.tick > 10) recalled.push(poseAt(meadow.creatures, id, meadow.tick - 10, createPose()));
  });
  expect(recalled).toEqual(past.slice(0, -10));
});

test('a big body shoves a person out of it, and a tiny one does not', () => {
  const species = [withOnly(triceratops), withOnly(compsognathus)];
  const meadow = createMeadow({ species });
  const big = meadow.spawn(species[0], 0, 0);
  const tiny = meadow.spawn(species[1], 30, 0);
  meadow.addHunter(meadow.pose(tiny));
  meadow.run(1);
  expect(meadow.shoves).toEqual([]);
  const hunter = meadow.addHunter(meadow.pose(big));
  meadow.run(1);
  expect(meadow.distance(big, hunter)).toBeGreaterThan(triceratops.body.radius);
});
