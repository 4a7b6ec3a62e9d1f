import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap } from './cries.ts';

const song: VoiceLayer = {
  kind: 'voice',
  pitch: [860, 560, 400, 290, 230],
  formants: [420, 900],
  focus: 2,
  attack: 0.06,
  pulse: { rate: [16, 7], depth: 0.45 },
};
const blow: VoiceLayer = {
  kind: 'voice',
  pitch: 90,
  formants: [600, 1400, 2400],
  focus: 2,
  mouth: [1.3, 0.7],
  breath: 1,
  seconds: 0.35,
  attack: 0.02,
  decay: 18,
};

/** A seal's song under ice: a puff of breath, then long, clean, falling whistles. */
export const plesiosaur: BankSource = {
  name: 'plesiosaur',
  fidelity: 'low',
  sounds: {
    'plesiosaur-call': {
      loudness: -20,
      range: 260,
      priority: 5,
      detune: 3,
      caption: 'A plesiosaur wails',
      space: { level: -7, seconds: 1.5 },
      layers: [
        { ...blow, level: -6 },
        { ...song, at: 0.3, seconds: 1.1, repeat: { count: 2, every: 0.6, fade: 3, notes: [0, -5] } },
      ],
    },
    'plesiosaur-attack': {
      ...ATTACK,
      caption: 'A plesiosaur strikes',
      layers: [
        { ...song, pitch: [300, 480, 900], roughness: 0.4, growl: 0.6, seconds: 0.58, drive: 3 },
        { ...blow, at: 0.25, level: -4 },
        snap,
      ],
    },
    'plesiosaur-hurt': {
      ...HURT,
      layers: [{ ...song, pitch: [700, 1150, 520], roughness: 0.25, seconds: 0.38, attack: 0.015, drive: 2 }],
    },
    'plesiosaur-die': {
      ...DIE,
      caption: 'A plesiosaur dies',
      layers: [
        { ...song, pitch: [950, 1100, 600, 320, 150], roughness: [0.1, 0.4], seconds: 1.2, decay: 12 },
        {
          kind: 'grains',
          grain: 'bubble',
          rate: 60,
          pitches: [220, 1100],
          ring: 22,
          at: 0.7,
          seconds: 0.8,
          attack: 0.15,
          decay: 10,
          level: -5,
        },
      ],
    },
  },
};
