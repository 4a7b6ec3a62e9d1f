import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, tailSweep, thump } from './cries.ts';

const throat: VoiceLayer = {
  kind: 'voice',
  pitch: 80,
  formants: [210, 460, 900],
  focus: 5,
  roughness: 0.12,
  breath: 0.08,
  attack: 0.14,
  pulse: { rate: [8, 6], depth: 0.65 },
  drive: 1.3,
};

/** Slow, muffled lowing with the beak shut, and a throb in it. */
export const stegosaurus: BankSource = {
  name: 'stegosaurus',
  fidelity: 'low',
  sounds: {
    'stegosaurus-call': {
      takes: 2,
      loudness: -19,
      range: 180,
      priority: 4,
      detune: 1.5,
      caption: 'A stegosaurus lows',
      space: { level: -15, seconds: 0.9 },
      layers: [
        { ...throat, take: 0, pitch: [104, 112, 98, 84, 66], mouth: [0.9, 1.5, 1.3, 0.8], seconds: 1.6 },
        {
          ...throat,
          take: 1,
          pitch: [72, 88, 108],
          mouth: [0.8, 1.1, 1.6],
          seconds: 0.6,
          repeat: { count: 2, every: 0.72, notes: [0, -2] },
        },
      ],
    },
    'stegosaurus-attack': {
      ...ATTACK,
      caption: 'A spiked tail lashes',
      layers: [
        {
          ...throat,
          pitch: [85, 140, 115],
          mouth: [1.2, 2.2, 1.6],
          roughness: 0.4,
          seconds: 0.45,
          attack: 0.04,
          drive: 3,
        },
        { ...tailSweep, pitch: [200, 450, 1300, 500] },
        { ...snap, level: -5 },
      ],
    },
    'stegosaurus-hurt': {
      ...HURT,
      layers: [
        {
          ...throat,
          pitch: [125, 185, 150, 90],
          mouth: [1.5, 2.3, 1.2],
          roughness: 0.3,
          seconds: 0.5,
          attack: 0.02,
          drive: 2.5,
        },
      ],
    },
    'stegosaurus-die': {
      ...DIE,
      caption: 'A stegosaurus dies',
      layers: [
        {
          ...throat,
          pitch: [140, 165, 115, 75, 45],
          mouth: [1.8, 2.1, 1.2, 0.7],
          roughness: [0.15, 0.6],
          seconds: 1.4,
          decay: 12,
        },
        { ...thump, at: 1 },
      ],
    },
  },
};
