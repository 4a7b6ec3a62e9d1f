import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { models } from '#assets/models/models.ts';
import { rectangle } from '#assets/models/parts.ts';
import { buildModel } from '#tools/modelling/build-model.ts';

function facesOf({ attributes, indices }, radius) {
  const read = (name, corner) => new Vector3().fromArray(attributes[name].array, indices[corner] * 4);
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const [a, b, c] = [0, 1, 2].map((corner) =>
      read('position', face * 3 + corner).multiplyScalar(radius / 32_767),
    );
    return { triangle: new Triangle(a, b, c), normal: read('normal', face * 3).normalize() };
  });
}

function volumeOf(faces) {
  return faces.reduce((sum, { triangle: { a, b, c } }) => sum + a.dot(b.clone().cross(c)) / 6, 0);
}

test('a sweep is closed, faces outwards and has the size it was given', () => {
  const { fine, radius } = buildModel([
    {
      shape: 'sweep',
      colour: '#ffffff',
      sides: 4,
      stations: [
        [1, 2, 3, 0.5],
        [3, 2, 3, 0.5],
        [6, 2, 3, 0],
      ],
    },
  ]);
  const section = 0.5;
  expect(volumeOf(facesOf(fine, radius))).toBeCloseTo(section * 2 + (section * 3) / 3, 2);
});

test('a slab with a hole is closed and faces outwards', () => {
  const outline = rectangle(0, 0, 3, 2);
  const hole = rectangle(1, 0.5, 2, 1.5).toReversed();
  const { fine, radius } = buildModel([
    { shape: 'slab', colour: '#ffffff', outline, hole, thickness: 0.5, at: [1, 1, 1], up: [0, 1, -2] },
  ]);
  expect(volumeOf(facesOf(fine, radius))).toBeCloseTo((3 * 2 - 1) * 0.5, 2);
});

test.each(Object.keys(models))('%s is wound as its normals point, and is cheap', (name) => {
  const { fine, coarse, radius } = buildModel(models[name]);
  const faces = facesOf(fine, radius);
  const backwards = faces.filter(({ triangle, normal }) => triangle.getNormal(new Vector3()).dot(normal) < 0);
  expect(backwards).toHaveLength(0);
  expect(volumeOf(faces)).toBeGreaterThan(0);
  // The island has one gate, 27 m wide. Anything else may be drawn many times.
  const [mostFine, mostCoarse] = name.startsWith('gate-') ? [800, 700] : [520, 230];
  expect(faces.length).toBeLessThan(mostFine);
  expect(coarse.indices.length / 3).toBeLessThan(mostCoarse);
});
