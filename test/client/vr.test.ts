import { expect, test } from 'vitest';
import { createStance } from '#client/vr/stance.ts';
import { reachableSpot } from '#client/vr/walk-to.ts';
import { build } from '#assets/hunter.ts';
import { solidOf } from '#common/building/shape.ts';
import { groundDistance } from '#common/math/point.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { stepBody } from '#common/movement/step-body.ts';

// Level ground, with a wall 3 m to the north and a cliff 4 m to the east.
const wall = solidOf({
  x: 0,
  y: 0,
  z: -3,
  yaw: 0,
  kind: { solids: [{ from: [-3, 0, -0.1], to: [3, 3, 0.1] }] },
});
const terrain = {
  land: { heightAt: (x) => (x > 4 ? -30 : 0), waterAt: () => -100, grid: { size: 1024, halfSize: 512 } },
  solidsNear: () => [wall],
  isReadyAt: () => true,
};

function standing() {
  const body = createBody({ x: 0, y: 0, z: 0 });
  const stance = createStance();
  const views = [];
  function pass(steps: number) {
    for (let step = 0; step < steps; step++) {
      const input = { ...RESTING_INPUT, yaw: 1 };
      stance.steer(body, input, true);
      stepBody(body, input, build, terrain);
      stance.follow(body);
      views.push({ ...stance.feet });
    }
  }
  pass(5);
  return { body, stance, views, pass };
}

test('a teleport ends where a walk would: short of a wall, and at the edge of a drop', () => {
  const { body } = standing();
  expect(reachableSpot(body, { x: -6, z: 2 }, build, terrain)).toMatchObject({
    x: expect.closeTo(-6, 0),
    y: 0,
  });
  expect(reachableSpot(body, { x: 0, z: -8 }, build, terrain).z).toBeGreaterThan(-3);
  expect(reachableSpot(body, { x: 8, z: 0 }, build, terrain)).toMatchObject({
    x: expect.closeTo(4, 0),
    y: 0,
  });
});

test('after a teleport the view stands still, while the body comes to it by ordinary steps', () => {
  const { body, stance, views, pass } = standing();
  const spot = { x: -6, y: 0, z: 2 };
  stance.leapTo(spot);
  pass(200);
  expect(groundDistance(body, spot)).toBeLessThan(0.15);
  expect(Math.max(...views.slice(5).map((view) => groundDistance(view, spot)))).toBeLessThan(0.03);
  expect([stance.isLeaping, stance.cuts]).toEqual([false, 1]);
});

test('the body follows a real step, but a head that is pushed through a wall is brought back', () => {
  const { body, stance, pass } = standing();
  stance.lean(0, 1);
  pass(100);
  expect(body.z).toBeCloseTo(1, 0);
  stance.lean(0, -6);
  pass(200);
  expect(stance.feet.z).toBeGreaterThan(-3);
});
