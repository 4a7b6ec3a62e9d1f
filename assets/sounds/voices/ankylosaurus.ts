import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, tailSweep, thump } from './cries.ts';

const grunt: VoiceLayer = {
  kind: 'voice',
  pitch: [38, 62, 34],
  formants: [290, 520, 1250, 2000],
  focus: 9,
  mouth: [0.8, 1.25, 0.85],
  roughness: 0.45,
  growl: 0.3,
  breath: 0.12,
  seconds: 0.19,
  attack: 0.02,
  drive: 1.5,
};

/** A boar in a barrel: short, hollow, rattling grunts. */
export const ankylosaurus: BankSource = {
  name: 'ankylosaurus',
  fidelity: 'low',
  sounds: {
    'ankylosaurus-call': {
      takes: 2,
      loudness: -20,
      range: 120,
      priority: 4,
      detune: 2,
      caption: 'An ankylosaurus grunts',
      space: { level: -18, seconds: 0.6 },
      layers: [
        { ...grunt, take: 0, repeat: { count: 4, every: 0.27, loose: 0.15, notes: [0, 2, 0, -3] } },
        { ...grunt, take: 1, seconds: 0.6 },
        { ...grunt, take: 1, at: 0.72, seconds: 0.13, level: -2, repeat: { count: 2, every: 0.19 } },
      ],
    },
    'ankylosaurus-attack': {
      ...ATTACK,
      caption: 'A tail club swings',
      layers: [
        { ...grunt, pitch: [50, 95, 60], seconds: 0.34, drive: 3 },
        { ...tailSweep, level: -1 },
        { ...thump, level: 1 },
      ],
    },
    'ankylosaurus-hurt': {
      ...HURT,
      layers: [{ ...grunt, pitch: [110, 210, 130, 55], mouth: [1.3, 1.8, 1], seconds: 0.4, drive: 3 }],
    },
    'ankylosaurus-die': {
      ...DIE,
      caption: 'An ankylosaurus dies',
      layers: [
        { ...grunt, pitch: [120, 190, 110, 50], mouth: [1.4, 1.7, 1], seconds: 0.6, drive: 3 },
        { ...grunt, at: 0.66, level: -6, repeat: { count: 3, every: 0.28, fade: 4, notes: [0, -4, -9] } },
        { ...thump, at: 0.8 },
      ],
    },
  },
};
