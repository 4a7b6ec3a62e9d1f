import type { Deed, GoalSpec, Lead } from '#common/space/goal.ts';

/** The control to show, the deed that does it, and its words. A subject of '' is any. */
type Step = [
  action: GoalSpec['action'],
  deed: Deed,
  what: string,
  count: number,
  text: string,
  hint?: string,
];

const CHAPTERS: Record<string, Step[]> = {
  'The first hunt': [
    ['interact', 'gain', 'wood', 2, 'Pick up fallen branches'],
    ['interact', 'gain', 'stone', 1, 'Pick up a loose stone'],
    ['inventory', 'gain', 'spear', 1, 'Craft a spear'],
    [
      'use',
      'gain',
      'raw-meat',
      1,
      'Hunt an animal and harvest it',
      'Start small. Sprint up with the spear, or throw it.',
    ],
    ['inventory', 'gain', 'campfire', 1, 'Gather more and craft a campfire'],
    ['use', 'build', 'campfire', 1, 'Hold the campfire and set it down'],
    ['interact', 'gain', 'cooked-meat', 1, 'Cook your meat on the fire'],
    ['use', 'eat', 'cooked-meat', 1, 'Hold the cooked meat and eat', 'Three different meals add up.'],
  ],
  'A roof by nightfall': [
    ['interact', 'gain', 'fibre', 2, 'Pull flax for its fibre', 'Look for blue flowers on open ground.'],
    ['inventory', 'gain', 'stone-axe', 1, 'Craft a stone axe'],
    ['use', 'gain', 'wood', 30, 'Fell trees for wood', 'Hold the axe, and strike a trunk.'],
    ['inventory', 'gain', 'hammer', 1, 'Craft a hammer'],
    ['build', 'build', 'bed', 1, 'Hold the hammer, and build a bed', 'You wake there if you die.'],
    [
      'build',
      'build',
      'thatch-wall',
      2,
      'Build two walls',
      'They snap together. Blue means firm, and red weak.',
    ],
    [
      'build',
      'build',
      'thatch-roof',
      1,
      'Put a roof on them',
      'Aim above a wall. What you take down is refunded.',
    ],
    [
      'inventory',
      'gain',
      'woven-tunic',
      1,
      'Weave a tunic for the night',
      'Clothes are worn while you carry them.',
    ],
    ['build', 'build', 'workbench', 1, 'Build a workbench', 'It also repairs your tools, for nothing.'],
    [
      'inventory',
      'gain',
      'bow',
      1,
      'Craft a bow at the workbench',
      'Tree ferns and palms give fibre when felled.',
    ],
    ['inventory', 'gain', 'arrow', 1, 'Craft arrows', 'Hold to draw the bow, and let go to shoot.'],
    [
      'interact',
      'drink',
      '',
      1,
      'Drink at a river or a lake',
      'The sea is salt. Follow the footprint on the compass.',
    ],
  ],
  'Living off the land': [
    [
      'crouch',
      'study',
      '',
      1,
      'Watch an animal until you know it',
      'Keep it in view. Your journal takes notes.',
    ],
    [
      'crouch',
      'tame',
      'gallimimus',
      1,
      'Tame a gallimimus',
      'Hold berries, creep up to it crouched, and offer them.',
    ],
    ['use', 'gain', 'hide', 5, 'Hunt for hides', 'A saddle takes four.'],
    [
      'inventory',
      'gain',
      'gallimimus-saddle',
      1,
      'Craft a gallimimus saddle',
      'It takes a workbench. Build another if yours is far.',
    ],
    ['interact', 'ride', '', 1, 'Saddle it and ride'],
    [
      'build',
      'build',
      'garden-plot',
      1,
      'Build a garden plot',
      'Craft seeds from a crop, and sow them there.',
    ],
    ['inventory', 'gain', 'fishing-rod', 1, 'Craft a fishing rod'],
    ['use', 'catch', '', 1, 'Catch a fish', 'Cast into any water, and reel in at the splash.'],
  ],
  'Bone and hide': [
    ['interact', 'gain', 'resin', 2, 'Find resin in the conifer forest'],
    ['use', 'gain', 'sinew', 2, 'Hunt a parasaurolophus or a raptor for sinew', 'Aim for the head.'],
    ['inventory', 'gain', 'bone-spear', 1, 'Craft a bone spear'],
    [
      'interact',
      'gain',
      'leather',
      2,
      'Dry hides into leather',
      'Build a drying rack, and hold the hide up to it.',
    ],
    ['inventory', 'gain', 'bone-pick', 1, 'Craft a bone pick'],
    [
      'map',
      'slay-alpha',
      'amber-key',
      1,
      'Take the amber key from Goldclaw',
      'Stone glances off her. Bring bone, a shield and three meals.',
    ],
  ],
  Obsidian: [
    [
      'use',
      'gain',
      'obsidian',
      8,
      'Mine obsidian in a cave or the badlands',
      'It takes a bone pick. Carry water.',
    ],
    ['use', 'gain', 'horn', 2, 'Hunt a horned beast for its horn', 'A triceratops is armoured in front.'],
    ['inventory', 'gain', 'obsidian-spear', 1, 'Craft an obsidian spear'],
    ['inventory', 'gain', 'obsidian-pick', 1, 'Craft an obsidian pick'],
    [
      'map',
      'slay-alpha',
      'tide-key',
      1,
      'Take the tide key from Old Undertow',
      'Only obsidian or iron bites his hide.',
    ],
  ],
  'Meteoric iron': [
    [
      'use',
      'gain',
      'meteorite',
      4,
      'Mine a meteorite on the volcano',
      'It takes an obsidian pick. Dress for the cold.',
    ],
    ['build', 'build', 'forge', 1, 'Build a forge', 'Leave a bed at each camp, and travel between them.'],
    ['interact', 'gain', 'iron', 4, 'Smelt meteorite into iron'],
    ['use', 'gain', 'tyrant-tooth', 1, 'Hunt a tyrannosaurus or a spinosaurus for a tooth'],
    ['inventory', 'gain', 'iron-spear', 1, 'Forge an iron spear'],
    [
      'map',
      'slay-alpha',
      'ember-key',
      1,
      'Take the ember key from the Cinder King',
      'Only iron bites his hide, or the teeth of your tames.',
    ],
  ],
  'The gate': [['map', 'open-gate', '', 1, 'Carry the three keys to the gate on the volcano']],
};

const nearest = (...names: string[]): Lead => ({ to: 'species', names });
const biome = (name: string): Lead => ({ to: 'biome', names: [name] });
const place = (name: string): Lead => ({ to: 'place', name });

/** Where the compass points, by a step's deed and subject. */
const LEADS: Record<string, Lead> = {
  'gain raw-meat': nearest('compsognathus'),
  'gain hide': nearest('compsognathus'),
  drink: { to: 'fresh-water' },
  'tame gallimimus': nearest('gallimimus'),
  'gain resin': biome('forest'),
  'gain sinew': nearest('parasaurolophus'),
  'slay-alpha amber-key': place('forest-lair'),
  'gain obsidian': biome('badlands'),
  'gain horn': nearest('triceratops', 'stegosaurus', 'ankylosaurus'),
  'slay-alpha tide-key': place('swamp-lair'),
  'gain meteorite': biome('volcano'),
  'gain tyrant-tooth': nearest('tyrannosaurus', 'spinosaurus'),
  'slay-alpha ember-key': place('volcano-lair'),
  'open-gate': place('summit'),
};

/** What will do in place of a step's subject. */
const ALTERNATIVES: Record<string, string[]> = {
  'thatch-wall': ['wood-wall', 'stone-wall'],
  'thatch-roof': ['wood-roof', 'stone-roof'],
};

export const goals: GoalSpec[] = Object.entries(CHAPTERS).flatMap(([chapter, steps]) =>
  steps.map(([action, deed, what, count, text, hint]) => ({
    chapter,
    text,
    hint,
    lead: LEADS[`${deed} ${what}`.trim()],
    action,
    deed,
    what: what || undefined,
    or: ALTERNATIVES[what],
    count,
  })),
);
