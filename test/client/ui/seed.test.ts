import { expect, test } from 'vitest';
import { seedFrom } from '#client/ui/seed.ts';

test('a number is its own seed', () => {
  expect([' 42 ', '0', '4294967295'].map(seedFrom)).toEqual([42, 0, 4294967295]);
});

test('any other text gives a seed of its own, whatever its case', () => {
  const seeds = ['fern', 'nerf', '4294967296', '-1', '🦖'].map(seedFrom);
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(seeds.map((seed) => seed >>> 0)).toEqual(seeds);
  expect(seedFrom(' FERN')).toBe(seeds[0]);
});
