import type { SkinSpec } from '#common/space/figure.ts';
import type { Attack } from '#common/space/life.ts';
import type { Quest, RaidSpec } from '#common/space/quest.ts';

/** A species that is another one, larger and in other colours. It shares that one's files, and never lives wild. */
export interface Variant {
  name: string;
  title: string;
  of: string;
  size: number;
  health: number;
  attack?: Partial<Attack>;
  skin: Partial<SkinSpec>;
}

export const variants: Variant[] = [
  {
    name: 'goldclaw',
    title: 'Goldclaw',
    of: 'raptor',
    size: 2.1,
    health: 2200,
    attack: { damage: 16, push: 5 },
    skin: { back: '#1c1410', flank: '#e8a020', belly: '#fff0b8', marks: '#140c08' },
  },
  {
    name: 'old-undertow',
    title: 'Old Undertow',
    of: 'spinosaurus',
    size: 1.25,
    health: 5200,
    attack: { damage: 32, restSeconds: 2.4 },
    skin: { back: '#123c58', flank: '#c0dce0', belly: '#f4f8f0', marks: '#1890b0' },
  },
  {
    name: 'cinder-king',
    title: 'The Cinder King',
    of: 'tyrannosaurus',
    size: 1.4,
    health: 9000,
    attack: { damage: 48, restSeconds: 2.4 },
    skin: { back: '#141012', flank: '#2c2426', belly: '#b83c14', marks: '#ff6018' },
  },
  {
    name: 'dawnwing',
    title: 'Dawnwing',
    of: 'pteranodon',
    size: 1.7,
    health: 400,
    skin: { back: '#f0b040', flank: '#fff4dc', belly: '#ffffff', marks: '#e07028' },
  },
];

export const quest: Quest = {
  alphas: [
    {
      species: 'goldclaw',
      epithet: 'Mother of the pack',
      key: 'amber-key',
      colour: '#ffb428',
      lair: 'forest-lair',
      crown: { model: 'amber-crest', bone: 'head', ahead: 2.15, up: 3.72 },
      hide: { grade: 2, tip: 'Stone glances off her. Bring bone' },
      pause: 4,
      moves: [
        {
          name: 'pounce',
          belowHealth: 1,
          windUp: 1.6,
          times: 1,
          daze: 3,
          damage: 30,
          radius: 3.4,
          look: 'dust',
          tip: 'She leaps! Leave the circle',
        },
        {
          name: 'summon',
          belowHealth: 0.7,
          windUp: 2,
          times: 1,
          daze: 0,
          species: 'raptor',
          count: 2,
          tip: 'She calls her pack',
        },
        {
          name: 'pounce',
          belowHealth: 0.5,
          windUp: 1.3,
          times: 3,
          daze: 4.5,
          damage: 26,
          radius: 3.2,
          look: 'dust',
          tip: 'Three leaps! Keep moving',
        },
      ],
    },
    {
      species: 'old-undertow',
      epithet: 'Drowner of the fens',
      key: 'tide-key',
      colour: '#40c8f0',
      lair: 'swamp-lair',
      crown: { model: 'tide-coral', bone: 'head', ahead: 5.2, up: 5.1 },
      hide: { grade: 3, tip: 'Only obsidian or iron bites his hide' },
      pause: 4.5,
      moves: [
        {
          name: 'barrage',
          belowHealth: 1,
          windUp: 1.5,
          times: 3,
          daze: 2,
          damage: 28,
          radius: 2.8,
          count: 3,
          lingers: 0,
          look: 'water',
          tip: 'Geysers! Do not stand still',
        },
        {
          name: 'whirl',
          belowHealth: 1,
          windUp: 2.6,
          times: 1,
          daze: 4,
          damage: 48,
          radius: 11.5,
          look: 'water',
          tip: 'His tail! Run out of the ring',
        },
        {
          name: 'charge',
          belowHealth: 0.55,
          windUp: 1.8,
          times: 2,
          daze: 4,
          damage: 44,
          radius: 2.6,
          look: 'water',
          tip: 'He charges! Step aside',
        },
      ],
    },
    {
      species: 'cinder-king',
      epithet: 'Warden of the gate',
      key: 'ember-key',
      colour: '#ff5020',
      lair: 'volcano-lair',
      crown: { model: 'ember-crown', bone: 'head', ahead: 5.2, up: 6.45 },
      hide: { grade: 4, tip: 'Only iron bites his hide' },
      pause: 4.5,
      moves: [
        {
          name: 'quake',
          belowHealth: 1,
          windUp: 1.8,
          times: 1,
          daze: 3,
          damage: 40,
          radius: 34,
          look: 'fire',
          tip: 'A shock wave! Jump over it',
        },
        {
          name: 'barrage',
          belowHealth: 0.85,
          windUp: 1.7,
          times: 2,
          daze: 0,
          damage: 36,
          radius: 3,
          count: 5,
          lingers: 9,
          look: 'fire',
          tip: 'Embers fall! Keep off burning ground',
        },
        {
          name: 'charge',
          belowHealth: 0.65,
          windUp: 1.7,
          times: 1,
          daze: 4,
          damage: 60,
          radius: 3,
          look: 'fire',
          tip: 'He charges! Step aside',
        },
        {
          name: 'quake',
          belowHealth: 0.4,
          windUp: 1.2,
          times: 3,
          daze: 5,
          damage: 34,
          radius: 34,
          look: 'fire',
          tip: 'Three waves! Jump each one',
        },
      ],
    },
  ],
  gate: {
    title: 'The Dawn Gate',
    place: 'summit',
    tale: [
      'Amber, tide and ember turn in the stone.',
      'Those who built this gate left three wardens, and went on ahead.',
      'They kept the morning behind it, for whoever could follow.',
      'You came ashore with empty hands. The island is yours.',
    ],
    flock: 'pteranodon',
    gift: 'dawnwing',
  },
};

export const raids: RaidSpec[] = [
  { species: 'raptor', count: 2, fromNight: 2, alphasSlain: 0 },
  { species: 'raptor', count: 3, fromNight: 5, alphasSlain: 0 },
  { species: 'dilophosaurus', count: 3, fromNight: 2, alphasSlain: 1 },
  { species: 'carnotaurus', count: 2, fromNight: 2, alphasSlain: 2 },
  { species: 'tyrannosaurus', count: 1, fromNight: 2, alphasSlain: 3 },
];
