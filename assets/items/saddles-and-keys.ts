import type { Entry } from './entry.ts';

export const saddles: Entry[] = [
  {
    name: 'gallimimus-saddle',
    title: 'Gallimimus saddle',
    description: 'For a tame gallimimus, the fastest thing on two legs.',
    tier: 1,
    costs: { hide: 4, fibre: 6, wood: 2 },
    station: 'workbench',
  },
  {
    name: 'parasaurolophus-saddle',
    title: 'Parasaurolophus saddle',
    description: 'For a tame parasaurolophus.',
    tier: 2,
    costs: { leather: 4, sinew: 1, fibre: 6 },
    station: 'workbench',
  },
  {
    name: 'raptor-saddle',
    title: 'Raptor saddle',
    description: 'For a tame raptor.',
    tier: 2,
    costs: { leather: 3, sinew: 2, bone: 2 },
    station: 'workbench',
  },
  {
    name: 'triceratops-saddle',
    title: 'Triceratops saddle',
    description: 'For a tame triceratops.',
    tier: 3,
    costs: { leather: 6, horn: 1, wood: 6 },
    station: 'workbench',
  },
  {
    name: 'ankylosaurus-saddle',
    title: 'Ankylosaurus saddle',
    description: 'For a tame ankylosaurus.',
    tier: 3,
    costs: { leather: 6, horn: 1, obsidian: 2 },
    station: 'workbench',
  },
  {
    name: 'plesiosaur-saddle',
    title: 'Plesiosaur saddle',
    description: 'Sealed with resin, for riding a tame plesiosaur at sea.',
    tier: 3,
    costs: { leather: 5, resin: 3, horn: 1, salt: 2 },
    station: 'workbench',
  },
  {
    name: 'pteranodon-saddle',
    title: 'Pteranodon saddle',
    description: 'Light enough for a tame pteranodon to fly with.',
    tier: 3,
    costs: { leather: 3, feather: 6, horn: 2, obsidian: 2 },
    station: 'workbench',
  },
  {
    name: 'tyrannosaurus-saddle',
    title: 'Tyrannosaurus saddle',
    description: 'For a tame tyrannosaurus.',
    tier: 4,
    costs: { leather: 8, iron: 6, 'tyrant-tooth': 2 },
    station: 'forge',
  },
];

export const keys: Entry[] = [
  {
    name: 'amber-key',
    title: 'Amber key',
    description: 'Goldclaw’s key. One of three that open the gate on the volcano.',
    tier: 2,
    sound: 'pick-stone',
  },
  {
    name: 'tide-key',
    title: 'Tide key',
    description: 'Old Undertow’s key. One of three that open the gate on the volcano.',
    tier: 3,
    sound: 'pick-stone',
  },
  {
    name: 'ember-key',
    title: 'Ember key',
    description: 'The Cinder King’s key. One of three that open the gate on the volcano.',
    tier: 4,
    sound: 'pick-stone',
  },
];
