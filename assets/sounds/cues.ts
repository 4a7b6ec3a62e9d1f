import type { SoundSource } from '#common/space/sound-source.ts';
import { woodenKeys } from './instruments.ts';
import { knock, stick } from './materials.ts';

export const cues: Record<string, SoundSource> = {
  'ui-tap': {
    takes: 2,
    loudness: -34,
    range: 10,
    priority: 7,
    detune: 0.5,
    variety: 0.4,
    layers: [
      { ...stick, pitch: 620, slope: 5, seconds: 0.07 },
      { ...knock, level: -12 },
      { kind: 'noise', pitch: 260, seconds: 0.04, decay: 26, level: -8 },
    ],
  },
  chat: {
    loudness: -33,
    range: 10,
    priority: 7,
    detune: 0.3,
    variety: 0,
    layers: [{ ...woodenKeys, seconds: 0.25, repeat: { count: 2, every: 0.07, notes: [12, 16] } }],
  },
  ping: {
    loudness: -27,
    range: 10,
    priority: 8,
    detune: 0,
    variety: 0,
    layers: [{ ...woodenKeys, seconds: 0.5, repeat: { count: 2, every: 0.1, notes: [19, 24] } }],
    space: { level: -14, seconds: 0.5 },
  },
  refuse: {
    loudness: -27,
    range: 10,
    priority: 7,
    detune: 0.3,
    variety: 0,
    layers: [
      {
        ...stick,
        pitch: [235, 215],
        slope: 4,
        seconds: 0.17,
        repeat: { count: 2, every: 0.12, notes: [0, -3] },
      },
      { ...knock, pitch: 700, seconds: 0.035, level: -7, repeat: { count: 2, every: 0.12 } },
    ],
    space: { level: -20, seconds: 0.25 },
  },
};
