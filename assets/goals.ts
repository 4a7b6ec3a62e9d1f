import type { GoalSpec } from '#common/space/goal.ts';

export const goals: GoalSpec[] = [
  { text: 'Pick up fallen branches', action: 'interact', deed: 'gain', what: 'wood', count: 2 },
  { text: 'Pick up a loose stone', action: 'interact', deed: 'gain', what: 'stone', count: 1 },
  { text: 'Craft a spear', action: 'inventory', deed: 'gain', what: 'spear', count: 1 },
  { text: 'Hunt an animal and harvest it', action: 'use', deed: 'gain', what: 'raw-meat', count: 1 },
  { text: 'Gather more and craft a campfire', action: 'inventory', deed: 'gain', what: 'campfire', count: 1 },
  { text: 'Hold the campfire and set it down', action: 'use', deed: 'build', what: 'campfire', count: 1 },
  { text: 'Cook your meat on the fire', action: 'interact', deed: 'gain', what: 'cooked-meat', count: 1 },
  { text: 'Hold the cooked meat and eat', action: 'use', deed: 'eat', what: 'cooked-meat', count: 1 },
  { text: 'Pull flax for its fibre', action: 'interact', deed: 'gain', what: 'fibre', count: 2 },
  { text: 'Craft a stone axe', action: 'inventory', deed: 'gain', what: 'stone-axe', count: 1 },
  { text: 'Fell trees for wood', action: 'use', deed: 'gain', what: 'wood', count: 30 },
  { text: 'Craft a hammer', action: 'inventory', deed: 'gain', what: 'hammer', count: 1 },
  { text: 'Hold the hammer and build a bed', action: 'use', deed: 'build', what: 'bed', count: 1 },
  { text: 'Build a workbench', action: 'use', deed: 'build', what: 'workbench', count: 1 },
  { text: 'Craft a bow at the workbench', action: 'inventory', deed: 'gain', what: 'bow', count: 1 },
  {
    text: 'Find obsidian in a cave or the badlands',
    action: 'interact',
    deed: 'gain',
    what: 'obsidian',
    count: 5,
  },
];
