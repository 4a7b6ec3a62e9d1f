import { expect, test } from 'vitest';
import { distanceToBody } from '#common/creatures/body.ts';
import { harmAt, pointBetween, sweepBall } from '#common/creatures/hits.ts';
import { distance } from '#common/math/point.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { species } from '#tools/baking/species.ts';

const RADIUS = 0.15;
const FINE_METRES = 0.005;
const standing = (life, yaw = 0) => ({ life, pose: { x: 0, z: 0, yaw }, groundY: 0, scale: 1 });

/** The metres along the way at which the ball first comes within `slack` of the skin. */
function slowSweep({ life, pose }, from, to, slack) {
  const metres = distance(from, to);
  for (let along = 0; along <= metres; along += FINE_METRES) {
    if (distanceToBody(life, pose, 0, 1, pointBetween(from, to, along / metres)) <= RADIUS + slack)
      return along;
  }
  return Infinity;
}

test('a sweep meets a body where a walk in tiny steps does', () => {
  const random = createRandom(5);
  const spread = (metres) => randomBetween(random, -metres, metres);
  let hits = 0;
  for (let trial = 0; trial < 280; trial++) {
    const { life } = species[trial % species.length];
    const target = standing(life, spread(Math.PI));
    const { front, height } = life.body;
    const [from, to] = [-3, 3].map((x) => ({ x, y: randomBetween(random, 0, height), z: spread(front) }));
    const found = (sweepBall(target, from, to, RADIUS) ?? Infinity) * distance(from, to);
    expect(found).toBeLessThanOrEqual(slowSweep(target, from, to, 0));
    expect(found + FINE_METRES).toBeGreaterThanOrEqual(slowSweep(target, from, to, 0.011));
    hits += Number(found < Infinity);
  }
  expect(hits).toBeGreaterThan(80);
  expect(hits).toBeLessThan(260);
});

test('a triceratops is armoured in front and soft behind', () => {
  const target = standing(species.find(({ name }) => name === 'triceratops').life);
  const points = [
    { x: 0, z: -4 },
    { x: 1.3, z: 0 },
    { x: 0, z: 3.8 },
  ];
  expect(points.map((point) => harmAt(target, { ...point, y: 1.5 }))).toEqual([0.35, 1, 1.6]);
});

test('every species larger than a hen has a weak spot', () => {
  const without = species.filter(({ life }) => !life.body.capsules.some(({ harm }) => harm > 1));
  expect(without.map(({ name }) => name)).toEqual(['compsognathus']);
});
