import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, thump } from '../sounds/cries.ts';

export const title = 'Carnotaurus';

export const life: Life = {
  health: 520,
  body: {
    front: 3.7,
    back: 2,
    radius: 0.7,
    height: 3.8,
    capsules: [
      { from: [-1, 2.3], to: [1.5, 2.25], radius: 0.7 },
      { from: [2.2, 2.8], to: [3.3, 3.2], radius: 0.5, harm: 1.7 },
      { from: [-3.8, 2.35], to: [-1.4, 2.35], radius: 0.35 },
      { from: [0, 0.5], to: [0, 2], radius: 0.65 },
    ],
  },
  motion: { walk: 2, run: 8.5, turnRate: 65, easeSeconds: 0.8, slope: 34, wade: 1.6 },
  senses: { sight: 58, fieldOfView: 110, nightSight: 0.3, hearing: 26, smell: 30 },
  attack: { damage: 30, reach: 1.3, height: 3.6, lunge: 5, push: 7, restSeconds: 2 },
  behaviours: [
    { name: 'retreat', belowHealth: 0.2 },
    { name: 'hunt', distance: 40, seconds: 14, preyHeight: 3.9, hungerSeconds: 900 },
    { name: 'scavenge', distance: 45 },
    { name: 'sleep', from: 20.5, to: 5.5 },
    { name: 'drink', everySeconds: 600 },
    { name: 'graze', share: 0.2 },
    { name: 'roam' },
  ],
  range: {
    abundance: 0.5,
    biomes: { plains: 0.7, badlands: 1, volcano: 0.5 },
    group: [1, 1],
    radius: 150,
    startDistance: 550,
    opening: null,
  },
  track: 'toes',
  harvest: { 'raw-meat': 14, hide: 8, bone: 8, sinew: 4, horn: 4, 'prime-meat': 2 },
  sounds: {
    call: 'carnotaurus-call',
    attack: 'carnotaurus-attack',
    hurt: 'carnotaurus-hurt',
    die: 'carnotaurus-die',
    step: 'step-heavy',
  },
};

const MOUTH = '#7e2830';
const STUDS = {
  kind: 'ridge',
  from: 0.2,
  to: 0.97,
  spacing: 0.34,
  radius: 0.07,
  height: 1.3,
  flatten: 0.8,
  colours: ['#241c20', '#a08878'],
} as const;

export const figure: FigureSource = {
  cell: 0.023,
  skin: {
    back: '#2c2428',
    flank: '#985040',
    belly: '#d8b898',
    marks: '#1c1618',
    stripesPerMetre: 1.1,
    spots: 0.75,
    grain: 0.075,
    sockHeight: 1.4,
  },
  spine: [
    [0, 2.6, -4.5, 0.03, 0.035],
    [0, 2.42, -3.7, 0.08, 0.11, 'tail5'],
    [0, 2.34, -2.8, 0.16, 0.22, 'tail4'],
    [0, 2.35, -1.95, 0.28, 0.34, 'tail3'],
    [0, 2.38, -1.2, 0.39, 0.45, 'tail2'],
    [0, 2.38, -0.55, 0.43, 0.52, 'tail1'],
    [0, 2.33, 0, 0.42, 0.57, 'hips'],
    [0, 2.2, 0.75, 0.49, 0.66, 'spine'],
    [0, 2.28, 1.45, 0.44, 0.57, 'chest'],
    [0, 2.6, 2, 0.35, 0.43, 'neck1'],
    [0, 2.98, 2.32, 0.32, 0.38, 'neck2'],
    [0, 3.22, 2.62, 0.28, 0.33, 'head'],
    [0, 3.25, 2.72, 0.26, 0.29],
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.1,
      toes: { angles: [-27, 0, 27], length: 0.48, radius: 0.1 },
      stations: [
        [0.38, 2.33, 0, 0.27, 0.52, 'thigh'],
        [0.51, 1.93, 0.2, 0.32, 0.53],
        [0.56, 1.48, 0.42, 0.21, 0.26, 'shin'],
        [0.55, 1.15, 0.1, 0.19, 0.27],
        [0.53, 0.7, -0.25, 0.11, 0.135, 'foot'],
        [0.53, 0.4, -0.13, 0.105, 0.115],
        [0.54, 0.16, 0.01, 0.145, 0.135, 'toe'],
        [0.54, 0.125, 0.05, 0.12, 0.115],
      ],
    },
    {
      from: 'chest',
      blend: 0.06,
      stations: [
        [0.35, 2.12, 1.66, 0.09, 0.12, 'arm'],
        [0.49, 1.92, 1.56, 0.06, 0.065, 'forearm'],
        [0.52, 1.83, 1.48, 0.05, 0.05],
      ],
    },
  ],
  head: {
    at: [0, 3.18, 2.56],
    scale: 0.72,
    pitch: -6,
    hinge: [0, -0.15, 0.18],
    skull: [
      {
        kind: 'profile',
        round: 0.22,
        lean: 0.35,
        blend: 0.16,
        side: [
          [-0.05, 0],
          [0, 0.62],
          [0.35, 0.8],
          [0.75, 0.78],
          [1.15, 0.64],
          [1.46, 0.4],
          [1.58, 0.05],
          [1.52, -0.13],
          [1.1, -0.22],
          [0.65, -0.13],
          [0.25, -0.25],
        ],
        top: [
          [0, 0.46],
          [0.45, 0.5],
          [0.9, 0.38],
          [1.3, 0.32],
          [1.6, 0.21],
        ],
      },
      { kind: 'lump', at: [0.34, 0.08, 0.32], radii: [0.18, 0.28, 0.27], blend: 0.1 },
      { kind: 'hollow', at: [0.38, 0.24, 0.98], radii: [0.07, 0.14, 0.17], blend: 0.07 },
      { kind: 'hollow', at: [0.43, 0.46, 0.62], radii: [0.11, 0.11, 0.15], blend: 0.06, colour: '#140c0c' },
      {
        kind: 'lump',
        at: [0.3, 0.68, 0.56],
        radii: [0.17, 0.13, 0.23],
        pitch: -18,
        blend: 0.06,
        colour: '#2c2428',
      },
      {
        kind: 'hollow',
        at: [0.21, 0.28, 1.4],
        radii: [0.07, 0.06, 0.09],
        blend: 0.04,
        colour: '#140c0c',
        softness: 0.5,
      },
      { kind: 'hollow', at: [0, -0.22, 0.85], radii: [0.24, 0.15, 0.58], blend: 0.04, colour: MOUTH },
    ],
    pieces: [
      {
        bone: 'jaw',
        share: 0.08,
        shapes: [
          {
            kind: 'profile',
            round: 0.15,
            lean: -0.4,
            widestAt: -0.25,
            side: [
              [0, -0.08],
              [0.65, -0.13],
              [1.1, -0.22],
              [1.46, -0.13],
              [1.46, -0.34],
              [1.2, -0.5],
              [0.5, -0.64],
              [0.05, -0.54],
            ],
            top: [
              [0, 0.43],
              [0.45, 0.45],
              [0.9, 0.33],
              [1.3, 0.27],
              [1.5, 0.18],
            ],
          },
          { kind: 'hollow', at: [0, -0.14, 0.8], radii: [0.21, 0.17, 0.56], blend: 0.04, colour: MOUTH },
          { kind: 'lump', at: [0, -0.27, 0.7], radii: [0.13, 0.08, 0.42], blend: 0.02, colour: '#b85058' },
          { kind: 'lump', at: [0, -0.16, 0.36], radii: [0.35, 0.26, 0.2], blend: 0.03, colour: MOUTH },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.46, 0.62],
        gaze: [1, 0.05, 0.45],
        radius: 0.085,
        iris: '#f0d030',
        white: '#201008',
        pupil: 'slit',
        scowl: 0.5,
        droop: 0.3,
      },
      {
        kind: 'horn',
        at: [0.3, 0.7, 0.55],
        reach: [0.5, 0.16, 0.04],
        bend: [-0.06, 0.24, 0.06],
        radius: 0.16,
        across: [0, 0, 1],
        sides: 6,
        spans: 3,
        colours: ['#2c2428', '#e0d0b0'],
        lastLevel: 2,
      },
      {
        kind: 'teeth',
        bone: 'head',
        count: 8,
        length: 0.17,
        gum: [
          [0.08, -0.11, 1.5],
          [0.22, -0.14, 1.38],
          [0.3, -0.18, 1.1],
          [0.38, -0.11, 0.72],
        ],
      },
      {
        kind: 'teeth',
        bone: 'jaw',
        count: 6,
        length: 0.13,
        gum: [
          [0.06, -0.17, 1.37],
          [0.17, -0.22, 1.2],
          [0.25, -0.19, 0.8],
        ],
      },
    ],
  },
  parts: [
    { ...STUDS, from: 0.08, spacing: 0.26, radius: 0.1, height: 1.7, flatten: 0.45 },
    { ...STUDS, around: 38 },
  ],
  motion: {
    kind: 'beast',
    heft: 0.55,
    gape: 44,
    attack: 'bite',
    feedHeight: 0.3,
    walk: { speed: 2, stride: 2.9, contact: 0.6, lift: 0.32 },
    run: { speed: 8.5, stride: 6, contact: 0.36, lift: 0.62 },
  },
};

const snarl: VoiceLayer = {
  kind: 'voice',
  pitch: [68, 96, 62],
  formants: [560, 1150, 1900, 2900],
  focus: 6,
  mouth: [0.8, 1.25, 0.9],
  roughness: 0.55,
  growl: 0.7,
  breath: 0.3,
  attack: 0.025,
  drive: 3,
};

/** A saw going through wood: hoarse, panting snarls, out and in. */
export const voice: BankSource = {
  name: 'carnotaurus',
  fidelity: 'deep',
  sounds: {
    'carnotaurus-call': {
      loudness: -15,
      range: 300,
      priority: 7,
      detune: 2,
      caption: 'A carnotaurus snarls',
      space: { level: -14, seconds: 0.9 },
      layers: [
        { ...snarl, seconds: 0.27, repeat: { count: 3, every: 0.48, notes: [0, 2, 4] } },
        {
          ...snarl,
          pitch: [150, 190],
          mouth: 1.5,
          breath: 0.7,
          at: 0.3,
          seconds: 0.15,
          level: -8,
          repeat: { count: 3, every: 0.48 },
        },
      ],
    },
    'carnotaurus-attack': {
      ...ATTACK,
      loudness: -13,
      caption: 'A carnotaurus lunges',
      layers: [
        { ...snarl, pitch: [80, 150, 230, 190], mouth: [0.9, 1.4, 1.3], seconds: 0.62, drive: 4.5 },
        { ...snap, level: 2 },
        { ...thump, seconds: 0.18, level: -2 },
      ],
    },
    'carnotaurus-hurt': {
      ...HURT,
      layers: [{ ...snarl, pitch: [190, 280, 170, 80], seconds: 0.4, decay: 6 }],
    },
    'carnotaurus-die': {
      ...DIE,
      caption: 'A carnotaurus dies',
      layers: [
        { ...snarl, pitch: [200, 250, 150, 80, 32], mouth: [1.2, 1.3, 0.9, 0.6], seconds: 1.2, decay: 15 },
        { ...thump, at: 0.85 },
      ],
    },
  },
};
