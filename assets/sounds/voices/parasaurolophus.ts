import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, thump } from './cries.ts';

const crest: VoiceLayer = {
  kind: 'voice',
  pitch: [196, 220, 220, 220, 208],
  formants: [660, 1100, 1540, 2000],
  focus: 7,
  roughness: 0.02,
  breath: 0.04,
  attack: 0.04,
  drive: 2.2,
};

/** The crest is a trombone: brassy, level notes that leap between its harmonics. */
export const parasaurolophus: BankSource = {
  name: 'parasaurolophus',
  fidelity: 'low',
  sounds: {
    'parasaurolophus-call': {
      takes: 2,
      loudness: -17,
      range: 380,
      priority: 5,
      detune: 2,
      variety: 0.25,
      caption: 'A parasaurolophus trumpets',
      space: { level: -10, seconds: 1.3 },
      layers: [
        { ...crest, take: 0, seconds: 0.45 },
        { ...crest, take: 0, pitch: [300, 330, 330, 330, 312], at: 0.42, seconds: 0.95, decay: 4 },
        { ...crest, take: 1, seconds: 0.24, repeat: { count: 4, every: 0.3, notes: [7, 7, 12, 7] } },
      ],
    },
    'parasaurolophus-attack': {
      ...ATTACK,
      caption: 'A parasaurolophus stamps',
      layers: [{ ...crest, pitch: [220, 330, 440, 420], roughness: 0.15, seconds: 0.52, level: -2 }, thump],
    },
    'parasaurolophus-hurt': {
      ...HURT,
      layers: [
        {
          ...crest,
          pitch: [330, 520, 490, 300],
          roughness: [0.05, 0.3],
          seconds: 0.4,
          attack: 0.015,
          decay: 6,
        },
      ],
    },
    'parasaurolophus-die': {
      ...DIE,
      caption: 'A parasaurolophus dies',
      layers: [
        {
          ...crest,
          pitch: [350, 330, 290],
          roughness: 0.15,
          seconds: 0.42,
          repeat: { count: 3, every: 0.36, fade: 5, notes: [3, -3, -10] },
        },
        { ...thump, at: 0.9 },
      ],
    },
  },
};
