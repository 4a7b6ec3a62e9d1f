import { expect, test } from 'vitest';
import { armItself, eatCookedMeal, kill, moveIntoHouse, reachSecondTier, rideTame } from './milestones.ts';
import { arrive } from './newcomer.ts';

test.each([1, 2, 3])(
  'from empty hands to a cooked meal, a roofed house, the second tier and a ridden tame (seed %i)',
  async (seed) => {
    const { play, reach } = await arrive(seed, 30);
    expect(play.self.slots.filter(Boolean)).toEqual([]);
    expect((await reach(armItself)).minutes).toBeLessThan(1.5);
    expect((await reach(kill)).minutes).toBeLessThan(3);
    await reach(eatCookedMeal);
    expect(play.self.condition.meals).toMatchObject([{ item: { name: 'cooked-meat' } }]);
    expect((await reach(moveIntoHouse)).outcome).toBe(true);
    expect(play.bot.pieces().filter(({ kind }) => kind.structure)).toHaveLength(6);
    await reach(reachSecondTier);
    expect(play.count('bone-spear')).toBe(1);
    expect((await reach(rideTame)).outcome).toBeGreaterThan(50);
    expect([...play.known.tames.all.values()]).toMatchObject([{ isOwn: true, isSaddled: true }]);
  },
);
