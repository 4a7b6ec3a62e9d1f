import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, thump } from '../sounds/cries.ts';

export const title = 'Gallimimus';

export const life: Life = {
  health: 70,
  body: {
    front: 2,
    back: 1.6,
    radius: 0.45,
    height: 3.1,
    capsules: [
      { from: [-2, 1.95], to: [0.7, 1.9], radius: 0.42 },
      { from: [1, 2.1], to: [1.7, 3.05], radius: 0.25, harm: 2 },
      { from: [0, 0.4], to: [0, 1.7], radius: 0.35 },
    ],
  },
  motion: { walk: 2, run: 11, turnRate: 170, easeSeconds: 0.55, slope: 36, wade: 1.1 },
  senses: { sight: 46, fieldOfView: 250, nightSight: 0.3, hearing: 30, smell: 0 },
  attack: null,
  behaviours: [
    { name: 'flee', distance: 17, scatter: 18, runSeconds: 5, restSeconds: 2.5 },
    { name: 'sleep', from: 20, to: 5 },
    { name: 'drink', everySeconds: 420 },
    { name: 'herd', spacing: 4.5 },
    { name: 'graze', share: 0.55 },
    { name: 'roam' },
  ],
  range: {
    abundance: 15,
    biomes: { beach: 0.3, plains: 1, badlands: 0.6 },
    group: [5, 11],
    radius: 110,
    startDistance: 0,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 5, hide: 3, bone: 2, feather: 5 },
  sounds: {
    call: 'gallimimus-call',
    attack: 'gallimimus-attack',
    hurt: 'gallimimus-hurt',
    die: 'gallimimus-die',
    step: 'step-light',
  },
};

const BEAK = '#d8983c';
const PLUME = {
  kind: 'horn',
  finish: 'feather',
  taper: 'leaf',
  flatten: 0.2,
  spans: 2,
  colours: ['#5a3020', '#f4ecd8'],
  lastLevel: 1,
} as const;

export const figure: FigureSource = {
  cell: 0.014,
  skin: {
    back: '#7c4428',
    flank: '#d0b088',
    belly: '#f4ecd8',
    marks: '#5a3020',
    stripesPerMetre: 0,
    spots: 0.9,
    grain: 0.04,
    sockHeight: 1.2,
  },
  spine: [
    [0, 2.02, -2.9, 0.02, 0.025],
    [0, 1.92, -2.15, 0.05, 0.07, 'tail4'],
    [0, 1.88, -1.45, 0.095, 0.13, 'tail3'],
    [0, 1.9, -0.85, 0.16, 0.22, 'tail2'],
    [0, 1.92, -0.4, 0.23, 0.31, 'tail1'],
    [0, 1.9, 0, 0.28, 0.38, 'hips'],
    [0, 1.84, 0.42, 0.33, 0.43, 'spine'],
    [0, 1.92, 0.82, 0.25, 0.31, 'chest'],
    [0, 2.12, 1.16, 0.125, 0.155, 'neck1'],
    [0, 2.48, 1.33, 0.085, 0.1, 'neck2'],
    [0, 2.86, 1.36, 0.07, 0.08, 'neck3'],
    [0, 3.1, 1.48, 0.075, 0.08, 'head'],
    [0, 3.13, 1.53, 0.07, 0.075],
  ],
  shapes: [
    {
      kind: 'paint',
      at: [0, 2.95, 1.42],
      radii: [0.4, 0.5, 0.5],
      colour: '#4878a8',
      softness: 8,
      opacity: 0.85,
    },
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.07,
      toes: { angles: [-24, 0, 24], length: 0.27, radius: 0.045 },
      stations: [
        [0.23, 1.86, 0, 0.15, 0.32, 'thigh'],
        [0.3, 1.58, 0.17, 0.16, 0.28],
        [0.32, 1.3, 0.32, 0.095, 0.12, 'shin'],
        [0.31, 1.04, 0.08, 0.085, 0.12],
        [0.29, 0.62, -0.2, 0.048, 0.06, 'foot'],
        [0.29, 0.33, -0.1, 0.04, 0.046],
        [0.29, 0.08, 0, 0.06, 0.06, 'toe'],
        [0.29, 0.07, 0.03, 0.056, 0.056],
      ],
    },
    {
      from: 'chest',
      blend: 0.05,
      stations: [
        [0.2, 1.85, 0.88, 0.06, 0.09, 'arm'],
        [0.33, 1.55, 0.76, 0.042, 0.05, 'forearm'],
        [0.31, 1.42, 1.04, 0.03, 0.035],
        [0.29, 1.3, 1.12, 0.03, 0.026],
      ],
    },
  ],
  head: {
    at: [0, 3.1, 1.48],
    scale: 0.27,
    pitch: -6,
    hinge: [0, -0.1, 0.2],
    skull: [
      {
        kind: 'profile',
        round: 0.22,
        lean: 0.35,
        blend: 0.16,
        side: [
          [-0.1, 0],
          [-0.02, 0.44],
          [0.38, 0.6],
          [0.8, 0.46],
          [1.2, 0.24],
          [1.75, 0.14],
          [1.92, -0.02],
          [1.86, -0.13],
          [1.2, -0.11],
          [0.7, -0.08],
          [0.25, -0.18],
        ],
        top: [
          [0, 0.36],
          [0.5, 0.41],
          [1.05, 0.23],
          [1.65, 0.19],
          [1.95, 0.12],
        ],
      },
      {
        kind: 'hollow',
        at: [0.41, 0.25, 0.52],
        radii: [0.09, 0.15, 0.17],
        blend: 0.05,
        colour: '#182028',
        softness: 0.5,
      },
      { kind: 'paint', at: [0, 0, 1.85], radii: [0.7, 0.7, 0.8], colour: BEAK },
      {
        kind: 'hollow',
        at: [0.16, 0.11, 1.45],
        radii: [0.05, 0.04, 0.1],
        blend: 0.03,
        colour: '#402810',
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
            round: 0.11,
            lean: -0.4,
            widestAt: -0.18,
            side: [
              [0, -0.05],
              [0.7, -0.05],
              [1.8, -0.08],
              [1.74, -0.24],
              [1, -0.29],
              [0.45, -0.39],
              [0.05, -0.34],
            ],
            top: [
              [0, 0.31],
              [0.5, 0.34],
              [1.05, 0.2],
              [1.6, 0.16],
              [1.85, 0.1],
            ],
          },
          { kind: 'paint', at: [0, 0, 1.8], radii: [0.7, 0.7, 0.8], colour: BEAK },
          { kind: 'paint', at: [0, -0.05, 0.9], radii: [0.1, 0.06, 0.6], colour: '#b0484a', softness: 0.5 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.25, 0.52],
        gaze: [1, 0.05, 0.25],
        radius: 0.145,
        iris: '#c87828',
        white: '#201008',
        pupil: 'round',
        scowl: -0.1,
        droop: 0.18,
      },
    ],
  },
  parts: [
    {
      kind: 'horn',
      bone: 'forearm',
      at: [0.27, 1.3, 1.12],
      reach: [-0.03, -0.11, 0.06],
      bend: [0, -0.03, -0.06],
      radius: 0.014,
      spans: 2,
      colours: ['#1d1815', '#5a5046'],
      row: { count: 3, at: [0.31, 1.3, 1.12], reach: [0.03, -0.11, 0.06] },
    },
    {
      ...PLUME,
      bone: 'forearm',
      at: [0.35, 1.56, 0.76],
      reach: [0.06, 0, -0.42],
      radius: 0.06,
      row: { count: 7, at: [0.33, 1.41, 1.05], reach: [0.08, -0.27, -0.4] },
    },
    {
      ...PLUME,
      bone: 'tail4',
      at: [0, 1.95, -2.3],
      reach: [0, 0.24, -0.34],
      radius: 0.06,
      row: { count: 6, at: [0, 2.01, -2.85], reach: [0, 0.04, -0.46] },
    },
    {
      ...PLUME,
      bone: 'tail4',
      at: [0, 1.91, -2.35],
      reach: [0, -0.16, -0.36],
      radius: 0.055,
      row: { count: 4, at: [0, 2, -2.82], reach: [0, -0.08, -0.42] },
    },
    {
      kind: 'ridge',
      finish: 'feather',
      from: 0.36,
      to: 0.8,
      spacing: 0.1,
      radius: 0.06,
      height: 1.2,
      rake: 2.6,
      flatten: 0.9,
      colours: ['#5a3020', '#9c6038'],
    },
  ],
  motion: {
    kind: 'beast',
    heft: 0.3,
    gape: 28,
    attack: 'pounce',
    feedHeight: 0.1,
    walk: { speed: 2, stride: 2.3, contact: 0.58, lift: 0.26 },
    run: { speed: 11, stride: 6.2, contact: 0.27, lift: 0.6 },
  },
};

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
export const voice: BankSource = {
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
