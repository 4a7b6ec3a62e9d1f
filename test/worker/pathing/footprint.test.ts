import { expect, test } from 'vitest';
import { groundDistance } from '#common/math/point.ts';
import { footprintOf, placeFootprint } from '#worker/pathing/footprint.ts';
import { hurtCreature } from '#worker/creatures/creatures.ts';
import { brachiosaurus, createMeadow, raptor, withOnly } from '../creatures/meadow.ts';
import { isObstructed } from '#worker/pathing/free-spot.ts';

const BOX_FACES = [
  0, 1, 3, 0, 3, 2, 4, 7, 5, 4, 6, 7, 0, 5, 1, 0, 4, 5, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 7, 3, 1, 5, 7,
];

/** Each box is its two opposite corners. */
function meshOf(...boxes: number[][][]) {
  const cornersOf = (box) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [0, 1, 2].map((axis) => box[(bits >> axis) & 1][axis]));
  return {
    kind: 'mesh' as const,
    vertices: boxes.flatMap(cornersOf),
    triangles: boxes.flatMap((_, index) => BOX_FACES.map((corner) => corner + 8 * index)),
  };
}

const gateway = meshOf(
  [
    [-9, -1, -1],
    [-3, 5, 1],
  ],
  [
    [3, -1, -1],
    [9, 5, 1],
  ],
  [
    [-9, 5, -1],
    [9, 6, 1],
  ],
);

test('a boulder stays one cylinder', () => {
  expect(
    footprintOf(
      meshOf([
        [-1, -1, -1],
        [1, 1, 1],
      ]),
    ),
  ).toEqual([{ x: 0, z: 0, radius: Math.SQRT2, height: 1 }]);
});

test('a turned and scaled gateway is covered wherever it stands on the ground', () => {
  const placed = [];
  placeFootprint(footprintOf(gateway), { kind: 0, x: 20, y: 0, z: 30, yaw: Math.PI / 2, scale: 2 }, placed);
  const isCovered = (x, z) =>
    placed.some((part) => !part.headroom && groundDistance(part, { x, z }) <= part.radius);
  for (let along = 6.5; along < 18; along++)
    for (const across of [-1.7, 0, 1.7])
      expect([1, -1].map((side) => isCovered(20 + across, 30 + side * along))).toEqual([true, true]);
  expect(isCovered(20, 30)).toBe(false);
});

test('a raptor comes for a person under a gateway, which a brachiosaurus is too tall for', () => {
  const meadow = createMeadow({
    obstacles: footprintOf(gateway),
    species: [withOnly(raptor, 'hunt'), brachiosaurus],
  });
  const id = meadow.spawn(meadow.habitat.species[0], 0, 20);
  const hunter = meadow.addHunter({ x: 0, z: -1 }, { noise: 1 });
  meadow.run(0.1);
  hurtCreature(meadow.creatures, id, 1, hunter.id);
  expect(meadow.run(10, () => meadow.strikes.length > 0)).toBe(true);
  const { terrain, kinds } = meadow.creatures;
  expect(kinds.map(({ walker }) => isObstructed(terrain, walker, 0, 0, 0.3))).toEqual([false, true]);
});
