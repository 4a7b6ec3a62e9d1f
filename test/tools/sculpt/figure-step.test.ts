import { Vector3 } from 'three';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { figure as compsognathus } from '#assets/species/compsognathus.ts';
import { FLOATS_PER_BONE, FLOATS_PER_POSE, writeBoneMatrices } from '#common/figures/skinning.ts';
import { FigureSchema } from '#common/space/figure.ts';
import { bakeFigure, roughly } from './baked-figures.ts';
import {
  expectEveryActivity,
  expectPlantedFeet,
  expectToLieOnTheGround,
  expectWholeWeights,
  expectWithinBudgets,
  poseAt,
  skinSlowly,
} from './figure-checks.ts';

const source = roughly(compsognathus);
const figure = await bakeFigure('sample', source);

test('a figure keeps its budgets of bones, triangles and bytes', () => expectWithinBudgets(figure));
test('the weights of every vertex are whole', () => expectWholeWeights(figure));
test('a beast has a clip for every activity', () => expectEveryActivity(figure));
test('planted feet do not slide', () => expectPlantedFeet(figure));
test('a carcass lies on the ground', () => expectToLieOnTheGround(figure));

test('the same source bakes to the same bytes', async () => {
  const again = await bakeFigure('sample', source);
  expect(again.spec).toEqual(figure.spec);
  for (const [name, bytes] of figure.files) expect(Buffer.compare(again.files.get(name)!, bytes)).toBe(0);
});

test.each(['run', 'attack', 'dead'])('bone matrices skin the %s as three does', (clip) => {
  const pose = poseAt(figure, clip, 0.43);
  const matrices = new Float32Array(FLOATS_PER_POSE);
  writeBoneMatrices(figure.rig, pose, matrices, 0);
  const { position, bones, weights } = figure.meshes[2].attributes;
  const errors = skinSlowly(figure, 2, pose).map((expected, vertex) => {
    const rest = [0, 1, 2].map((axis) => (position.array[vertex * 4 + axis] / 32767) * figure.spec.extent);
    const skinned = [0, 0, 0];
    for (let slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
      for (const axis of skinned.keys()) {
        const row = matrices.subarray(bones.array[slot] * FLOATS_PER_BONE + axis * 4);
        skinned[axis] +=
          (weights.array[slot] / 255) * (row[0] * rest[0] + row[1] * rest[1] + row[2] * rest[2] + row[3]);
      }
    }
    return expected.distanceTo(new Vector3(...skinned));
  });
  expect(Math.max(...errors)).toBeLessThan(1e-5);
});

test('too many bones are refused, with their count', async () => {
  const bones = ['a', 'b', 'c'].map((name) => [name, 'hips', [0, 0, 0]] as const);
  await expect(bakeFigure('sample', { ...source, bones })).rejects.toThrow('25 bones, and this one has 26');
});

test('a part on a bone that does not exist is refused by name', async () => {
  const bones = [['crest', 'skull', [0, 0, 0]]] as const;
  await expect(bakeFigure('sample', { ...source, bones })).rejects.toThrow('no bone named "skull"');
});

test('the schema refuses a bone that comes before its parent', () => {
  const bones = figure.spec.bones.with(1, { ...figure.spec.bones[1], parent: 2 });
  expect(() => v.parse(FigureSchema, { ...figure.spec, bones })).toThrow('after its parent');
});
