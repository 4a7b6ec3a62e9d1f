import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, thump } from './cries.ts';

const cluck: VoiceLayer = {
  kind: 'voice',
  pitch: [430, 700, 500],
  formants: [900, 1500],
  focus: 6,
  mouth: [0.7, 1.2, 0.8],
  roughness: 0.08,
  breath: 0.08,
  seconds: 0.07,
  attack: 0.006,
};
const trill: VoiceLayer = {
  kind: 'voice',
  pitch: [560, 820, 760, 600],
  formants: [900, 1600, 2700],
  roughness: 0.1,
  attack: 0.02,
  pulse: { rate: [21, 15], depth: 0.95 },
};

/** A giant fowl: clucks, and a gobbling trill. */
export const gallimimus: BankSource = {
  name: 'gallimimus',
  fidelity: 'deep',
  sounds: {
    'gallimimus-call': {
      takes: 2,
      loudness: -22,
      range: 130,
      priority: 4,
      detune: 2.5,
      caption: 'A gallimimus clucks',
      space: { level: -18, seconds: 0.5 },
      layers: [
        { ...cluck, take: 0, repeat: { count: 5, every: 0.16, loose: 0.15, notes: [0, 0, -1, null, 6] } },
        { ...cluck, take: 1 },
        { ...trill, take: 1, at: 0.14, seconds: 0.65 },
      ],
    },
    'gallimimus-attack': {
      ...ATTACK,
      loudness: -19,
      caption: 'A gallimimus kicks',
      layers: [
        { ...trill, pitch: [600, 980, 900], roughness: 0.35, seconds: 0.48, drive: 2 },
        { ...thump, pitch: [600, 200], seconds: 0.13 },
      ],
    },
    'gallimimus-hurt': {
      ...HURT,
      layers: [{ ...cluck, pitch: [650, 1050, 880, 560], roughness: 0.35, seconds: 0.25, drive: 2.5 }],
    },
    'gallimimus-die': {
      ...DIE,
      caption: 'A gallimimus dies',
      layers: [
        {
          ...trill,
          pitch: [850, 1000, 700, 420, 280],
          roughness: [0.2, 0.5],
          seconds: 0.85,
          decay: 14,
          drive: 2,
        },
        { ...thump, at: 0.65, seconds: 0.25, level: -5 },
      ],
    },
  },
};
