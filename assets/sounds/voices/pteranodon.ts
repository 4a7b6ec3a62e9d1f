import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, tailSweep } from './cries.ts';

const screech: VoiceLayer = {
  kind: 'voice',
  pitch: [1050, 1500, 1380, 1180, 880],
  formants: [1500, 2800, 4100],
  focus: 4,
  roughness: [0.2, 0.45],
  growl: [0.2, 0.8],
  breath: 0.18,
  attack: 0.025,
  drive: 2.5,
};
const bill: VoiceLayer = { kind: 'voice', pitch: [13, 19], formants: [1050, 2250], focus: 12, attack: 0.02 };

/** A harsh, falling screech from above, and a clattering bill. */
export const pteranodon: BankSource = {
  name: 'pteranodon',
  fidelity: 'deep',
  sounds: {
    'pteranodon-call': {
      loudness: -19,
      range: 300,
      priority: 4,
      detune: 3,
      caption: 'A pteranodon screeches',
      space: { level: -12, seconds: 0.9 },
      layers: [
        { ...screech, seconds: 0.75, decay: 6 },
        {
          ...screech,
          at: 0.88,
          seconds: 0.16,
          level: -3,
          repeat: { count: 2, every: 0.22, notes: [-3, -5] },
        },
      ],
    },
    'pteranodon-attack': {
      ...ATTACK,
      loudness: -17,
      caption: 'A pteranodon swoops',
      layers: [
        { ...tailSweep, level: -4 },
        { ...screech, pitch: [1000, 1400, 1750], seconds: 0.48 },
        { ...snap, pitch: 1800, focus: 3, seconds: 0.04 },
      ],
    },
    'pteranodon-hurt': { ...HURT, layers: [{ ...screech, pitch: [1400, 1950, 1200], seconds: 0.24 }] },
    'pteranodon-die': {
      ...DIE,
      caption: 'A pteranodon dies',
      layers: [
        { ...screech, pitch: [1500, 1800, 1150, 750, 480], seconds: 0.7, decay: 13 },
        { ...bill, pitch: [20, 8], at: 0.6, seconds: 0.45, decay: 8, level: -13 },
      ],
    },
  },
};
