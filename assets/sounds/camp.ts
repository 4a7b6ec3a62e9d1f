import type { BankSource, Layer } from '#common/space/sound-source.ts';

const crackle: Layer = {
  kind: 'grains',
  grain: 'crack',
  rate: 45,
  pitches: [1500, 9000],
  ring: 10,
  spread: 26,
};

const bubbles: Layer = { kind: 'grains', grain: 'bubble', rate: 50, pitches: [300, 900], ring: 14 };

export const camp: BankSource = {
  name: 'camp',
  fidelity: 'bright',
  sounds: {
    fire: {
      loop: 4,
      loudness: -27,
      range: 30,
      priority: 3,
      layers: [
        { kind: 'noise', pitch: 130, flutter: { rate: 9, depth: 5 }, level: -8 },
        { kind: 'noise', pitch: [420, 560, 380, 610, 420], flutter: { rate: 14, depth: 6 }, level: -14 },
        { kind: 'noise', pitch: 4500, flutter: { rate: 3, depth: 5 }, level: -25 },
        { ...crackle, flutter: { rate: 2.5, depth: 5 }, level: -5 },
        { ...crackle, rate: 4, pitches: [700, 3000], ring: 22, spread: 12, level: -4 },
        {
          ...crackle,
          rate: [320, 40],
          seconds: 0.12,
          decay: 14,
          at: 0.4,
          level: -6,
          repeat: { count: 3, every: 1.3, loose: 0.4 },
        },
      ],
    },
    drink: {
      loudness: -28,
      range: 15,
      priority: 5,
      caption: 'Drinking',
      layers: [
        { ...bubbles, pitches: [220, 520], seconds: 0.12, repeat: { count: 3, every: 0.3 } },
        {
          kind: 'noise',
          pitch: [900, 1600, 700],
          focus: 1.5,
          seconds: 0.25,
          attack: 0.05,
          decay: 20,
          level: -12,
        },
      ],
    },
    plop: {
      takes: 2,
      loudness: -27,
      range: 35,
      priority: 5,
      layers: [
        { ...bubbles, pitches: [450, 1100], seconds: 0.1 },
        { kind: 'noise', pitch: [2400, 1400], seconds: 0.16, decay: 28, level: -12 },
      ],
    },
    sizzle: {
      loudness: -27,
      range: 22,
      priority: 4,
      caption: 'Meat sizzles',
      layers: [
        {
          kind: 'noise',
          pitch: [3800, 6000, 5500],
          focus: 0.9,
          seconds: 1.4,
          attack: 0.04,
          decay: 18,
          flutter: { rate: 40, depth: 3 },
          level: -3,
        },
        {
          ...crackle,
          rate: [900, 400, 120],
          pitches: [2200, 9500],
          spread: 20,
          seconds: 1.5,
          attack: 0.02,
          decay: 12,
        },
        {
          kind: 'grains',
          grain: 'bubble',
          rate: 60,
          pitches: [1200, 4000],
          ring: 9,
          seconds: 1.3,
          decay: 10,
          level: -10,
        },
      ],
    },
  },
};
