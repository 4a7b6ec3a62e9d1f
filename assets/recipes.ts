import type { RecipeSpec } from '#common/space/item.ts';

export const recipes: RecipeSpec[] = [
  { makes: 'spear', count: 1, costs: { wood: 2, stone: 1 } },
  { makes: 'campfire', count: 1, costs: { wood: 3, stone: 3 } },
  { makes: 'stone-axe', count: 1, costs: { wood: 2, stone: 2, fibre: 2 } },
  { makes: 'stone-pick', count: 1, costs: { wood: 3, stone: 3, fibre: 2 } },
  { makes: 'hammer', count: 1, costs: { wood: 3, stone: 1 } },
  { makes: 'torch', count: 1, costs: { wood: 1, fibre: 2 } },
  { makes: 'club', count: 1, costs: { wood: 5 } },
  { makes: 'bow', count: 1, costs: { wood: 6, fibre: 8, hide: 1 }, station: 'workbench' },
  { makes: 'arrow', count: 10, costs: { wood: 3, stone: 2, fibre: 1 } },
  { makes: 'bone-spear', count: 1, costs: { wood: 3, bone: 4, hide: 1 }, station: 'workbench' },
  { makes: 'hide-cloak', count: 1, costs: { hide: 6, fibre: 4 }, station: 'workbench' },
  { makes: 'bone-helm', count: 1, costs: { bone: 6, hide: 2 }, station: 'workbench' },
  { makes: 'obsidian-spear', count: 1, costs: { wood: 3, obsidian: 5, hide: 2 }, station: 'workbench' },
  { makes: 'obsidian-axe', count: 1, costs: { wood: 3, obsidian: 4, hide: 1 }, station: 'workbench' },
];
