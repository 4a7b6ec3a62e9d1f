import type { Layer, SoundSource } from '#common/space/sound-source.ts';

/** A grown person's open vowel, as in "uh". */
const throat: Layer = { kind: 'voice', pitch: 150, formants: [620, 1180, 2500, 3500], focus: 6 };

export const hunter: Record<string, SoundSource> = {
  'hunter-hurt': {
    takes: 3,
    loudness: -20,
    range: 45,
    priority: 9,
    caption: 'A hunter cries out',
    layers: [
      {
        ...throat,
        pitch: [170, 205, 165, 115],
        mouth: [0.9, 1.12, 1, 0.75],
        breath: [0.35, 0.15, 0.25, 0.6],
        roughness: [0.5, 0.2, 0.3, 0.7],
        seconds: 0.24,
        attack: 0.012,
        decay: 10,
        drive: 1.2,
      },
      { ...throat, breath: 1, mouth: [1, 0.8], at: 0.15, seconds: 0.2, attack: 0.04, decay: 18, level: -15 },
    ],
  },
  'hunter-die': {
    loudness: -19,
    range: 70,
    priority: 10,
    caption: 'A hunter falls',
    layers: [
      {
        ...throat,
        pitch: [190, 245, 215, 165, 120, 82],
        mouth: [1, 1.25, 1.2, 1, 0.85, 0.7],
        breath: [0.25, 0.15, 0.3, 0.7],
        roughness: [0.4, 0.2, 0.35, 0.9],
        growl: [0, 0, 0.2, 0.7],
        seconds: 0.85,
        attack: 0.02,
        decay: 14,
        drive: 1.3,
      },
      {
        kind: 'noise',
        pitch: [280, 110],
        at: 0.75,
        seconds: 0.2,
        attack: 0.006,
        decay: 32,
        level: -2,
        repeat: { count: 2, every: 0.16, fade: 6 },
      },
      { ...throat, breath: 1, mouth: [0.9, 0.7], at: 0.8, seconds: 0.5, attack: 0.1, decay: 16, level: -19 },
    ],
    space: { level: -20, seconds: 0.7 },
  },
};
