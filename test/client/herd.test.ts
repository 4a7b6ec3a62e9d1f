import { expect, test } from 'vitest';
import { life } from '#assets/species/raptor.ts';
import { createFigurePose } from '#client/render/figures/figure-pose.ts';
import { flashOf } from '#client/render/figures/instance.ts';
import { advanceHerd, type Herd, seeCreature } from '#client/replica/herd.ts';
import { type Activity, createLeg } from '#common/creatures/leg.ts';
import type { Species } from '#common/space/content.ts';
import { createMeadow } from '#test/worker/creatures/meadow.ts';

test('a creature flashes at each wound, and not as it struggles, heals or comes into view', () => {
  const herd: Herd = new Map();
  const { land } = createMeadow().habitat;
  let tick = 0;
  function flashAfter(health: number, activity: Activity, deltaSeconds = 0) {
    const leg = { ...createLeg(), activity, startTick: ++tick, endTick: tick + 1 };
    seeCreature(herd, 1, { species: 0, health, youth: 0, attention: 'unaware', leg }, { life } as Species);
    advanceHerd(herd, land, { lastTick: tick - 1, tick, deltaSeconds }, () => {});
    return flashOf({ ...createFigurePose(), activity, hurtSeconds: herd.get(1)!.hurtSeconds });
  }
  expect(flashAfter(60, 'flinch')).toBe(0);
  expect(flashAfter(50, 'attack')).toBe(1);
  expect(flashAfter(50, 'attack', 0.25)).toBe(0);
  expect(flashAfter(50, 'flinch')).toBe(0);
  expect(flashAfter(55, 'idle')).toBe(0);
  expect(flashAfter(0, 'dead')).toBe(1);
});
