import type { BankSource, Layer } from '#common/space/sound-source.ts';
import type { Weather } from '#common/weather.ts';

const DRY: Weather[] = ['clear', 'cloudy', 'mist'];
const BED = { range: 100, priority: 0 };
const CALL = { range: 120, priority: 0, detune: 2.5, space: { level: -11, seconds: 0.8 } };

const whistle: Layer = {
  kind: 'modes',
  pitch: 2500,
  ratios: [1, 2, 3],
  slope: 17,
  damping: 0,
  attack: 0.012,
  flutter: { rate: 40, depth: 2 },
};
const cricket: Layer = {
  kind: 'noise',
  pitch: 4300,
  focus: 70,
  seconds: 0.13,
  attack: 0.015,
  drive: 2,
  pulse: { rate: 31, depth: 1 },
};
const croak: Layer = {
  kind: 'voice',
  pitch: [52, 66, 48],
  formants: [520, 1250, 2100],
  focus: 10,
  mouth: [0.85, 1.15, 1],
  roughness: 0.1,
  seconds: 0.2,
  attack: 0.03,
};

/** Insects, frogs and early birds: heard all around, and never seen. */
export const smallLife: BankSource = {
  name: 'small-life',
  fidelity: 'middle',
  sounds: {
    cicadas: {
      ...BED,
      loop: 2,
      loudness: -39,
      layers: [
        {
          kind: 'noise',
          pitch: 5200,
          focus: 7,
          pulse: { rate: 95, depth: 0.8 },
          flutter: { rate: 1.2, depth: 3 },
        },
        {
          kind: 'noise',
          pitch: 3700,
          focus: 10,
          pulse: { rate: 9, depth: 0.75 },
          flutter: { rate: 1, depth: 4 },
          level: -4,
        },
      ],
    },
    crickets: {
      ...BED,
      loop: 4,
      loudness: -36,
      variety: 0.15,
      space: { level: -9, seconds: 0.6 },
      layers: [
        { ...cricket, repeat: { count: 8, every: 0.5, loose: 0.06 } },
        {
          ...cricket,
          pitch: 3650,
          at: 0.2,
          seconds: 0.19,
          level: -6,
          repeat: { count: 6, every: 0.667, loose: 0.1 },
        },
        {
          kind: 'noise',
          pitch: 2900,
          focus: 40,
          pulse: { rate: 44, depth: 0.8 },
          flutter: { rate: 2, depth: 6 },
          level: -15,
        },
        { kind: 'noise', pitch: 5600, focus: 9, pulse: { rate: 14, depth: 0.6 }, level: -17 },
      ],
    },
    frog: {
      ...CALL,
      takes: 2,
      loudness: -27,
      range: 70,
      detune: 4,
      layers: [
        { ...croak, take: 0, repeat: { count: 3, every: 0.3, loose: 0.08 } },
        {
          ...croak,
          take: 1,
          pitch: [95, 120],
          formants: [900, 1900, 2900],
          seconds: 0.08,
          attack: 0.01,
          repeat: { count: 6, every: 0.12, notes: [0, 3, null] },
        },
      ],
    },
    songbird: {
      ...CALL,
      takes: 4,
      loudness: -28,
      layers: [
        {
          ...whistle,
          take: 0,
          pitch: [2100, 3300, 3500, 2500],
          seconds: 0.15,
          repeat: { count: 3, every: 0.24, loose: 0.06, notes: [0, 0, -2] },
        },
        {
          ...whistle,
          take: 1,
          pitch: [4300, 2900],
          seconds: 0.045,
          attack: 0.008,
          repeat: { count: 10, every: 0.07, fade: 0.6, notes: [0, 0, 0, -0.5, -1, -1.5, -2, -3, -4, -5] },
        },
        { ...whistle, take: 2, pitch: [1750, 1900, 1880, 2700], seconds: 0.3, attack: 0.06 },
        {
          ...whistle,
          take: 2,
          pitch: [3000, 2700, 2200],
          vibrato: { rate: 27, semitones: 1.6 },
          at: 0.38,
          seconds: 0.36,
          decay: 8,
        },
        {
          ...whistle,
          take: 3,
          pitch: [2500, 3400, 2300, 2900],
          seconds: 0.09,
          repeat: { count: 6, every: 0.125, loose: 0.15, notes: [0, 4, -3, null, 2, -5] },
        },
      ],
    },
    hoot: {
      ...CALL,
      takes: 2,
      loudness: -29,
      range: 160,
      layers: [
        {
          ...whistle,
          take: 0,
          pitch: [400, 470, 455, 410],
          slope: 13,
          seconds: 0.24,
          attack: 0.05,
          repeat: { count: 3, every: 0.3, notes: [0, null, -1] },
        },
        {
          ...whistle,
          take: 1,
          pitch: [520, 760, 700],
          slope: 13,
          seconds: 0.1,
          attack: 0.025,
          repeat: { count: 6, every: 0.15, fade: 1.2, notes: [0, 0, -1, -2, -3, -4] },
        },
      ],
    },
    'sea-cry': {
      ...CALL,
      loudness: -29,
      range: 160,
      layers: [
        {
          kind: 'voice',
          pitch: [780, 1250, 1130, 1020, 760],
          formants: [1500, 2700, 3900],
          roughness: [0.1, 0.25],
          growl: [0, 0.35],
          breath: 0.1,
          seconds: 0.3,
          attack: 0.03,
          repeat: { count: 3, every: 0.38, loose: 0.08, fade: 2, notes: [0, -1, -2] },
        },
      ],
    },
  },
  ambience: [
    {
      sound: 'cicadas',
      volume: 1,
      gusts: 0.9,
      biomes: ['plains', 'badlands'],
      hours: [9, 19],
      weathers: ['clear', 'cloudy'],
    },
    {
      sound: 'cicadas',
      volume: 0.6,
      gusts: 0.9,
      biomes: ['forest', 'swamp'],
      hours: [10, 19],
      weathers: ['clear', 'cloudy'],
    },
    {
      sound: 'crickets',
      volume: 1,
      gusts: 0.4,
      biomes: ['plains', 'forest', 'swamp'],
      hours: [18.5, 5.5],
      weathers: DRY,
    },
    {
      sound: 'crickets',
      volume: 0.4,
      gusts: 0.6,
      biomes: ['beach', 'badlands'],
      hours: [19, 5],
      weathers: DRY,
    },
    { sound: 'frog', volume: 0.7, every: [3, 9], biomes: ['swamp'] },
    { sound: 'frog', volume: 1, every: [0.6, 2.5], biomes: ['swamp'], hours: [18, 6] },
    {
      sound: 'songbird',
      volume: 1,
      every: [0.8, 3],
      biomes: ['forest', 'plains', 'swamp'],
      hours: [4.5, 9],
      weathers: DRY,
    },
    { sound: 'songbird', volume: 0.8, every: [2, 7], biomes: ['forest'], hours: [6, 19.5], weathers: DRY },
    {
      sound: 'songbird',
      volume: 0.6,
      every: [5, 15],
      biomes: ['plains', 'swamp', 'beach'],
      hours: [6, 19],
      weathers: DRY,
    },
    { sound: 'hoot', volume: 1, every: [10, 30], biomes: ['forest', 'swamp'], hours: [18, 6], weathers: DRY },
    { sound: 'sea-cry', volume: 1, every: [9, 26], biomes: ['beach'], hours: [5, 20], weathers: DRY },
  ],
};
