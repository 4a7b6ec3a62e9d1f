import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, tailSweep, thump } from '../sounds/cries.ts';

export const title = 'Ankylosaurus';

export const life: Life = {
  health: 1100,
  body: {
    front: 3,
    back: 2.8,
    radius: 1.3,
    height: 2.1,
    capsules: [
      { from: [-0.7, 1.15], to: [1.1, 1.1], radius: 1.2, harm: 0.35 },
      { from: [2, 1.05], to: [2.6, 0.95], radius: 0.5, harm: 1.6 },
      { from: [-3.9, 1.15], to: [-1.8, 1.3], radius: 0.4, harm: 0.35 },
    ],
  },
  motion: { walk: 0.9, run: 3.2, turnRate: 80, easeSeconds: 0.9, slope: 36, wade: 0.7 },
  senses: { sight: 16, fieldOfView: 200, nightSight: 0.7, hearing: 18, smell: 28 },
  attack: { damage: 38, reach: 2.2, height: 2, lunge: 1.5, push: 12, restSeconds: 2.4 },
  behaviours: [
    { name: 'defend', warnDistance: 4, chargeDistance: 1.5, seconds: 6 },
    { name: 'sleep', from: 10.5, to: 15.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'graze', share: 0.7 },
    { name: 'roam' },
  ],
  range: {
    abundance: 2,
    biomes: { plains: 0.3, forest: 0.4, badlands: 1, volcano: 0.6 },
    group: [1, 1],
    radius: 60,
    startDistance: 0,
    opening: null,
  },
  track: 'pad',
  harvest: { 'raw-meat': 10, hide: 10, bone: 14, sinew: 3, horn: 8, 'prime-meat': 2 },
  sounds: {
    call: 'ankylosaurus-call',
    attack: 'ankylosaurus-attack',
    hurt: 'ankylosaurus-hurt',
    die: 'ankylosaurus-die',
    step: 'step-heavy',
  },
};

const BEAK = '#40362c';
const BONE = ['#6a5038', '#ecdcb0'] as const;
const ARMOUR = {
  kind: 'ridge',
  from: 0.3,
  to: 0.94,
  spacing: 0.46,
  radius: 0.19,
  height: 1.35,
  rake: 0.45,
  flatten: 0.8,
  colours: BONE,
  lastLevel: 1,
} as const;

export const figure: FigureSource = {
  cell: 0.026,
  skin: {
    back: '#40302c',
    flank: '#96684c',
    belly: '#d0b488',
    marks: '#2c2020',
    stripesPerMetre: 2.2,
    spots: 0,
    grain: 0.14,
    sockHeight: 0.7,
  },
  spine: [
    [0, 1.2, -3.9, 0.1, 0.1],
    [0, 1.2, -3.1, 0.13, 0.13, 'tail4'],
    [0, 1.26, -2.4, 0.24, 0.22, 'tail3'],
    [0, 1.36, -1.75, 0.45, 0.36, 'tail2'],
    [0, 1.42, -1.2, 0.78, 0.52, 'tail1'],
    [0, 1.38, -0.6, 1.08, 0.66, 'hips'],
    [0, 1.3, 0.2, 1.2, 0.74, 'spine'],
    [0, 1.2, 1, 0.96, 0.62, 'chest'],
    [0, 1.1, 1.65, 0.54, 0.42, 'neck1'],
    [0, 1.1, 2.1, 0.38, 0.31, 'head'],
    [0, 1.1, 2.2, 0.34, 0.28],
  ],
  shapes: [
    {
      kind: 'lump',
      bone: 'tail4',
      at: [0.2, 1.2, -3.78],
      radii: [0.25, 0.2, 0.36],
      blend: 0.06,
      colour: '#c8b088',
    },
    {
      kind: 'lump',
      bone: 'tail4',
      at: [0, 1.2, -4.08],
      radii: [0.17, 0.14, 0.17],
      blend: 0.04,
      colour: '#c8b088',
    },
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.12,
      nails: 0.26,
      stations: [
        [0.66, 1.35, -0.65, 0.3, 0.44, 'thigh'],
        [0.8, 1.05, -0.52, 0.3, 0.4],
        [0.84, 0.76, -0.34, 0.24, 0.27, 'shin'],
        [0.83, 0.53, -0.55, 0.21, 0.24],
        [0.81, 0.29, -0.7, 0.18, 0.19, 'foot'],
        [0.82, 0.12, -0.64, 0.24, 0.24],
      ],
    },
    {
      from: 'chest',
      blend: 0.11,
      nails: 0.22,
      stations: [
        [0.6, 1.16, 1.14, 0.25, 0.32, 'arm'],
        [0.76, 0.9, 1, 0.23, 0.27],
        [0.82, 0.67, 0.86, 0.19, 0.21, 'forearm'],
        [0.79, 0.46, 1.02, 0.17, 0.19],
        [0.75, 0.25, 1.14, 0.15, 0.16, 'hand'],
        [0.76, 0.11, 1.18, 0.2, 0.2],
      ],
    },
  ],
  head: {
    at: [0, 1.1, 2.1],
    scale: 0.66,
    pitch: -12,
    hinge: [0, -0.18, 0.2],
    skull: [
      {
        kind: 'profile',
        round: 0.2,
        lean: 0.2,
        blend: 0.12,
        side: [
          [-0.05, -0.1],
          [0, 0.48],
          [0.5, 0.56],
          [0.95, 0.45],
          [1.3, 0.24],
          [1.42, -0.05],
          [1.38, -0.24],
          [1.1, -0.18],
          [0.6, -0.17],
          [0.25, -0.26],
        ],
        top: [
          [0, 0.66],
          [0.45, 0.62],
          [0.9, 0.46],
          [1.25, 0.37],
          [1.45, 0.24],
        ],
      },
      { kind: 'lump', at: [0.46, 0.39, 0.55], radii: [0.17, 0.09, 0.25], blend: 0.05, colour: '#a08860' },
      {
        kind: 'hollow',
        at: [0.6, 0.2, 0.58],
        radii: [0.08, 0.1, 0.13],
        blend: 0.06,
        colour: '#201814',
        softness: 0.4,
      },
      { kind: 'paint', at: [0, -0.2, 1.45], radii: [0.7, 0.28, 0.34], colour: BEAK },
      {
        kind: 'hollow',
        at: [0.3, 0.14, 1.25],
        radii: [0.08, 0.06, 0.09],
        blend: 0.04,
        colour: '#201814',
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
            round: 0.14,
            lean: -0.4,
            widestAt: -0.2,
            side: [
              [0.1, -0.12],
              [1.3, -0.14],
              [1.24, -0.38],
              [0.9, -0.47],
              [0.45, -0.54],
              [0.05, -0.44],
            ],
            top: [
              [0, 0.52],
              [0.45, 0.53],
              [0.9, 0.41],
              [1.2, 0.33],
              [1.35, 0.22],
            ],
          },
          { kind: 'paint', at: [0, -0.2, 1.35], radii: [0.6, 0.4, 0.24], colour: BEAK },
          { kind: 'paint', at: [0, -0.12, 0.7], radii: [0.26, 0.06, 0.4], colour: '#8e2f35', softness: 0.5 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.2, 0.58],
        gaze: [1, 0.08, 0.35],
        radius: 0.085,
        iris: '#d09030',
        white: '#201008',
        pupil: 'round',
        scowl: 0.2,
        droop: 0.33,
      },
      {
        kind: 'horn',
        at: [0.5, 0.36, 0.15],
        reach: [0.42, 0.2, -0.36],
        radius: 0.19,
        sides: 5,
        across: [0, 1, 0],
        colours: BONE,
        lastLevel: 1,
      },
      {
        kind: 'horn',
        at: [0.56, -0.04, 0.25],
        reach: [0.38, -0.22, -0.22],
        radius: 0.16,
        sides: 5,
        across: [0, 1, 0],
        colours: BONE,
        lastLevel: 1,
      },
    ],
  },
  parts: [
    { ...ARMOUR, around: 18, from: 0.16 },
    { ...ARMOUR, around: 48, lastLevel: 0 },
    { ...ARMOUR, around: 68, from: 0.4, lastLevel: 0 },
    {
      ...ARMOUR,
      around: 86,
      from: 0.22,
      radius: 0.2,
      spacing: 0.52,
      height: 2.7,
      rake: 1,
      flatten: 0.5,
      lastLevel: 2,
    },
  ],
  motion: {
    kind: 'beast',
    heft: 0.7,
    gape: 22,
    attack: 'tail',
    keelsOver: true,
    feedHeight: 0.1,
    walk: { speed: 0.9, stride: 1.2, contact: 0.68, lift: 0.13 },
    run: { speed: 3.2, stride: 2.2, contact: 0.42, lift: 0.2 },
  },
};

const grunt: VoiceLayer = {
  kind: 'voice',
  pitch: [38, 62, 34],
  formants: [290, 520, 1250, 2000],
  focus: 9,
  mouth: [0.8, 1.25, 0.85],
  roughness: 0.45,
  growl: 0.3,
  breath: 0.12,
  seconds: 0.19,
  attack: 0.02,
  drive: 1.5,
};

/** A boar in a barrel: short, hollow, rattling grunts. */
export const voice: BankSource = {
  name: 'ankylosaurus',
  fidelity: 'low',
  sounds: {
    'ankylosaurus-call': {
      takes: 2,
      loudness: -20,
      range: 120,
      priority: 4,
      detune: 2,
      caption: 'An ankylosaurus grunts',
      space: { level: -18, seconds: 0.6 },
      layers: [
        { ...grunt, take: 0, repeat: { count: 4, every: 0.27, loose: 0.15, notes: [0, 2, 0, -3] } },
        { ...grunt, take: 1, seconds: 0.6 },
        { ...grunt, take: 1, at: 0.72, seconds: 0.13, level: -2, repeat: { count: 2, every: 0.19 } },
      ],
    },
    'ankylosaurus-attack': {
      ...ATTACK,
      caption: 'A tail club swings',
      layers: [
        { ...grunt, pitch: [50, 95, 60], seconds: 0.34, drive: 3 },
        { ...tailSweep, level: -1 },
        { ...thump, level: 1 },
      ],
    },
    'ankylosaurus-hurt': {
      ...HURT,
      layers: [{ ...grunt, pitch: [110, 210, 130, 55], mouth: [1.3, 1.8, 1], seconds: 0.4, drive: 3 }],
    },
    'ankylosaurus-die': {
      ...DIE,
      caption: 'An ankylosaurus dies',
      layers: [
        { ...grunt, pitch: [120, 190, 110, 50], mouth: [1.4, 1.7, 1], seconds: 0.6, drive: 3 },
        { ...grunt, at: 0.66, level: -6, repeat: { count: 3, every: 0.28, fade: 4, notes: [0, -4, -9] } },
        { ...thump, at: 0.8 },
      ],
    },
  },
};
