import type { ItemSource } from '#common/space/item.ts';

export const gear: ItemSource[] = [
  {
    name: 'hide-cloak',
    title: 'Hide cloak',
    description: 'Worn while you carry it. It turns aside a quarter of each blow.',
    stackSize: 1,
    sound: 'craft',
    worn: { on: 'back', armour: 0.25, warmth: 8 },
  },
  {
    name: 'bone-helm',
    title: 'Bone helm',
    description: 'Worn while you carry it. It turns aside a fifth of each blow.',
    stackSize: 1,
    sound: 'craft',
    worn: { on: 'head', armour: 0.2 },
  },
];
