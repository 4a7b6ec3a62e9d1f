import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, thump } from './cries.ts';

const snarl: VoiceLayer = {
  kind: 'voice',
  pitch: [68, 96, 62],
  formants: [560, 1150, 1900, 2900],
  focus: 6,
  mouth: [0.8, 1.25, 0.9],
  roughness: 0.55,
  growl: 0.7,
  breath: 0.3,
  attack: 0.025,
  drive: 3,
};

/** A saw going through wood: hoarse, panting snarls, out and in. */
export const carnotaurus: BankSource = {
  name: 'carnotaurus',
  fidelity: 'deep',
  sounds: {
    'carnotaurus-call': {
      loudness: -15,
      range: 300,
      priority: 7,
      detune: 2,
      caption: 'A carnotaurus snarls',
      space: { level: -14, seconds: 0.9 },
      layers: [
        { ...snarl, seconds: 0.27, repeat: { count: 3, every: 0.48, notes: [0, 2, 4] } },
        {
          ...snarl,
          pitch: [150, 190],
          mouth: 1.5,
          breath: 0.7,
          at: 0.3,
          seconds: 0.15,
          level: -8,
          repeat: { count: 3, every: 0.48 },
        },
      ],
    },
    'carnotaurus-attack': {
      ...ATTACK,
      loudness: -13,
      caption: 'A carnotaurus lunges',
      layers: [
        { ...snarl, pitch: [80, 150, 230, 190], mouth: [0.9, 1.4, 1.3], seconds: 0.62, drive: 4.5 },
        { ...snap, level: 2 },
        { ...thump, seconds: 0.18, level: -2 },
      ],
    },
    'carnotaurus-hurt': {
      ...HURT,
      layers: [{ ...snarl, pitch: [190, 280, 170, 80], seconds: 0.4, decay: 6 }],
    },
    'carnotaurus-die': {
      ...DIE,
      caption: 'A carnotaurus dies',
      layers: [
        { ...snarl, pitch: [200, 250, 150, 80, 32], mouth: [1.2, 1.3, 0.9, 0.6], seconds: 1.2, decay: 15 },
        { ...thump, at: 0.85 },
      ],
    },
  },
};
