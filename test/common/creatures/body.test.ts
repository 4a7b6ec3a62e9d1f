import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { life as triceratops } from '#assets/species/triceratops.ts';
import { distanceToBody, scaleOf } from '#common/creatures/body.ts';
import { LifeSchema } from '#common/space/life.ts';

const speciesFolder = new URL('../../../assets/species/', import.meta.url);

test.each(readdirSync(speciesFolder))('%s is valid life data', async (file) => {
  const { life } = await import(new URL(file, speciesFolder).href);
  expect(v.parse(LifeSchema, life)).toEqual(life);
});

test('life data beyond the limits is refused', () => {
  const seesTooFar = { ...triceratops, senses: { ...triceratops.senses, sight: 5000 } };
  const unknownHabit = { ...triceratops, behaviours: [{ name: 'juggle' }] };
  expect(v.is(LifeSchema, seesTooFar)).toBe(false);
  expect(v.is(LifeSchema, unknownHabit)).toBe(false);
});

test('the hit shape turns, rises and grows with the creature', () => {
  const capsules = [{ from: [-1, 2], to: [3, 2], radius: 0.5 }] as typeof triceratops.body.capsules;
  const life = { ...triceratops, body: { ...triceratops.body, capsules } };
  const facingWest = { x: 10, z: 20, yaw: Math.PI / 2 };
  expect(distanceToBody(life, facingWest, 5, 1, { x: 6, y: 7, z: 20 })).toBeCloseTo(0.5);
  expect(distanceToBody(life, facingWest, 5, 1, { x: 14, y: 7, z: 20 })).toBeCloseTo(2.5);
  expect(distanceToBody(life, facingWest, 5, 1, { x: 9, y: 7, z: 22 })).toBeCloseTo(1.5);
  expect(distanceToBody(life, facingWest, 5, 2, { x: 4, y: 9, z: 20 })).toBeCloseTo(-1);
});

test('individuals differ in size, within bounds', () => {
  const scales = Array.from({ length: 200 }, (_, id) => scaleOf(id));
  expect(Math.min(...scales)).toBeGreaterThanOrEqual(0.86);
  expect(Math.max(...scales)).toBeLessThanOrEqual(1.08);
  expect(Math.max(...scales) - Math.min(...scales)).toBeGreaterThan(0.2);
});
