import type { BankSource, Layer } from '#common/space/sound-source.ts';

const drum: Layer = {
  kind: 'modes',
  pitch: [78, 52],
  ratios: [1, 1.6, 2.3],
  slope: 7,
  seconds: 0.6,
  decay: 40,
  drive: 1.5,
};
const bell: Layer = {
  kind: 'modes',
  pitch: 294,
  ratios: [1, 2, 3.01, 4.2, 5.4],
  slope: 5,
  damping: 14,
  seconds: 2.4,
  decay: 45,
};

function horn(at: number, seconds: number, pitch: number, level = -5): Layer {
  const formants = [420, 900, 1500];
  return {
    kind: 'voice',
    at,
    seconds,
    pitch: [pitch * 0.96, pitch, pitch, pitch],
    formants,
    focus: 6,
    breath: 0.08,
    attack: 0.15,
    swell: [0.8, 1, 0.9, 0],
    level,
  };
}

const everywhere = { range: 1000, priority: 9, variety: 0 };

/** Raids, the alphas and the gate. */
export const legends: BankSource = {
  name: 'legends',
  fidelity: 'deep',
  sounds: {
    'war-drums': {
      ...everywhere,
      loudness: -17,
      caption: 'Drums, and a horn',
      space: { level: -9, seconds: 2 },
      layers: [
        { ...drum, repeat: { count: 8, every: 0.3, notes: [0, null, 0, 3, 0, null, 3, -2] } },
        horn(0.6, 2.2, 110),
      ],
    },
    triumph: {
      ...everywhere,
      loudness: -18,
      caption: 'Horns of triumph',
      space: { level: -8, seconds: 2.2 },
      layers: [
        drum,
        horn(0, 0.5, 146.8),
        horn(0.4, 0.5, 220),
        horn(0.8, 2, 293.7),
        horn(0.8, 2, 185, -9),
        { ...drum, at: 0.8 },
      ],
    },
    'key-turns': {
      ...everywhere,
      loudness: -20,
      caption: 'A key turns in stone',
      space: { level: -8, seconds: 2 },
      layers: [
        { kind: 'noise', pitch: [260, 420], seconds: 0.5, pulse: { rate: 18, depth: 0.8 }, level: -6 },
        { ...drum, at: 0.45 },
        { ...bell, at: 0.45, level: -4 },
      ],
    },
    'gate-opens': {
      ...everywhere,
      loudness: -15,
      caption: 'The gate grinds open',
      space: { level: -7, seconds: 3.5 },
      layers: [
        { ...bell, at: 0.6, level: -6, repeat: { count: 3, every: 0.8, notes: [0, 4, 7] } },
        {
          kind: 'noise',
          at: 3,
          seconds: 6.2,
          pitch: [60, 95, 70],
          flutter: { rate: 11, depth: 5 },
          swell: [0.2, 1, 1, 0.6],
          level: -2,
        },
        {
          kind: 'grains',
          at: 3,
          seconds: 6,
          grain: 'crack',
          rate: 40,
          pitches: [200, 1400],
          ring: 8,
          spread: 20,
          level: -12,
        },
        { ...drum, at: 9, seconds: 1.4 },
        ...[73.4, 146.8, 220].map((pitch) => horn(9, 4, pitch, -8)),
        ...[98, 196, 246.9].map((pitch) => horn(12.4, 3.2, pitch, -8)),
        ...[73.4, 185, 220, 293.7].map((pitch) => horn(15.2, 6, pitch, -8)),
        {
          ...bell,
          pitch: 587.3,
          at: 9,
          level: -9,
          repeat: { count: 12, every: 0.8, notes: [0, 7, 4, 12, 9, 5, 12, 9, 7, 12, 16, 19] },
        },
      ],
    },
  },
};
