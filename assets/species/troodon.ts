// It has the raptor's frame, bleached by life in the caves.
import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap } from '../sounds/cries.ts';
import * as raptor from './raptor.ts';

export const title = 'Cave troodon';

export const life: Life = {
  ...raptor.life,
  health: 45,
  motion: { ...raptor.life.motion, run: 6 },
  senses: { sight: 16, fieldOfView: 200, nightSight: 1, hearing: 40, smell: 20 },
  attack: { damage: 7, reach: 0.9, height: 1.7, lunge: 3, push: 2, restSeconds: 2.2 },
  behaviours: [
    { name: 'avoid-fire', distance: 4 },
    { name: 'hunt', distance: 16, seconds: 20, preyHeight: 2, hungerSeconds: 300 },
    { name: 'herd', spacing: 3 },
    { name: 'graze', share: 0.4 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0,
    biomes: {},
    group: [2, 2],
    radius: 30,
    startDistance: 0,
    den: 'cave',
    opening: null,
  },
  harvest: { 'raw-meat': 2, hide: 1, bone: 3 },
  sounds: {
    call: 'troodon-call',
    attack: 'troodon-attack',
    hurt: 'troodon-hurt',
    die: 'troodon-die',
    step: 'step-light',
  },
};

type Part = FigureSource['parts'][number];

function bleached(part: Part): Part {
  if (part.kind === 'eye')
    return { ...part, radius: part.radius * 1.5, iris: '#b0fff0', white: '#48c8c0', scowl: 0.15 };
  return part.kind === 'horn' && part.finish === 'feather'
    ? { ...part, colours: ['#c8c0d8', '#8848c8'] }
    : part;
}

export const figure: FigureSource = {
  ...raptor.figure,
  skin: {
    ...raptor.figure.skin,
    back: '#a8a4c0',
    flank: '#e4e0ec',
    belly: '#f8e4e4',
    marks: '#7c74a8',
    stripesPerMetre: 6,
    spots: 0.8,
  },
  head: { ...raptor.figure.head, parts: raptor.figure.head.parts.map(bleached) },
  parts: raptor.figure.parts.map(bleached),
};

const chirp: VoiceLayer = {
  kind: 'voice',
  pitch: [1100, 1700, 1300],
  formants: [1500, 3000],
  focus: 4,
  breath: 0.15,
  seconds: 0.09,
  attack: 0.008,
};
const screech: VoiceLayer = {
  ...chirp,
  pitch: [900, 1500, 1400, 800],
  roughness: 0.6,
  breath: 0.5,
  seconds: 0.45,
  drive: 2,
};

/** It finds its way by quick chirps, which ring in the rock, and ends on a low coo. */
export const voice: BankSource = {
  name: 'troodon',
  fidelity: 'deep',
  sounds: {
    'troodon-call': {
      loudness: -22,
      range: 70,
      priority: 6,
      detune: 2,
      caption: 'Something chirps in the dark',
      space: { level: -8, seconds: 1.2 },
      layers: [
        {
          ...chirp,
          pitch: [2300, 3100, 2600],
          formants: [2800, 4200],
          repeat: { count: 5, every: 0.15, notes: [0, 0, 2, 3, -2] },
        },
        { ...chirp, pitch: [230, 190], formants: [260, 480], at: 0.8, seconds: 0.35, attack: 0.05 },
      ],
    },
    'troodon-attack': { ...ATTACK, caption: 'A troodon screeches', layers: [{ ...screech, at: 0.15 }, snap] },
    'troodon-hurt': { ...HURT, layers: [{ ...screech, seconds: 0.22 }] },
    'troodon-die': {
      ...DIE,
      caption: 'A troodon dies',
      layers: [{ ...screech, pitch: [1400, 1200, 700, 400], seconds: 0.8, decay: 10 }],
    },
  },
};
