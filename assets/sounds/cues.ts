import type { SoundSource } from '#common/space/sound-source.ts';
import { drum, woodenKeys } from './instruments.ts';

export const cues: Record<string, SoundSource> = {
  goal: {
    loudness: -23,
    range: 10,
    priority: 9,
    detune: 0,
    variety: 0,
    space: { level: -10, seconds: 1.1 },
    layers: [
      { ...woodenKeys, seconds: 1, repeat: { count: 4, every: 0.11, notes: [0, 7, 12, 19] } },
      { kind: 'noise', pitch: 1800, seconds: 0.02, decay: 26, level: -17, repeat: { count: 4, every: 0.11 } },
      { ...drum, level: -3 },
      {
        kind: 'grains',
        grain: 'crack',
        rate: 900,
        pitches: [4000, 9000],
        ring: 12,
        at: 0.2,
        seconds: 0.6,
        attack: 0.14,
        decay: 22,
        level: -21,
      },
    ],
  },
};
