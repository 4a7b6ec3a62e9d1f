import { FULL } from '#common/rules/actor.ts';
import { COLD, FED, THIRSTY } from '#common/rules/condition.ts';
import type { Self } from '../replica/state.ts';
import type { BodyView, Feeling } from '../ui/camp-view.ts';

const TIRING_STAMINA = 0.25;

function feelingsOf({ body, food, condition }: Self): Feeling[] {
  const { water, warmth, isWet, isByFire, isSheltered } = condition;
  const felt: Record<Feeling, boolean> = {
    drowning: body.mode === 'swim' && body.stamina < TIRING_STAMINA,
    starving: food === 0,
    hungry: food > 0 && food < FED,
    parched: water === 0,
    thirsty: water > 0 && water < THIRSTY,
    freezing: warmth === 0,
    cold: warmth > 0 && warmth < COLD,
    wet: isWet && warmth < FULL,
    'by-fire': isByFire,
    sheltered: isSheltered,
  };
  return (Object.keys(felt) as Feeling[]).filter((feeling) => felt[feeling]);
}

export function viewBody(self: Self, meals: BodyView['meals']): BodyView {
  const { water, warmth } = self.condition;
  return {
    water: water / FULL,
    warmth: warmth / FULL,
    healthPoints: self.health,
    feelings: feelingsOf(self),
    meals,
  };
}
