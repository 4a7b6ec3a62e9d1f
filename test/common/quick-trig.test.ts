import { expect, test } from 'vitest';
import { createAngle, solveAngle } from '#common/math/quick-trig.ts';

test('the quick sine and cosine agree with the exact ones, over many turns either way', () => {
  let worst = 0;
  for (let radians = -100; radians < 100; radians += 0.00731) {
    const angle = { ...createAngle(), radians };
    solveAngle(angle);
    const errors = [angle.sine - Math.sin(radians), angle.cosine - Math.cos(radians)];
    worst = Math.max(worst, ...errors.map(Math.abs));
  }
  expect(worst).toBeLessThan(1e-11);
});
