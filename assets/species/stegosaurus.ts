import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, tailSweep, thump } from '../sounds/cries.ts';

export const title = 'Stegosaurus';

export const life: Life = {
  health: 750,
  body: {
    front: 3.9,
    back: 3.4,
    radius: 1,
    height: 4.1,
    capsules: [
      { from: [-0.8, 2.2], to: [1.3, 1.8], radius: 1.15 },
      { from: [2.3, 1.5], to: [3.6, 1.1], radius: 0.4, harm: 2.2 },
      { from: [-4.4, 2.1], to: [-1.8, 2.4], radius: 0.45, harm: 0.5 },
      { from: [0, 0.6], to: [0, 1.8], radius: 0.9 },
      { from: [-1.4, 3.5], to: [0.9, 3.3], radius: 0.6, harm: 0.3 },
    ],
  },
  motion: { walk: 1.1, run: 4, turnRate: 70, easeSeconds: 1, slope: 30, wade: 1 },
  senses: { sight: 20, fieldOfView: 220, nightSight: 0.5, hearing: 22, smell: 22 },
  attack: { damage: 32, reach: 2.2, height: 3, lunge: 1.5, push: 9, restSeconds: 2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.15 },
    { name: 'defend', warnDistance: 5, chargeDistance: 2, seconds: 6 },
    { name: 'flee', distance: 0, scatter: 12, runSeconds: 3, restSeconds: 4 },
    { name: 'sleep', from: 21, to: 5.5 },
    { name: 'drink', everySeconds: 420 },
    { name: 'herd', spacing: 9 },
    { name: 'graze', share: 0.72 },
    { name: 'roam' },
  ],
  range: {
    abundance: 5,
    biomes: { plains: 0.7, forest: 0.6, swamp: 0.3 },
    group: [2, 4],
    radius: 60,
    startDistance: 0,
    opening: null,
  },
  track: 'pad',
  harvest: { 'raw-meat': 14, hide: 8, bone: 9, sinew: 4, horn: 7, 'prime-meat': 3 },
  sounds: {
    call: 'stegosaurus-call',
    attack: 'stegosaurus-attack',
    hurt: 'stegosaurus-hurt',
    die: 'stegosaurus-die',
    step: 'step-heavy',
  },
};

const BEAK = '#4a4034';
const PLATE = {
  kind: 'ridge',
  finish: 'scales',
  taper: 'leaf',
  around: 13,
  spacing: 0.82,
  radius: 0.47,
  height: 2.5,
  rake: 0.35,
  flatten: 0.13,
  lastLevel: 2,
  colours: ['#5a4030', '#f08030'],
} as const;

export const figure: FigureSource = {
  cell: 0.026,
  skin: {
    back: '#4a4a2c',
    flank: '#9c8c54',
    belly: '#e0d0a0',
    marks: '#3c2c20',
    stripesPerMetre: 0.95,
    spots: 0.7,
    grain: 0.1,
    sockHeight: 1,
  },
  spine: [
    [0, 2, -4.7, 0.05, 0.06],
    [0, 1.98, -3.8, 0.14, 0.18, 'tail4'],
    [0, 2.12, -2.9, 0.25, 0.33, 'tail3'],
    [0, 2.36, -2, 0.4, 0.54, 'tail2'],
    [0, 2.45, -1.2, 0.56, 0.76, 'tail1'],
    [0, 2.36, -0.5, 0.7, 0.96, 'hips'],
    [0, 2.05, 0.4, 0.82, 1.05, 'spine'],
    [0, 1.62, 1.3, 0.62, 0.72, 'chest'],
    [0, 1.34, 2, 0.34, 0.42, 'neck1'],
    [0, 1.24, 2.55, 0.24, 0.29, 'neck2'],
    [0, 1.27, 3, 0.18, 0.2, 'head'],
    [0, 1.27, 3.1, 0.16, 0.18],
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.13,
      nails: 0.29,
      stations: [
        [0.54, 2.3, -0.55, 0.33, 0.62, 'thigh'],
        [0.7, 1.75, -0.4, 0.35, 0.55],
        [0.74, 1.2, -0.16, 0.25, 0.31, 'shin'],
        [0.73, 0.82, -0.44, 0.22, 0.27],
        [0.71, 0.42, -0.64, 0.18, 0.19, 'foot'],
        [0.72, 0.15, -0.55, 0.26, 0.27],
      ],
    },
    {
      from: 'chest',
      blend: 0.11,
      nails: 0.22,
      stations: [
        [0.46, 1.5, 1.42, 0.23, 0.36, 'arm'],
        [0.64, 1.14, 1.26, 0.23, 0.28],
        [0.7, 0.84, 1.1, 0.19, 0.21, 'forearm'],
        [0.67, 0.57, 1.27, 0.17, 0.19],
        [0.63, 0.3, 1.4, 0.14, 0.15, 'hand'],
        [0.64, 0.12, 1.45, 0.2, 0.2],
      ],
    },
  ],
  head: {
    at: [0, 1.28, 3],
    scale: 0.52,
    pitch: -8,
    hinge: [0, -0.15, 0.2],
    skull: [
      {
        kind: 'profile',
        round: 0.22,
        lean: 0.4,
        blend: 0.16,
        side: [
          [-0.05, -0.1],
          [0, 0.4],
          [0.45, 0.5],
          [0.9, 0.36],
          [1.4, 0.22],
          [1.66, 0.02],
          [1.66, -0.22],
          [1.35, -0.16],
          [0.7, -0.16],
          [0.25, -0.25],
        ],
        top: [
          [0, 0.38],
          [0.45, 0.42],
          [1, 0.28],
          [1.4, 0.21],
          [1.7, 0.11],
        ],
      },
      { kind: 'lump', at: [0.26, 0.38, 0.52], radii: [0.14, 0.08, 0.22] },
      {
        kind: 'hollow',
        at: [0.42, 0.2, 0.54],
        radii: [0.08, 0.11, 0.14],
        blend: 0.06,
        colour: '#241c14',
        softness: 0.4,
      },
      { kind: 'paint', at: [0, -0.1, 1.7], radii: [0.5, 0.6, 0.32], colour: BEAK },
      {
        kind: 'hollow',
        at: [0.21, 0.08, 1.26],
        radii: [0.06, 0.05, 0.1],
        blend: 0.04,
        colour: '#241c14',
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
              [0.1, -0.1],
              [1.54, -0.12],
              [1.48, -0.33],
              [1, -0.42],
              [0.45, -0.52],
              [0.05, -0.42],
            ],
            top: [
              [0, 0.33],
              [0.45, 0.37],
              [1, 0.25],
              [1.4, 0.18],
              [1.6, 0.1],
            ],
          },
          { kind: 'paint', at: [0, -0.2, 1.6], radii: [0.5, 0.5, 0.26], colour: BEAK },
          { kind: 'paint', at: [0, -0.1, 0.85], radii: [0.13, 0.06, 0.45], colour: '#8e2f35', softness: 0.5 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.2, 0.54],
        gaze: [1, 0.08, 0.3],
        radius: 0.1,
        iris: '#c08830',
        white: '#201008',
        pupil: 'round',
        scowl: 0,
        droop: 0.33,
      },
    ],
  },
  parts: [
    { ...PLATE, from: 0.19, to: 0.8 },
    { ...PLATE, from: 0.84, to: 0.97, radius: 0.27, spacing: 0.5, lastLevel: 1 },
    {
      kind: 'horn',
      bone: 'tail4',
      at: [0.06, 2.02, -3.9],
      reach: [0.62, 0.62, -0.25],
      bend: [0, 0.1, -0.08],
      radius: 0.085,
      sides: 6,
      spans: 2,
      lastLevel: 2,
      colours: ['#8a7a58', '#fff6dc'],
      row: { count: 2, at: [0.03, 2.01, -4.4], reach: [0.5, 0.42, -0.6] },
    },
  ],
  motion: {
    kind: 'beast',
    heft: 0.75,
    gape: 24,
    attack: 'tail',
    feedHeight: 0.12,
    walk: { speed: 1.1, stride: 1.6, contact: 0.68, lift: 0.17 },
    run: { speed: 4, stride: 3, contact: 0.42, lift: 0.28 },
  },
};

const throat: VoiceLayer = {
  kind: 'voice',
  pitch: 80,
  formants: [210, 460, 900],
  focus: 5,
  roughness: 0.12,
  breath: 0.08,
  attack: 0.14,
  pulse: { rate: [8, 6], depth: 0.65 },
  drive: 1.3,
};

/** Slow, muffled lowing with the beak shut, and a throb in it. */
export const voice: BankSource = {
  name: 'stegosaurus',
  fidelity: 'low',
  sounds: {
    'stegosaurus-call': {
      takes: 2,
      loudness: -19,
      range: 180,
      priority: 4,
      detune: 1.5,
      caption: 'A stegosaurus lows',
      space: { level: -15, seconds: 0.9 },
      layers: [
        { ...throat, take: 0, pitch: [104, 112, 98, 84, 66], mouth: [0.9, 1.5, 1.3, 0.8], seconds: 1.6 },
        {
          ...throat,
          take: 1,
          pitch: [72, 88, 108],
          mouth: [0.8, 1.1, 1.6],
          seconds: 0.6,
          repeat: { count: 2, every: 0.72, notes: [0, -2] },
        },
      ],
    },
    'stegosaurus-attack': {
      ...ATTACK,
      caption: 'A spiked tail lashes',
      layers: [
        {
          ...throat,
          pitch: [85, 140, 115],
          mouth: [1.2, 2.2, 1.6],
          roughness: 0.4,
          seconds: 0.45,
          attack: 0.04,
          drive: 3,
        },
        { ...tailSweep, pitch: [200, 450, 1300, 500] },
        { ...snap, level: -5 },
      ],
    },
    'stegosaurus-hurt': {
      ...HURT,
      layers: [
        {
          ...throat,
          pitch: [125, 185, 150, 90],
          mouth: [1.5, 2.3, 1.2],
          roughness: 0.3,
          seconds: 0.5,
          attack: 0.02,
          drive: 2.5,
        },
      ],
    },
    'stegosaurus-die': {
      ...DIE,
      caption: 'A stegosaurus dies',
      layers: [
        {
          ...throat,
          pitch: [140, 165, 115, 75, 45],
          mouth: [1.8, 2.1, 1.2, 0.7],
          roughness: [0.15, 0.6],
          seconds: 1.4,
          decay: 12,
        },
        { ...thump, at: 1 },
      ],
    },
  },
};
