import type { Content } from './content.ts';

/** Throws if taming, the quest or a raid names an item or a species that the space lacks. */
export function checkBeasts({ space, items, species }: Content): void {
  const { quest, raids = [] } = space;
  const tamings = space.species.flatMap(({ taming }) => taming ?? []);
  const alphas = quest?.alphas ?? [];
  const itemNames = [
    ...tamings.flatMap(({ foods, catches, riding }) => [...Object.keys(foods), catches, riding?.saddle]),
    ...alphas.map(({ key }) => key),
  ];
  const summons = alphas.flatMap(({ moves }) => moves.filter((move) => move.name === 'summon'));
  const speciesNames = [...alphas, ...summons, ...raids].map((entry) => entry.species);
  for (const name of itemNames) if (name) items.named(name);
  for (const name of [...speciesNames, quest?.gate.flock, quest?.gate.gift]) if (name) species.named(name);
}
