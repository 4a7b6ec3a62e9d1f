import { expect, test } from 'vitest';
import { museum } from '#assets/spaces/museum.ts';
import { species } from '#tools/baking/species.ts';

test('the museum shows every species', () => {
  const shown = museum.manifest.ranges.map((range) => range.species);
  expect(shown.toSorted()).toEqual(species.map(({ name }) => name).toSorted());
});
