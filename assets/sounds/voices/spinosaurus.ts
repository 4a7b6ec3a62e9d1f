import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, thump } from './cries.ts';

const boom: VoiceLayer = {
  kind: 'voice',
  pitch: [30, 44, 40, 26],
  formants: [130, 330, 640],
  focus: 6,
  roughness: 0.3,
  attack: 0.1,
  flutter: { rate: 22, depth: 5 },
  drive: 2.5,
};
const hiss: VoiceLayer = {
  kind: 'voice',
  pitch: [240, 310, 200],
  formants: [1300, 2300, 3400],
  focus: 4,
  mouth: [0.8, 1.25, 0.9],
  roughness: 0.7,
  growl: 0.6,
  breath: 0.6,
  attack: 0.15,
  drive: 2,
};

/** A crocodile the size of a boat: a gargling boom under a long hiss. */
export const spinosaurus: BankSource = {
  name: 'spinosaurus',
  fidelity: 'deep',
  sounds: {
    'spinosaurus-call': {
      loudness: -13,
      range: 420,
      priority: 8,
      detune: 1.5,
      caption: 'A spinosaurus booms',
      space: { level: -13, seconds: 1 },
      layers: [
        { ...boom, seconds: 0.7, repeat: { count: 2, every: 0.8, notes: [0, 2] } },
        { ...hiss, at: 0.7, seconds: 1.1, level: -3 },
        {
          kind: 'grains',
          grain: 'bubble',
          rate: 70,
          pitches: [200, 800],
          ring: 12,
          seconds: 1.4,
          attack: 0.2,
          level: -8,
        },
      ],
    },
    'spinosaurus-attack': {
      ...ATTACK,
      loudness: -12,
      range: 200,
      caption: 'Long jaws clap shut',
      layers: [
        { ...boom, pitch: [38, 62], seconds: 0.6, attack: 0.04, level: -2 },
        { ...hiss, pitch: [230, 380, 450], seconds: 0.6 },
        { ...snap, level: 3 },
        { ...thump, seconds: 0.2 },
      ],
    },
    'spinosaurus-hurt': {
      ...HURT,
      loudness: -14,
      layers: [
        { ...hiss, pitch: [380, 480, 260], breath: 0.35, seconds: 0.42, attack: 0.02 },
        { ...boom, pitch: [64, 34], seconds: 0.48, attack: 0.02 },
      ],
    },
    'spinosaurus-die': {
      ...DIE,
      caption: 'A spinosaurus dies',
      loudness: -14,
      range: 300,
      layers: [
        { ...hiss, pitch: [400, 440, 260, 140], breath: [0.3, 0.8], seconds: 1, attack: 0.04, decay: 14 },
        { ...boom, pitch: [58, 40, 14], seconds: 1.35, decay: 10 },
        { ...thump, at: 0.9, level: 2 },
      ],
    },
  },
};
