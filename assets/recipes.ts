import type { RecipeSpec } from '#common/space/item.ts';

export const recipes: RecipeSpec[] = [
  { makes: 'spear', count: 1, costs: { wood: 2, stone: 1 } },
  { makes: 'campfire', count: 1, costs: { wood: 3, stone: 3 } },
];
