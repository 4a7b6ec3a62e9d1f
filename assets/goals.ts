import type { GoalSpec } from '#common/space/goal.ts';

export const goals: GoalSpec[] = [
  { text: 'Pick up fallen branches', action: 'interact', deed: 'gain', item: 'wood', count: 2 },
  { text: 'Pick up a loose stone', action: 'interact', deed: 'gain', item: 'stone', count: 1 },
  { text: 'Craft a spear', action: 'inventory', deed: 'gain', item: 'spear', count: 1 },
  { text: 'Hunt an animal and harvest it', action: 'use', deed: 'gain', item: 'raw-meat', count: 1 },
  { text: 'Gather more and craft a campfire', action: 'inventory', deed: 'gain', item: 'campfire', count: 1 },
  { text: 'Hold the campfire and set it down', action: 'use', deed: 'place', item: 'campfire', count: 1 },
  { text: 'Cook your meat on the fire', action: 'interact', deed: 'gain', item: 'cooked-meat', count: 1 },
  { text: 'Hold the cooked meat and eat', action: 'use', deed: 'eat', item: 'cooked-meat', count: 1 },
];
