import { expect, test } from 'vitest';
import { createGovernor } from '#client/render/flora/governor.ts';

test('a crowded view is cut to its budget at once, and detail returns gradually', () => {
  const governor = createGovernor();
  let crowding = 3;
  let detail = 0;
  const fill = (tried) => {
    detail = tried;
    return crowding * tried * tried;
  };
  governor.fit(0, fill);
  expect(crowding * detail * detail).toBeLessThanOrEqual(1);
  expect(crowding * detail * detail).toBeGreaterThan(0.9);

  crowding = 0.5;
  for (let frame = 1; frame <= 600; frame++) {
    const before = detail;
    governor.fit(frame / 60, fill);
    expect(detail - before).toBeLessThan(0.01);
  }
  expect(detail).toBe(1);
  expect(governor.isRecovering()).toBe(false);
});

test('a view that can never fit ends at the least detail', () => {
  let detail = 0;
  createGovernor().fit(0, (tried) => {
    detail = tried;
    return 2;
  });
  expect(detail).toBe(0.15);
});
