import { Triangle, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { models } from '#assets/models/models.ts';
import { rectangle } from '#assets/models/parts.ts';
import { toGeometry } from '#client/render/load-mesh.ts';
import { cornersIn } from '#client/render/objects/model-atlas.ts';
import { MODEL_LEVELS } from '#common/space/model.ts';
import { buildModel } from '#tools/modelling/build-model.ts';

function facesOf(mesh, radius, level = MODEL_LEVELS.fine) {
  const indices = cornersIn(toGeometry(mesh), level);
  const read = (name, corner) => new Vector3().fromArray(mesh.attributes[name].array, indices[corner] * 4);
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
  const { mesh, radius } = buildModel([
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
  expect(volumeOf(facesOf(mesh, radius))).toBeCloseTo(section * 2 + (section * 3) / 3, 2);
});

test('a slab with a hole is closed and faces outwards', () => {
  const outline = rectangle(0, 0, 3, 2);
  const hole = rectangle(1, 0.5, 2, 1.5).toReversed();
  const { mesh, radius } = buildModel([
    { shape: 'slab', colour: '#ffffff', outline, hole, thickness: 0.5, at: [1, 1, 1], up: [0, 1, -2] },
  ]);
  expect(volumeOf(facesOf(mesh, radius))).toBeCloseTo((3 * 2 - 1) * 0.5, 2);
});

test.each(Object.keys(models))('%s is wound as its normals point, and is cheap', (name) => {
  const { mesh, radius } = buildModel(models[name]);
  const faces = facesOf(mesh, radius);
  const backwards = faces.filter(({ triangle, normal }) => triangle.getNormal(new Vector3()).dot(normal) < 0);
  expect(backwards).toHaveLength(0);
  expect(volumeOf(faces)).toBeGreaterThan(0);
  // The island has one gate, 27 m wide. Anything else may be drawn many times.
  const [mostFine, mostCoarse] = name.startsWith('gate-') ? [800, 700] : [520, 230];
  expect(faces.length).toBeLessThan(mostFine);
  const coarse = facesOf(mesh, radius, MODEL_LEVELS.coarse);
  expect(coarse.length).toBeLessThan(mostCoarse);
  expect(volumeOf(coarse)).toBeGreaterThan(0);
});
