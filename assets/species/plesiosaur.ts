import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap } from '../sounds/cries.ts';

export const title = 'Plesiosaur';

export const life: Life = {
  health: 420,
  body: {
    front: 5.2,
    back: 2.6,
    radius: 1.1,
    height: 3.4,
    capsules: [
      { from: [-1.4, 0.9], to: [1, 0.9], radius: 1, harm: 0.7 },
      { from: [2, 1.3], to: [4.7, 3.1], radius: 0.45, harm: 1.8 },
    ],
  },
  motion: { walk: 2, run: 6, turnRate: 60, easeSeconds: 1.2, slope: 70, wade: 16, draught: 1.2 },
  senses: { sight: 34, fieldOfView: 220, nightSight: 0.6, hearing: 46, smell: 0 },
  attack: { damage: 20, reach: 1.7, height: 3, lunge: 2.5, push: 3, restSeconds: 2.2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.35 },
    { name: 'hunt', distance: 24, seconds: 14, preyHeight: 0, hungerSeconds: 3600 },
    { name: 'herd', spacing: 12 },
    { name: 'graze', share: 0.2 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.9,
    biomes: { beach: 1, plains: 1, forest: 1, swamp: 1 },
    group: [1, 3],
    radius: 110,
    startDistance: 350,
    opening: null,
  },
  harvest: { 'raw-meat': 14, hide: 8, bone: 6, sinew: 4, 'prime-meat': 3 },
  sounds: {
    call: 'plesiosaur-call',
    attack: 'plesiosaur-attack',
    hurt: 'plesiosaur-hurt',
    die: 'plesiosaur-die',
    step: 'step-light',
  },
};

const MOUTH = '#8e2f35';

/** Its origin is under its belly. */
export const figure: FigureSource = {
  cell: 0.022,
  skin: {
    back: '#1c3850',
    flank: '#54849c',
    belly: '#e0e4d8',
    marks: '#14283c',
    stripesPerMetre: 0,
    spots: 1,
    grain: 0.07,
    sockHeight: 0.01,
  },
  spine: [
    [0, 0.9, -3.2, 0.04, 0.07],
    [0, 0.86, -2.5, 0.16, 0.21, 'tail2'],
    [0, 0.86, -1.6, 0.48, 0.43, 'tail1'],
    [0, 0.85, -0.8, 0.82, 0.66, 'hips'],
    [0, 0.84, 0.1, 1, 0.78, 'spine'],
    [0, 0.9, 1, 0.82, 0.64, 'chest'],
    [0, 1.12, 1.85, 0.42, 0.42, 'neck1'],
    [0, 1.58, 2.55, 0.28, 0.3, 'neck2'],
    [0, 2.2, 3, 0.21, 0.23, 'neck3'],
    [0, 2.8, 3.36, 0.17, 0.185, 'neck4'],
    [0, 3.14, 3.88, 0.155, 0.16, 'head'],
    [0, 3.15, 4, 0.145, 0.15],
  ],
  bones: [
    ['thigh', 'hips', [0.62, 0.66, -1.05]],
    ['shin', 'thigh', [1.35, 0.58, -1.35]],
    ['arm', 'chest', [0.68, 0.66, 0.95]],
    ['forearm', 'arm', [1.5, 0.58, 0.75]],
  ],
  shapes: [
    { kind: 'lump', bone: 'arm', at: [1.1, 0.62, 0.9], radii: [0.62, 0.14, 0.3], blend: 0.14 },
    { kind: 'lump', bone: 'forearm', at: [1.72, 0.58, 0.7], radii: [0.56, 0.09, 0.36], blend: 0.1 },
    { kind: 'lump', bone: 'forearm', at: [2.2, 0.58, 0.48], radii: [0.45, 0.06, 0.2], blend: 0.1 },
    { kind: 'lump', bone: 'thigh', at: [1, 0.62, -1.15], radii: [0.55, 0.13, 0.28], blend: 0.14 },
    { kind: 'lump', bone: 'shin', at: [1.52, 0.58, -1.4], radii: [0.5, 0.085, 0.32], blend: 0.1 },
    { kind: 'lump', bone: 'shin', at: [1.92, 0.58, -1.62], radii: [0.38, 0.06, 0.18], blend: 0.1 },

    {
      kind: 'paint',
      at: [2.2, 0.85, -0.3],
      radii: [1.3, 0.28, 3],
      colour: '#284c68',
      softness: 2,
      opacity: 0.9,
    },
  ],
  head: {
    at: [0, 3.13, 3.86],
    scale: 0.52,
    pitch: -10,
    hinge: [0, -0.1, 0.2],
    skull: [
      {
        kind: 'profile',
        round: 0.2,
        lean: 0.55,
        blend: 0.16,
        side: [
          [-0.05, -0.05],
          [0, 0.34],
          [0.45, 0.44],
          [0.9, 0.34],
          [1.45, 0.18],
          [1.78, 0.08],
          [1.8, -0.12],
          [1.3, -0.12],
          [0.7, -0.09],
          [0.25, -0.2],
        ],
        top: [
          [0, 0.36],
          [0.5, 0.44],
          [1, 0.32],
          [1.5, 0.24],
          [1.85, 0.15],
        ],
      },
      { kind: 'lump', at: [0.22, 0.31, 0.7], radii: [0.14, 0.1, 0.22], blend: 0.06 },
      {
        kind: 'hollow',
        at: [0.38, 0.2, 0.72],
        radii: [0.08, 0.11, 0.14],
        blend: 0.05,
        colour: '#0c1820',
        softness: 0.5,
      },
      { kind: 'paint', at: [0, -0.14, 1], radii: [0.15, 0.08, 0.65], colour: MOUTH, softness: 0.5 },
    ],
    pieces: [
      {
        bone: 'jaw',
        share: 0.05,
        shapes: [
          {
            kind: 'profile',
            round: 0.12,
            lean: -0.4,
            widestAt: -0.18,
            side: [
              [0, -0.06],
              [1.72, -0.09],
              [1.68, -0.27],
              [1.1, -0.33],
              [0.45, -0.44],
              [0.05, -0.36],
            ],
            top: [
              [0, 0.32],
              [0.5, 0.39],
              [1, 0.28],
              [1.5, 0.21],
              [1.75, 0.13],
            ],
          },
          { kind: 'paint', at: [0, -0.07, 0.95], radii: [0.16, 0.07, 0.62], colour: MOUTH, softness: 0.5 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.2, 0.72],
        gaze: [1, 0.2, 0.35],
        radius: 0.1,
        iris: '#c8d060',
        white: '#201008',
        pupil: 'round',
        scowl: 0.3,
        droop: 0.25,
      },
      {
        kind: 'teeth',
        bone: 'head',
        count: 9,
        length: 0.17,
        gum: [
          [0.08, -0.09, 1.74],
          [0.22, -0.1, 1.5],
          [0.32, -0.08, 0.9],
        ],
      },
      {
        kind: 'teeth',
        bone: 'jaw',
        count: 7,
        length: 0.13,
        gum: [
          [0.06, -0.12, 1.65],
          [0.18, -0.12, 1.42],
          [0.25, -0.11, 1],
        ],
      },
    ],
  },
  parts: [
    {
      kind: 'ridge',
      from: 0.18,
      to: 0.95,
      spacing: 0.3,
      radius: 0.13,
      height: 1,
      rake: 0.9,
      flatten: 0.3,
      colours: ['#14283c', '#58b0b0'],
    },
  ],
  motion: {
    kind: 'beast',
    element: 'water',
    heft: 0.6,
    gape: 40,
    attack: 'bite',
    keelsOver: true,
    feedHeight: 1,
    walk: { speed: 2, stride: 5, contact: 0, lift: 0 },
    run: { speed: 6, stride: 8, contact: 0, lift: 0 },
  },
};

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
export const voice: BankSource = {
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
