import type { ItemSource } from '#common/space/item.ts';

export const materials: ItemSource[] = [
  {
    name: 'wood',
    title: 'Wood',
    description: 'Good for a shaft, a wall or a fire.',
    stackSize: 100,
    held: { model: 'wood', grip: 'thing' },
    sound: 'pick-wood',
  },
  {
    name: 'stone',
    title: 'Stone',
    description: 'Fist-sized, and it breaks to a sharp edge.',
    stackSize: 100,
    held: { model: 'stone', grip: 'thing' },
    sound: 'pick-stone',
  },
  {
    name: 'fibre',
    title: 'Fibre',
    description: 'Tough stalks, for cord and thatch.',
    stackSize: 100,
    held: { model: 'fibre', grip: 'thing' },
    sound: 'pick-plant',
  },
  {
    name: 'hide',
    title: 'Hide',
    description: 'Thick enough to turn a claw.',
    stackSize: 50,
    held: { model: 'hide', grip: 'thing' },
    sound: 'harvest',
  },
  {
    name: 'bone',
    title: 'Bone',
    description: 'Harder than wood and lighter than stone.',
    stackSize: 50,
    held: { model: 'bone', grip: 'thing' },
    sound: 'harvest',
  },
  {
    name: 'obsidian',
    title: 'Obsidian',
    description: 'Black glass from caves and the burnt lands. Nothing cuts finer.',
    stackSize: 50,
    held: { model: 'obsidian', grip: 'thing' },
    sound: 'pick-stone',
  },
];
