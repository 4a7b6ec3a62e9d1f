import { describe, expect, test } from 'vitest';
import { build } from '#assets/hunter.ts';
import { createTerrain } from '#common/collision/terrain.ts';
import { createGrid } from '#common/grid.ts';
import { toRadians } from '#common/math/angle.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { setBodyDown, stepBody } from '#common/movement/step-body.ts';

/** A box from the ground up, wound counter-clockwise from outside. */
function box(width, height, depth) {
  const vertices = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => [
    (corner & 1 ? 0.5 : -0.5) * width,
    corner & 2 ? height : -1,
    (corner & 4 ? 0.5 : -0.5) * depth,
  ]);
  const faces = [
    [0, 4, 6, 2],
    [1, 3, 7, 5],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 2, 3, 1],
    [4, 5, 7, 6],
  ];
  return { kind: 'mesh', vertices, triangles: faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

/** The body starts at (10, 20) and faces north, towards the collider at (10, 10). */
function scene({ heightAt = (_x, _z) => 0, water = -100, collider = null, yaw = 0 } = {}) {
  const land = {
    grid: createGrid(256),
    heightAt,
    waterAt: () => water,
    biomeAt: () => 0,
    isReady: () => true,
  };
  const props = [{ kind: 0, x: 10, y: 0, z: 10, yaw, scale: 1 }];
  const terrain = createTerrain(
    land,
    { propsIn: (cell) => (cell === 10 ? props : []) },
    [{ collider }],
    new Map(),
  );
  const body = createBody({ x: 0, y: 0, z: 0 });
  setBodyDown(body, { x: 10, z: 20 }, build, terrain);
  function hold(input, seconds) {
    const path = [];
    for (let step = 0; step < seconds * 60; step++) {
      const landing = stepBody(body, { ...RESTING_INPUT, ...input }, build, terrain);
      path.push({ ...body, landing });
    }
    return path;
  }
  return { body, hold, terrain };
}

const highest = (path) => Math.max(...path.map(({ y }) => y));
const ramp = (degrees) => (_x, z) => Math.max(0, 18 - z) * Math.tan(toRadians(degrees));

describe('on level ground', () => {
  test.each([
    [{ moveY: 1 }, 0, -3.6],
    [{ moveY: 1, sprint: true }, 0, -6.5],
    [{ moveY: 1, crouch: true }, 0, -1.8],
    [{ moveY: 0.5 }, 0, -1.8],
    [{ moveX: 1 }, 3.6, 0],
    [{ moveY: 1, yaw: Math.PI / 2 }, -3.6, 0],
    [{ moveX: 1, moveY: 1 }, 3.6 / Math.SQRT2, -3.6 / Math.SQRT2],
  ])('%j moves at (%f, %f)', (input, velocityX, velocityZ) => {
    const { body, hold } = scene();
    hold(input, 1);
    expect(body.velocityX).toBeCloseTo(velocityX);
    expect(body.velocityZ).toBeCloseTo(velocityZ);
  });

  test('a jump reaches its height and lands once', () => {
    const { hold } = scene();
    const path = [...hold({ jump: true }, 0.1), ...hold({}, 1)];
    expect(highest(path)).toBeCloseTo(build.jumpHeight, 0.8);
    expect(path.filter(({ landing }) => landing > 0)).toHaveLength(1);
  });

  test('sprinting tires, and rest restores', () => {
    const { body, hold } = scene();
    hold({ moveX: -1, sprint: true }, 15);
    expect([body.winded, body.velocityX]).toEqual([true, Math.fround(-3.6)]);
    hold({}, 6);
    expect([body.winded, body.stamina]).toEqual([false, 1]);
  });

  test('nobody leaves the space', () => {
    const { body, hold } = scene();
    hold({ moveX: 1 }, 60);
    expect(body.x).toBe(126);
  });
});

describe('on slopes', () => {
  test('a walker keeps to the ground, up and down', () => {
    const { hold } = scene({ heightAt: ramp(45) });
    const path = [...hold({ moveY: 1 }, 3), ...hold({ moveY: -1, sprint: true }, 3)];
    expect(highest(path)).toBeGreaterThan(8);
    expect(path.filter(({ mode }) => mode !== 'walk')).toEqual([]);
  });

  test('a cliff stops a walker, and can be climbed until stamina runs out', () => {
    const { body, hold } = scene({ heightAt: ramp(70) });
    expect(highest(hold({ moveY: 1, sprint: true }, 4))).toBeLessThan(1);
    hold({}, 6);
    const path = hold({ moveY: 1, jump: true }, 14);
    const top = highest(path);
    expect(new Set(path.slice(60, 480).map(({ mode }) => mode))).toEqual(new Set(['climb']));
    expect(top).toBeGreaterThan(10);
    expect(top).toBeLessThan(16);
    expect(body.y).toBeLessThan(3);
  });
});

test('a hunter wades, swims at the surface, and walks out again', () => {
  const { body, hold } = scene({ heightAt: (_x, z) => Math.min(0, z - 18) * 0.4, water: -0.2 });
  hold({ moveY: 1 }, 6);
  expect(body.mode).toBe('swim');
  expect(body.y).toBeCloseTo(-0.2 - build.swimDepth, 1);
  expect(body.velocityZ).toBeCloseTo(-build.speeds.swim);
  hold({ moveY: -1 }, 9);
  expect([body.mode, body.y]).toEqual(['walk', 0]);
});

test('a swimmer who never lets go of sprint has stamina left after a minute', () => {
  const { body, hold } = scene({ heightAt: () => -10, water: 0 });
  hold({ moveY: 1, sprint: true }, 30);
  hold({ moveY: -1, sprint: true }, 30);
  expect([body.mode, body.stamina]).toEqual(['swim', expect.closeTo(0.05, 1)]);
});

test('deep water breaks a fall', () => {
  const { body, hold } = scene({ heightAt: () => -10, water: 0 });
  Object.assign(body, { y: 20, mode: 'air' });
  expect(hold({}, 6).filter(({ landing }) => landing > 0)).toEqual([]);
  expect(body.y).toBeCloseTo(-build.swimDepth, 1);
});

describe('among solids', () => {
  test.each([
    [0.4, { moveY: 1 }, true],
    [1, { moveY: 1 }, false],
    [1, { moveY: 1, jump: true }, true],
    [5, { moveY: 1, jump: true }, true],
  ])('a rock of %f m with %j: on top is %s', (height, input, isOnTop) => {
    const { hold } = scene({ collider: box(8, height, 14) });
    const path = hold(input, 7);
    expect(path.some(({ y, mode }) => mode === 'walk' && Math.abs(y - height) < 0.01)).toBe(isOnTop);
  });

  test('a trunk is walked around, and cannot be climbed', () => {
    const { body, hold } = scene({ collider: { kind: 'trunk', radius: 0.5, height: 10 } });
    body.x += 0.2;
    const path = hold({ moveY: 1, jump: true }, 6);
    expect(Math.min(...path.map(({ x, z }) => Math.hypot(x - 10, z - 10)))).toBeCloseTo(
      0.5 + build.radius,
      1,
    );
    expect(highest(path)).toBeLessThan(1.2);
    expect(body.z).toBeLessThan(8);
  });

  test('setting down finds the top of a rock', () => {
    const { body, terrain } = scene({ collider: box(4, 3, 4), yaw: 1 });
    setBodyDown(body, { x: 10.5, z: 10 }, build, terrain);
    expect(body.y).toBe(3);
  });

  test('nothing passes through the thinnest wall, at any speed or angle', () => {
    const random = createRandom(46);
    for (let trial = 0; trial < 1000; trial++) {
      const yaw = randomBetween(random, 0, 6.28);
      const { body, hold } = scene({ collider: box(40, 30, 0.02), yaw });
      const side = ({ x, z }) => (x - 10) * Math.sin(yaw) + (z - 10) * Math.cos(yaw);
      const heading = yaw + randomBetween(random, -1.2, 1.2);
      const speed = randomBetween(random, 1, 60);
      Object.assign(body, {
        x: 10 + Math.sin(yaw),
        y: trial % 2,
        z: 10 + Math.cos(yaw),
        mode: trial % 2 ? 'air' : 'walk',
      });
      Object.assign(body, { velocityX: -Math.sin(heading) * speed, velocityZ: -Math.cos(heading) * speed });
      const path = hold({ moveY: 1, yaw: heading, sprint: true }, 0.25);
      expect(Math.min(...path.map(side))).toBeGreaterThan(build.radius - 0.02);
    }
  });
});
