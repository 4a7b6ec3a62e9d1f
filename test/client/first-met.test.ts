import { expect, test } from 'vitest';
import { firstMet } from '#client/play/first-met.ts';

const EYES = { x: 0, y: 1.6, z: 0 };
const post = (x: number) => ({ from: [x - 0.1, 0, -0.1], to: [x + 0.1, 2.4, 0.1] });
const frame = { x: 0, y: 0, z: -1, yaw: 0, kind: { solids: [post(-0.7), post(0.7)] } };
const THINGS = [
  { name: 'frame', at: frame, shape: frame },
  { name: 'stick', at: { x: 0, y: 0, z: -2 } },
];

test('aim passes through the gap in a shape, which its box would have stopped', () => {
  const aimedAt = (yaw: number, pitch: number) => firstMet(THINGS, EYES, { yaw, pitch })?.name;
  expect(aimedAt(0, Math.atan2(-1.6, 2))).toBe('stick');
  expect(aimedAt(Math.atan2(0.7, 1), 0)).toBe('frame');
  expect(aimedAt(0, 0)).toBeUndefined();
});
