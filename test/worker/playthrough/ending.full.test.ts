import { expect, test } from 'vitest';
import * as milestones from './milestones.ts';
import { arrive } from './newcomer.ts';

test('from empty hands through all four tiers and all three alphas to the open gate', async () => {
  const { play, reach, report } = await arrive(2, 150);
  const { armItself, eatCookedMeal, moveIntoHouse, reachSecondTier, rideTame, provision, slayAlpha } =
    milestones;
  for (const milestone of [armItself, eatCookedMeal, moveIntoHouse, reachSecondTier, rideTame, provision]) {
    await reach(milestone);
  }
  await reach(slayAlpha(0));
  await reach(milestones.reachThirdTier);
  await reach(slayAlpha(1));
  await reach(milestones.reachFourthTier);
  await reach(slayAlpha(2));
  expect(play.count('iron-spear')).toBe(1);
  expect(['amber-key', 'tide-key', 'ember-key'].map(play.count)).toEqual([1, 1, 1]);
  await reach(milestones.openGate);
  console.info(report());
  expect(play.known.quest).toMatchObject({ isOpen: true });
  expect([...play.known.tames.all.values()].map(({ species }) => species.name)).toEqual([
    'gallimimus',
    'dawnwing',
  ]);
});
