import { expect, test } from 'vitest';
import { life } from '#assets/species/compsognathus.ts';
import { arrowAim } from '#client/play/pointing.ts';
import { sweepBall } from '#common/creatures/hits.ts';
import { createPose } from '#common/creatures/leg.ts';
import { directionOf, yawTowards } from '#common/math/angle.ts';
import { distance, groundDistance } from '#common/math/point.ts';

const known = { terrain: { land: { heightAt: () => 0 }, solidsNear: () => [] } };
const EYES = { x: 0, y: 1.6, z: 0 };
const SIGHTS = {
  'at the eyes': EYES,
  'over the shoulder': { ...EYES, x: 0.65 },
  'from the saddle': { x: 0.65, y: 2.5, z: 0 },
};
const CASES = Object.keys(SIGHTS).flatMap((view) => [3, 7, 20, 50].map((metres) => [view, metres] as const));

/** Where the shot has come to, had it no drop, after so many metres. */
function shootAt(mark, sight, creatures, metres) {
  const aim = {
    yaw: yawTowards(mark.x - sight.x, mark.z - sight.z),
    pitch: Math.atan2(mark.y - sight.y, groundDistance(mark, sight)),
  };
  const { yaw, pitch } = arrowAim({ known, herd: new Map(creatures.entries()) }, EYES, sight, aim);
  const { x, y, z } = directionOf(yaw, pitch);
  return { x: x * metres, y: EYES.y + y * metres, z: z * metres };
}

test.each(CASES)(
  'seen %s, a shot goes through the smallest creature under the crosshair at %i m',
  (view, metres) => {
    const prey = { life, pose: { ...createPose(), z: -metres }, groundY: 0, scale: 1, health: 1 };
    const mark = { x: 0, y: life.body.capsules[0].from[1], z: -metres };
    expect(sweepBall(prey, EYES, shootAt(mark, SIGHTS[view], [prey], metres + 2), 0)).not.toBeNull();
  },
);

test.each(CASES)('seen %s, a shot goes to the ground under the crosshair at %i m', (view, metres) => {
  const mark = { x: 0, y: 0, z: -metres };
  expect(distance(mark, shootAt(mark, SIGHTS[view], [], distance(EYES, mark)))).toBeLessThan(0.05);
});
