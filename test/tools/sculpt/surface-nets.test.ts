import { expect, test } from 'vitest';
import { distanceAt, solidOf } from '#tools/sculpt/field.ts';
import { ON_BODY } from '#tools/sculpt/placement.ts';
import { meshField } from '#tools/sculpt/surface-nets.ts';

const CELL = 0.04;
const field = [
  solidOf(
    {
      kind: 'sweep',
      stations: [
        [0, 1, -1, 0.1, 0.12],
        [0, 1.1, 0, 0.3, 0.4],
        [0, 1.5, 0.8, 0.15, 0.15],
      ],
    },
    ON_BODY,
    'trunk',
  ),
  solidOf({ kind: 'lump', at: [0.3, 0.8, 0], radii: [0.15, 0.4, 0.2], blend: 0.15 }, ON_BODY, 'trunk'),
  solidOf({ kind: 'hollow', at: [0, 1.55, 0], radii: [0.15, 0.15, 0.15] }, ON_BODY, 'trunk'),
];
const { points, indices } = meshField(field, CELL);

test('sampling only near the skin still puts every vertex on the whole field’s surface', () => {
  expect(points.length).toBeGreaterThan(1000);
  expect(Math.max(...points.map((point) => Math.abs(distanceAt(field, ...point))))).toBeLessThan(CELL / 4);
});

test('the mesh is closed and wound one way', () => {
  const edges = new Set(indices.map((from, at) => `${from} ${indices[at % 3 === 2 ? at - 2 : at + 1]}`));
  expect([...edges].filter((edge) => !edges.has(edge.split(' ').toReversed().join(' ')))).toEqual([]);
});
