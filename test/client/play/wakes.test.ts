import { expect, test } from 'vitest';
import { createWakes } from '#client/play/wakes.ts';

/** What six seconds leave on water that stands at a height of 2. */
function wakeOf(y, speed, waterAt = () => 2) {
  const bursts = [];
  const stir = createWakes({ waterAt }, { burst: (kind, at) => bursts.push(`${kind} at ${at.y}`) });
  const hunter = { x: 0, y, z: 0, velocityX: speed, velocityZ: 0 };
  for (let frame = 0; frame < 6 * 64; frame++) stir(hunter, 1 / 64);
  return bursts;
}

test('rings spread on the surface, more of them at speed, and a fast mount throws up foam', () => {
  const [treading, swimming, riding] = [0, 2, 10].map((speed) => wakeOf(0.7, speed));
  expect(treading).toEqual(Array(4).fill('ripple at 2'));
  expect(swimming).toEqual(Array(10).fill('ripple at 2'));
  expect(riding).toEqual(Array(48).fill('foam at 2'));
});

test('nothing stirs on the bank, far under a lake, or where there is no water', () => {
  expect([wakeOf(2, 4), wakeOf(-20, 4), wakeOf(0, 4, () => -Infinity)]).toEqual([[], [], []]);
});
