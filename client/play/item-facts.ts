import { mealOf } from '#common/rules/condition.ts';
import type { Content, Item } from '#common/space/content.ts';
import { CAMP_TEXT } from '../ui/text/camp.ts';

/** An item's numbers, as short phrases. */
export function factsOf({ items, pieces }: Content, item: Item): string[] {
  const words = CAMP_TEXT.facts;
  const { use, worn, turns = [] } = item;
  const food = use?.kind === 'eat' ? use : undefined;
  const meal = mealOf(item);
  const figures: [number | undefined | false, (value: number) => string][] = [
    [use?.kind === 'attack' && use.weapon.damage, words.damage],
    [use?.kind === 'shoot' && use.bow.damage, words.damage],
    [use?.kind === 'drink' && use.sips, words.sips],
    [worn?.armour, words.armour],
    [food?.food, words.food],
    [food?.water, words.water],
    [food?.health, words.health],
    [meal?.health, words.mealHealth],
    [meal?.stamina, words.mealStamina],
    [worn?.warmth ?? meal?.warmth, words.warmth],
    [meal?.minutes, words.lasts],
  ];
  const products = turns.flatMap(({ at, into }) =>
    Object.keys(into)
      .slice(0, 1)
      .map((name) => words.turns(pieces.named(at).title, items.named(name).title)),
  );
  return [...figures.flatMap(([value, phrase]) => (value ? [phrase(value)] : [])), ...products];
}
