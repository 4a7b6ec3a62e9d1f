import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap } from './cries.ts';

const hoot: VoiceLayer = {
  kind: 'voice',
  pitch: [430, 480, 760, 820],
  formants: [560, 1000],
  focus: 3,
  breath: 0.06,
  seconds: 0.3,
  attack: 0.06,
};
const hiss: VoiceLayer = {
  kind: 'voice',
  pitch: [700, 950],
  formants: [1900, 3200, 4700],
  focus: 3,
  roughness: 0.8,
  breath: 0.75,
  attack: 0.04,
  pulse: { rate: [26, 36], depth: 0.85, sharpness: 2 },
  drive: 2,
};

/** A sweet, rising hoot at a distance; a rattling hiss up close. */
export const dilophosaurus: BankSource = {
  name: 'dilophosaurus',
  fidelity: 'deep',
  sounds: {
    'dilophosaurus-call': {
      loudness: -20,
      range: 170,
      priority: 6,
      detune: 2,
      caption: 'A dilophosaurus hoots',
      space: { level: -13, seconds: 0.8 },
      layers: [
        { ...hoot, repeat: { count: 2, every: 0.4, notes: [0, 2] } },
        { ...hoot, pitch: [880, 800, 560], at: 0.8, seconds: 0.42, pulse: { rate: 24, depth: 0.7 } },
      ],
    },
    'dilophosaurus-attack': {
      ...ATTACK,
      caption: 'A dilophosaurus hisses',
      layers: [
        { ...hiss, seconds: 0.62, swell: [0.5, 0.8, 1] },
        {
          ...hoot,
          pitch: [600, 1150, 1250],
          roughness: 0.5,
          growl: 0.6,
          at: 0.2,
          seconds: 0.4,
          drive: 3,
          level: -4,
        },
        snap,
      ],
    },
    'dilophosaurus-hurt': {
      ...HURT,
      layers: [
        { ...hoot, pitch: [700, 1150, 620], roughness: 0.3, seconds: 0.24, attack: 0.015, drive: 2 },
        { ...hiss, at: 0.12, seconds: 0.24, decay: 12, level: -5 },
      ],
    },
    'dilophosaurus-die': {
      ...DIE,
      caption: 'A dilophosaurus dies',
      layers: [
        {
          ...hoot,
          pitch: [900, 1050, 700, 450, 300],
          roughness: [0.15, 0.5],
          seconds: 0.75,
          attack: 0.02,
          decay: 10,
          drive: 2,
        },
        { ...hiss, at: 0.5, seconds: 0.6, decay: 20, level: -7 },
      ],
    },
  },
};
