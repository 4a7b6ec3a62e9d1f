import { expect, test } from 'vitest';
import { turnToFace } from '#common/math/angle.ts';
import type { Life } from '#common/space/life.ts';
import { slotOfId } from '#worker/creatures/casting.ts';
import { enterMind } from '#worker/creatures/mind.ts';
import { wound } from '#worker/creatures/wounds.ts';
import { createSegment, distanceBetweenSegments, setAlongPose } from '#worker/pathing/segments.ts';
import { createMeadow, raptor, triceratops, tyrannosaurus } from './meadow.ts';

const HEALTH = 20_000;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** Half a minute of a fight that neither can lose. */
function duel(lives: Life[], seed: number, apart = 22) {
  const species = lives.map((life) => ({ ...life, health: HEALTH }));
  const meadow = createMeadow({ seed, species, start: { x: 150, z: 0, yaw: 0 } });
  const ids = species.map((life, index) => meadow.spawn(life, 0, index * apart));
  meadow.addHunter({ x: 70, z: 0 }, { crouching: true });
  meadow.run(0.1);
  for (const [id, foe] of [ids, ids.toReversed()])
    wound(enterMind(meadow.creatures, slotOfId(id)), 1, foe, meadow.pose(foe));
  const gaps: number[] = [];
  const aims: number[] = [];
  meadow.run(30, () => {
    const [own, foes] = ids.map((id) => meadow.pose(id));
    if (meadow.activity(ids[0]) === 'attack') aims.push(Math.abs(turnToFace(own, own.yaw, foes)));
    const [one, other] = species.map(({ body }, index) =>
      setAlongPose(createSegment(), meadow.pose(ids[index]), 0, body.front - body.radius),
    );
    gaps.push(distanceBetweenSegments(one, other) - species[0].body.radius - species[1].body.radius);
  });
  return {
    gaps,
    aims,
    blowsTaken: ids.map((id, index) => (HEALTH - meadow.health(id)) / lives[1 - index].attack!.damage),
  };
}

test.each([
  ['two raptors', [raptor, raptor]],
  ['a tyrannosaurus and a triceratops', [tyrannosaurus, triceratops]],
  ['two tyrannosaurs', [tyrannosaurus, tyrannosaurus]],
  ['a raptor and a triceratops', [raptor, triceratops]],
])('%s trade blows, and seldom stand in each other', (_pair, lives) => {
  const duels = SEEDS.map((seed) => duel(lives, seed));
  const gaps = duels.flatMap((fought) => fought.gaps);
  expect(gaps.filter((gap) => gap < -0.3).length / gaps.length).toBeLessThan(0.4);
  expect(Math.min(...duels.flatMap(({ blowsTaken }) => blowsTaken))).toBeGreaterThan(4);
});

test('one that is set upon from close by turns to face its foe', () => {
  const aims = SEEDS.flatMap((seed) => duel([triceratops, tyrannosaurus], seed, 8).aims);
  expect(aims.filter((radians) => radians > 1).length / aims.length).toBeLessThan(0.1);
});
