import { expect, test } from 'vitest';
import * as milestones from './milestones.ts';
import { arrive } from './newcomer.ts';

test('from empty hands to the open gate, past all three alphas', async () => {
  const { play, reach, report } = await arrive(2, 150);
  const { armItself, eatCookedMeal, moveIntoHouse, reachSecondTier, rideTame, provision, slayAlpha } =
    milestones;
  for (const milestone of [armItself, eatCookedMeal, moveIntoHouse, reachSecondTier, rideTame, provision]) {
    await reach(milestone);
  }
  for (const alpha of [0, 1, 2]) await reach(slayAlpha(alpha));
  expect(['amber-key', 'tide-key', 'ember-key'].map(play.count)).toEqual([1, 1, 1]);
  await reach(milestones.openGate);
  console.info(report());
  expect(play.known.quest).toMatchObject({ isOpen: true });
  expect([...play.known.tames.all.values()].map(({ species }) => species.name)).toEqual([
    'gallimimus',
    'dawnwing',
  ]);
});
