import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, thump } from '../sounds/cries.ts';

export const title = 'Parasaurolophus';

export const life: Life = {
  health: 260,
  body: {
    front: 3.8,
    back: 2.8,
    radius: 0.8,
    height: 3.8,
    capsules: [
      { from: [-1, 2.5], to: [1.5, 2.2], radius: 0.9 },
      { from: [2.3, 2.5], to: [3.4, 3.3], radius: 0.45, harm: 2 },
      { from: [-4.2, 2.4], to: [-1.6, 2.6], radius: 0.4 },
      { from: [0, 0.6], to: [0, 2], radius: 0.75 },
    ],
  },
  motion: { walk: 1.6, run: 7, turnRate: 90, easeSeconds: 0.8, slope: 34, wade: 1.8 },
  senses: { sight: 34, fieldOfView: 240, nightSight: 0.4, hearing: 44, smell: 24 },
  attack: null,
  behaviours: [
    { name: 'flee', distance: 10, scatter: 10, runSeconds: 6, restSeconds: 5 },
    { name: 'sleep', from: 21.5, to: 4.5 },
    { name: 'drink', everySeconds: 240 },
    { name: 'herd', spacing: 7.5 },
    { name: 'graze', share: 0.65 },
    { name: 'roam' },
  ],
  range: {
    abundance: 11,
    biomes: { beach: 0.3, plains: 0.6, forest: 0.45, swamp: 1 },
    group: [4, 8],
    radius: 80,
    startDistance: 0,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 10, hide: 7, bone: 4, sinew: 5 },
  sounds: {
    call: 'parasaurolophus-call',
    attack: 'parasaurolophus-attack',
    hurt: 'parasaurolophus-hurt',
    die: 'parasaurolophus-die',
    step: 'step-heavy',
  },
};

const BILL = '#6a5a40';

export const figure: FigureSource = {
  cell: 0.026,
  skin: {
    back: '#4a3c50',
    flank: '#c8a458',
    belly: '#f0e4c0',
    marks: '#3a2c3c',
    stripesPerMetre: 1.7,
    spots: 0.35,
    grain: 0.085,
    sockHeight: 1.2,
  },
  spine: [
    [0, 2.3, -5, 0.035, 0.05],
    [0, 2.3, -4.1, 0.1, 0.19, 'tail4'],
    [0, 2.45, -3.1, 0.19, 0.36, 'tail3'],
    [0, 2.62, -2.1, 0.3, 0.55, 'tail2'],
    [0, 2.66, -1.2, 0.43, 0.72, 'tail1'],
    [0, 2.58, -0.5, 0.52, 0.84, 'hips'],
    [0, 2.32, 0.4, 0.64, 0.92, 'spine'],
    [0, 2.1, 1.25, 0.52, 0.68, 'chest'],
    [0, 2.22, 1.95, 0.31, 0.42, 'neck1'],
    [0, 2.68, 2.4, 0.23, 0.31, 'neck2'],
    [0, 3.22, 2.62, 0.19, 0.23, 'head'],
    [0, 3.3, 2.72, 0.17, 0.2],
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.12,
      nails: 0.27,
      stations: [
        [0.44, 2.5, -0.5, 0.3, 0.62, 'thigh'],
        [0.58, 1.95, -0.28, 0.34, 0.58],
        [0.62, 1.4, -0.02, 0.23, 0.29, 'shin'],
        [0.6, 1.02, -0.4, 0.2, 0.27],
        [0.58, 0.55, -0.68, 0.135, 0.16, 'foot'],
        [0.59, 0.14, -0.5, 0.23, 0.25],
      ],
    },
    {
      from: 'chest',
      blend: 0.1,
      nails: 0.14,
      stations: [
        [0.4, 1.95, 1.45, 0.18, 0.3, 'arm'],
        [0.52, 1.5, 1.26, 0.17, 0.22],
        [0.54, 1.15, 1.1, 0.125, 0.145, 'forearm'],
        [0.5, 0.8, 1.27, 0.11, 0.13],
        [0.46, 0.38, 1.42, 0.08, 0.09, 'hand'],
        [0.46, 0.09, 1.48, 0.12, 0.13],
      ],
    },
  ],
  head: {
    at: [0, 3.25, 2.62],
    scale: 0.66,
    pitch: -20,
    hinge: [0, -0.16, 0.22],
    skull: [
      {
        kind: 'profile',
        round: 0.2,
        lean: 0.4,
        blend: 0.15,
        side: [
          [-0.05, -0.1],
          [0, 0.42],
          [0.45, 0.52],
          [0.9, 0.36],
          [1.35, 0.14],
          [1.8, 0.02],
          [1.86, -0.19],
          [1.3, -0.18],
          [0.7, -0.17],
          [0.25, -0.26],
        ],
        top: [
          [0, 0.35],
          [0.45, 0.39],
          [1.1, 0.22],
          [1.55, 0.29],
          [1.9, 0.24],
        ],
      },
      {
        kind: 'sweep',
        blend: 0.1,
        colour: '#c8402c',
        stations: [
          [0, 0.12, 1.25, 0.09, 0.09],
          [0, 0.44, 0.6, 0.13, 0.16],
          [0, 0.72, -0.2, 0.115, 0.16],
          [0, 0.82, -1, 0.105, 0.15],
          [0, 0.68, -1.7, 0.11, 0.16],
        ],
      },
      { kind: 'paint', at: [0, 0.7, -1.7], radii: [0.4, 0.4, 0.36], colour: '#f0c860', softness: 2 },
      { kind: 'lump', at: [0.27, -0.03, 0.5], radii: [0.14, 0.17, 0.3], blend: 0.1 },
      {
        kind: 'hollow',
        at: [0.4, 0.23, 0.48],
        radii: [0.08, 0.11, 0.14],
        blend: 0.06,
        colour: '#2a2030',
        softness: 0.5,
      },
      { kind: 'paint', at: [0, -0.1, 1.85], radii: [0.6, 0.5, 0.38], colour: BILL },
      {
        kind: 'hollow',
        at: [0.19, 0.06, 1.38],
        radii: [0.06, 0.045, 0.13],
        blend: 0.04,
        colour: '#2a2030',
        pitch: -20,
        softness: 0.4,
      },
    ],
    pieces: [
      {
        bone: 'jaw',
        share: 0.05,
        shapes: [
          {
            kind: 'profile',
            round: 0.13,
            lean: -0.4,
            widestAt: -0.2,
            side: [
              [0.1, -0.12],
              [1.76, -0.14],
              [1.72, -0.31],
              [1.2, -0.36],
              [0.55, -0.54],
              [0.05, -0.44],
            ],
            top: [
              [0, 0.3],
              [0.45, 0.35],
              [1.1, 0.2],
              [1.55, 0.25],
              [1.8, 0.2],
            ],
          },
          { kind: 'paint', at: [0, -0.2, 1.8], radii: [0.6, 0.5, 0.33], colour: BILL },
          { kind: 'paint', at: [0, -0.12, 0.9], radii: [0.12, 0.06, 0.55], colour: '#8e2f35', softness: 0.5 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.23, 0.48],
        gaze: [1, 0.08, 0.3],
        radius: 0.1,
        iris: '#b87828',
        white: '#201008',
        pupil: 'round',
        scowl: -0.1,
        droop: 0.22,
      },
    ],
  },
  parts: [
    {
      kind: 'ridge',
      from: 0.06,
      to: 0.92,
      spacing: 0.24,
      radius: 0.12,
      height: 1.3,
      rake: 0.2,
      flatten: 0.3,
      colours: ['#3a2c3c', '#b8482c'],
    },
  ],
  motion: {
    kind: 'beast',
    heft: 0.55,
    gape: 22,
    attack: 'stomp',
    feedHeight: 0.15,
    walk: { speed: 1.6, stride: 2.2, contact: 0.64, lift: 0.24 },
    run: { speed: 7, stride: 4.8, contact: 0.32, lift: 0.45 },
  },
};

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
export const voice: BankSource = {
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
