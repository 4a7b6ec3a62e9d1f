import type { ItemSource } from '#common/space/item.ts';

export const food: ItemSource[] = [
  {
    name: 'berries',
    title: 'Berries',
    description: 'Sour, but they keep hunger off.',
    stackSize: 50,
    held: { model: 'berries', grip: 'thing' },
    sound: 'pick-plant',
    use: { kind: 'eat', food: 8, health: 2 },
  },
  {
    name: 'raw-meat',
    title: 'Raw meat',
    description: 'Not fit to eat yet. Cook it over a campfire.',
    stackSize: 20,
    held: { model: 'raw-meat', grip: 'thing' },
    sound: 'harvest',
    turns: [{ at: 'campfire', into: { 'cooked-meat': 1 }, seconds: 6 }],
  },
  {
    name: 'cooked-meat',
    title: 'Cooked meat',
    description: 'Charred and filling. It mends wounds, too.',
    stackSize: 20,
    held: { model: 'cooked-meat', grip: 'thing' },
    sound: 'sizzle',
    use: { kind: 'eat', food: 35, health: 25 },
  },
];
