import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { addBurst } from '#client/render/effects/bursts.ts';
import { addFire } from '#client/render/effects/fire.ts';
import { createSpriteList, SHAPES, SPRITE_ATTRIBUTES } from '#client/render/effects/sprites.ts';

const STRIDE = SPRITE_ATTRIBUTES.length * 4;
const moment = { seconds: 12.3, wind: new Vector3(1, 0, 0.4), detail: 1 };

function drain(sprites, eye = new Vector3()) {
  const values = new Float32Array(200 * STRIDE);
  return Array.from({ length: sprites.drainInto(values, eye) }, (_, index) => ({
    away: new Vector3().fromArray(values, index * STRIDE).distanceTo(eye),
    shape: values[index * STRIDE + 8],
  }));
}

test.each([
  [6, 1, 0],
  [-6, 1, 0],
  [0, 9, 1],
])('flames, smoke and sparks are drawn back to front from %d, %d, %d', (x, y, z) => {
  const sprites = createSpriteList(200);
  addFire(sprites, { x: 0, y: 0, z: 0 }, moment);
  addFire(sprites, { x: 2, y: 0, z: 1 }, moment);
  const drawn = drain(sprites, new Vector3(x, y, z));
  expect(new Set(drawn.map(({ shape }) => shape))).toEqual(
    new Set([SHAPES.FLAME, SHAPES.GLOW, SHAPES.PUFF, SHAPES.SPARK]),
  );
  expect(drawn).toEqual(drawn.toSorted((a, b) => b.away - a.away));
});

test('a torch keeps its pattern as it is carried, and is smaller than a campfire', () => {
  const sprites = createSpriteList(200);
  const seenFromBeside = (x, size) => {
    addFire(sprites, { x, y: 0, z: 0, size }, moment);
    return drain(sprites, new Vector3(x, 0, 0)).map(({ away }) => Number(away.toFixed(3)));
  };
  expect(seenFromBeside(7.4, 0.3)).toEqual(seenFromBeside(0, 0.3));
  expect(seenFromBeside(0, 0.3)[0]).toBeLessThan(seenFromBeside(0, 1)[0] / 2);
});

test('a full list drops the rest, and is empty after it is drawn', () => {
  const sprites = createSpriteList(10);
  addFire(sprites, { x: 0, y: 0, z: 0 }, moment);
  expect(drain(sprites)).toHaveLength(10);
  expect(drain(sprites)).toHaveLength(0);
});

test.each(['hit', 'dust', 'splash', 'leaves'] as const)('a burst of %s shows, then ends', (kind) => {
  const sprites = createSpriteList(200);
  const burst = { kind, x: 0, y: 0, z: 0, id: 1 };
  expect(addBurst(sprites, { ...burst, ageSeconds: 0.1 })).toBe(true);
  expect(drain(sprites).length).toBeGreaterThan(5);
  expect(addBurst(sprites, { ...burst, ageSeconds: 2 })).toBe(false);
  expect(drain(sprites)).toHaveLength(0);
});
