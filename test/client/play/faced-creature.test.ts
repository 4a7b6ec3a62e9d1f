import { expect, test } from 'vitest';
import { life } from '#assets/species/pteranodon.ts';
import { facedCreature } from '#client/play/faced-creature.ts';
import { createKnownTames } from '#client/replica/tames.ts';

const HUNTER = { x: 0, y: 20, z: 0, yaw: 0 };

function faced(...places) {
  const herd = places.map(([x, groundY, z], id) => ({ id, life, pose: { x, z }, groundY, health: 1 }));
  return facedCreature({ herd, known: { tames: createKnownTames() }, clock: { shownTick: 0 } }, HUNTER)?.id;
}

test('the nearest creature ahead is named', () => {
  expect(faced([0, 20, -6], [0, 21, -4], [0, 20, 3], [5, 20, 0])).toBe(1);
});

test('one that is far ahead, high overhead or deep below is not', () => {
  expect(faced([0, 20, -9], [0, 60, -2], [0, 2, -2])).toBeUndefined();
});
