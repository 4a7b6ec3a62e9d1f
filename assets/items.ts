import type { ItemSource } from '#common/space/item.ts';
import { archery } from './items/archery.ts';
import { clothes } from './items/clothes.ts';
import type { Entry } from './items/entry.ts';
import { food } from './items/food.ts';
import { materials } from './items/materials.ts';
import { meals } from './items/meals.ts';
import { keys, saddles } from './items/saddles-and-keys.ts';
import { supplies } from './items/supplies.ts';
import { tools } from './items/tools.ts';
import { weapons } from './items/weapons.ts';

type Listed = Entry & { group: string };

const GROUPS: Record<string, Entry[]> = {
  Materials: [...materials, ...keys],
  Weapons: [...weapons, ...archery],
  Tools: tools,
  Clothes: clothes,
  Food: [...food, ...meals],
  Supplies: supplies,
  Saddles: saddles,
};

/** Whatever strikes is of its tier's grade. */
function graded(entry: Listed): Listed {
  const { tier: grade, use, thrown, ammunition } = entry;
  if (grade === 1) return entry;
  return {
    ...entry,
    use: use?.kind === 'attack' ? { ...use, weapon: { ...use.weapon, grade } } : use,
    thrown: thrown && { ...thrown, grade },
    ammunition: ammunition && { ...ammunition, grade },
  };
}

/** In the order that the screens show. */
export const catalogue: Listed[] = Object.entries(GROUPS)
  .flatMap(([group, entries]) => entries.map((entry) => graded({ ...entry, group })))
  .toSorted((a, b) => a.tier - b.tier);

export const items: ItemSource[] = catalogue.map(
  ({
    tier: _tier,
    group: _group,
    costs: _costs,
    batch: _batch,
    station: _station,
    model,
    grip,
    ...item
  }) => ({
    stackSize: 1,
    sound: 'craft',
    held: { model: model ?? item.name, grip: grip ?? 'thing' },
    ...item,
  }),
);
