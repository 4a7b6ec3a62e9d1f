import type { BankSource, MusicSource } from '#common/space/sound-source.ts';
import { drum, flute, fluteBreath, lyre, shaker, strings, woodenKeys } from './instruments.ts';
import { knock } from './materials.ts';

const _ = null;
const CALM = { danger: 0, rest: 150, loudness: -28, variety: 0, space: { level: -4, seconds: 3 } };

// biome-ignore format: a line for each chord
const VALLEY_CHORDS = [
  0, 7, 12, 14, 15, _, 12, _,
  -4, 3, 8, 10, 12, _, 10, _,
  3, 10, 15, 17, 19, _, 15, _,
  -2, 5, 10, 12, 14, _, 10, _,
];
// biome-ignore format: a line for each four bars
const VALLEY_LONG_NOTES = [
  7, _, 15, 12, 10, _, 5, 2,
  7, _, 15, _, 19, _, 14, 10,
  12,
];
// biome-ignore format: a line for each four bars
const VALLEY_SHORT_NOTES = [
  _, _, 10, 12, _, _, _, _, _, _, 7, 3, _, _, _, _,
  _, _, 10, 12, _, _, 17, 15, _, _, 17, 15, _, _, _, _,
];

/** D minor, B flat, F and C, three times round. A flute joins for the last two. */
const valley: MusicSource = {
  ...CALM,
  layers: [
    { ...lyre, repeat: { count: 97, every: 0.42, loose: 0.04, notes: VALLEY_CHORDS } },
    { ...strings, seconds: 4.6, level: -8, repeat: { count: 13, every: 3.36, notes: [0, -4, 3, -2] } },
    { ...flute, at: 13.44, seconds: 1.75, repeat: { count: 17, every: 1.68, notes: VALLEY_LONG_NOTES } },
    {
      ...flute,
      at: 13.44,
      seconds: 0.95,
      level: -1,
      repeat: { count: 32, every: 0.84, notes: VALLEY_SHORT_NOTES },
    },
    {
      ...fluteBreath,
      at: 13.44,
      seconds: 1.2,
      level: -19,
      repeat: { count: 17, every: 1.68, notes: VALLEY_LONG_NOTES },
    },
  ],
};

// biome-ignore format: a line for each two bars
const FERNS_TUNE = [
  0, _, 7, 9, _, 7, 4, _, _, 2, _, _,
  0, _, 5, 9, _, 12, 9, _, _, 7, _, _,
  4, _, 9, 12, _, 14, 16, _, 14, 12, _, 9,
  7, _, _, 2, _, 4, 7, _, _, _, _, _,
];

/** A lilt in D major on wooden keys, over D, G, B minor and A. */
const ferns: MusicSource = {
  ...CALM,
  layers: [
    { ...woodenKeys, seconds: 1.8, repeat: { count: 97, every: 0.34, loose: 0.05, notes: FERNS_TUNE } },
    {
      ...lyre,
      level: -3,
      repeat: {
        count: 33,
        every: 1.02,
        loose: 0.02,
        notes: [0, 7, 12, 7, -7, 0, 5, 0, -3, 4, 9, 4, -5, 2, 7, 2],
      },
    },
    {
      ...strings,
      at: 16.32,
      seconds: 5.2,
      level: -9,
      repeat: { count: 5, every: 4.08, notes: [0, 5, -3, 7] },
    },
    { ...shaker, at: 16.32, level: -24, repeat: { count: 45, every: 0.34, loose: 0.05, notes: [0, _, 2] } },
  ],
};

/** A heartbeat under a drone, and notes a semitone off it. */
const stalked: MusicSource = {
  danger: 0.35,
  rest: 0,
  loudness: -27,
  variety: 0,
  space: { level: -6, seconds: 2.2 },
  layers: [
    { ...drum, repeat: { count: 20, every: 1.2, loose: 0.01 } },
    { ...drum, at: 0.27, level: -5, repeat: { count: 20, every: 1.2, notes: [-2] } },
    { ...strings, seconds: 7, level: -7, repeat: { count: 4, every: 5.8, notes: [-12, -12, -11, -12] } },
    {
      ...strings,
      at: 3,
      seconds: 5,
      level: -15,
      pulse: { rate: 9, depth: 0.5 },
      repeat: { count: 4, every: 5.2, notes: [13, 12, 18, 13] },
    },
    {
      ...lyre,
      at: 2.4,
      level: -7,
      repeat: { count: 32, every: 0.6, notes: [12, 13, _, _, _, _, _, _, 12, 6, _, _, _, _, _, _] },
    },
  ],
};

// biome-ignore format: a line for each two bars
const CHASE_RIFF = [
  0, _, 0, 0, _, 0, 1, _, 0, _, 0, 0, _, 3, 1, _,
  0, _, 0, 0, _, 0, 1, _, 5, _, 3, 1, _, -2, 1, _,
];

/** Drums in threes and twos under a Phrygian riff. */
const hunted: MusicSource = {
  danger: 0.7,
  rest: 0,
  loudness: -23,
  variety: 0,
  space: { level: -11, seconds: 1.2 },
  layers: [
    { ...drum, repeat: { count: 129, every: 0.2, notes: [0, _, _, 0, _, _, -2, _] } },
    {
      ...drum,
      seconds: 0.22,
      level: -7,
      repeat: {
        count: 128,
        every: 0.2,
        loose: 0.05,
        notes: [_, 12, 12, _, 17, 12, _, 17, _, 12, 12, _, 17, 19, 17, 12],
      },
    },
    {
      ...knock,
      pitch: 1100,
      seconds: 0.06,
      level: -9,
      repeat: { count: 129, every: 0.2, notes: [0, _, _, 0, _, _, -2, _] },
    },
    { ...shaker, level: -18, repeat: { count: 128, every: 0.2, loose: 0.05, notes: [0, -3] } },
    { ...lyre, seconds: 0.45, drive: 1.5, level: -4, repeat: { count: 129, every: 0.2, notes: CHASE_RIFF } },
    {
      ...strings,
      at: 6.4,
      seconds: 3.9,
      level: -8,
      pulse: { rate: 10, depth: 0.4 },
      repeat: { count: 6, every: 3.2, notes: [12, 13, 12, 17, 15, 13] },
    },
  ],
};

export const music: BankSource = {
  name: 'music',
  essential: true,
  fidelity: 'deep',
  sounds: {
    goal: {
      loudness: -23,
      range: 10,
      priority: 9,
      detune: 0,
      variety: 0,
      space: { level: -10, seconds: 1.1 },
      layers: [
        { ...woodenKeys, seconds: 1, repeat: { count: 4, every: 0.11, notes: [0, 7, 12, 19] } },
        {
          kind: 'noise',
          pitch: 1800,
          seconds: 0.02,
          decay: 26,
          level: -17,
          repeat: { count: 4, every: 0.11 },
        },
        { ...drum, level: -3 },
        {
          kind: 'grains',
          grain: 'crack',
          rate: 900,
          pitches: [4000, 9000],
          ring: 12,
          at: 0.2,
          seconds: 0.6,
          attack: 0.14,
          decay: 22,
          level: -21,
        },
      ],
    },
  },
  music: { valley, ferns, stalked, hunted },
};
