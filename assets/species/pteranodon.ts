import type { FigureSource } from '#common/figures/source.ts';
import type { Life } from '#common/space/life.ts';
import type { BankSource, VoiceLayer } from '#common/space/sound-source.ts';
import { ATTACK, DIE, HURT, snap, tailSweep } from '../sounds/cries.ts';

export const title = 'Pteranodon';

export const life: Life = {
  health: 45,
  body: {
    front: 1.7,
    back: 0.6,
    radius: 0.6,
    height: 1.9,
    capsules: [
      { from: [-0.1, 0.8], to: [0.4, 1.1], radius: 0.7 },
      { from: [0.6, 1.6], to: [1.7, 1.6], radius: 0.3, harm: 2 },
    ],
  },
  motion: { walk: 0.8, run: 2.5, turnRate: 130, easeSeconds: 0.5, slope: 38, wade: 0.15 },
  senses: { sight: 44, fieldOfView: 230, nightSight: 0.25, hearing: 20, smell: 0 },
  attack: null,
  behaviours: [
    { name: 'fly', speed: 10, altitude: 30, distance: 12, airSeconds: 70, groundSeconds: 45 },
    { name: 'scavenge', distance: 40 },
    { name: 'sleep', from: 20, to: 5 },
    { name: 'graze', share: 0.7 },
    { name: 'roam' },
  ],
  range: {
    abundance: 3.5,
    biomes: { beach: 1, plains: 0.15, swamp: 0.2, badlands: 0.4, volcano: 1 },
    group: [2, 5],
    radius: 130,
    startDistance: 0,
    opening: 'flock',
  },
  track: 'toes',
  harvest: { 'raw-meat': 3, hide: 3, bone: 2, feather: 6 },
  sounds: {
    call: 'pteranodon-call',
    attack: 'pteranodon-attack',
    hurt: 'pteranodon-hurt',
    die: 'pteranodon-die',
    step: 'step-light',
  },
};

const BEAK = '#e0b060';
const WING_BONE = '#4a3c40';

/** Sculpted in flight, with its legs down. */
export const figure: FigureSource = {
  cell: 0.009,
  skin: {
    back: '#3c3440',
    flank: '#8c7c78',
    belly: '#ece4d4',
    marks: '#2c2430',
    stripesPerMetre: 0,
    spots: 0.3,
    grain: 0.028,
    sockHeight: 0.4,
  },
  spine: [
    [0, 0.72, -0.42, 0.012, 0.012],
    [0, 0.7, -0.2, 0.06, 0.055, 'tail1'],
    [0, 0.7, 0, 0.125, 0.115, 'hips'],
    [0, 0.69, 0.24, 0.175, 0.175, 'spine'],
    [0, 0.71, 0.48, 0.2, 0.2, 'chest'],
    [0, 0.8, 0.72, 0.1, 0.115, 'neck1'],
    [0, 0.93, 0.93, 0.075, 0.088, 'neck2'],
    [0, 1.02, 1.12, 0.07, 0.08, 'head'],
    [0, 1.02, 1.17, 0.065, 0.075],
  ],
  limbs: [
    {
      from: 'hips',
      blend: 0.04,
      toes: { angles: [-24, 0, 24], length: 0.12, radius: 0.018 },
      stations: [
        [0.1, 0.68, 0, 0.055, 0.085, 'thigh'],
        [0.15, 0.56, 0.08, 0.05, 0.07],
        [0.17, 0.44, 0.15, 0.034, 0.04, 'shin'],
        [0.17, 0.32, 0.06, 0.03, 0.036],
        [0.17, 0.14, -0.03, 0.02, 0.023, 'foot'],
        [0.17, 0.035, 0.03, 0.026, 0.026, 'toe'],
        [0.17, 0.028, 0.045, 0.024, 0.024],
      ],
    },
  ],
  bones: [
    ['wing1', 'chest', [0.14, 0.78, 0.5]],
    ['wing2', 'wing1', [0.5, 0.78, 0.48]],
    ['wing3', 'wing2', [1.42, 0.78, 0.66]],
  ],
  head: {
    at: [0, 1.02, 1.1],
    scale: 0.3,
    pitch: -4,
    hinge: [0, -0.1, 0.25],
    skull: [
      {
        kind: 'profile',
        round: 0.14,
        lean: 0.4,
        blend: 0.16,
        side: [
          [-0.1, 0],
          [0, 0.4],
          [0.5, 0.5],
          [1.1, 0.34],
          [2.2, 0.15],
          [3.4, 0.02],
          [3.4, -0.08],
          [1.2, -0.1],
          [0.25, -0.18],
        ],
        top: [
          [0, 0.28],
          [0.5, 0.31],
          [1.3, 0.18],
          [2.6, 0.09],
          [3.4, 0.05],
        ],
      },
      {
        kind: 'sweep',
        blend: 0.12,
        stations: [
          [0, 0.32, 0.5, 0.1, 0.24],
          [0, 0.62, -0.4, 0.075, 0.26],
          [0, 0.98, -1.3, 0.06, 0.17],
          [0, 1.26, -2, 0.045, 0.06],
        ],
      },
      {
        kind: 'paint',
        at: [0, 1.05, -0.9],
        radii: [0.6, 0.72, 1.9],
        pitch: -14,
        colour: '#b44028',
        softness: 2,
      },
      { kind: 'paint', at: [0, 0, 2.8], radii: [1, 1, 1.85], colour: BEAK, softness: 2 },
      {
        kind: 'hollow',
        at: [0.31, 0.2, 0.5],
        radii: [0.07, 0.12, 0.15],
        blend: 0.05,
        colour: '#181418',
        softness: 0.5,
      },
    ],
    pieces: [
      {
        bone: 'jaw',
        share: 0.06,
        shapes: [
          {
            kind: 'profile',
            round: 0.08,
            lean: -0.4,
            widestAt: -0.15,
            side: [
              [0, -0.06],
              [3.3, -0.06],
              [3.3, -0.15],
              [1.8, -0.26],
              [0.6, -0.46],
              [0.05, -0.36],
            ],
            top: [
              [0, 0.25],
              [0.5, 0.27],
              [1.3, 0.16],
              [2.6, 0.08],
              [3.3, 0.05],
            ],
          },
          { kind: 'paint', at: [0, 0, 2.8], radii: [1, 1, 1.85], colour: BEAK, softness: 2 },
        ],
      },
    ],
    parts: [
      {
        kind: 'eye',
        at: [0.01, 0.2, 0.5],
        gaze: [1, 0.05, 0.3],
        radius: 0.105,
        iris: '#f0c838',
        white: '#201008',
        pupil: 'round',
        scowl: 0.4,
        droop: 0.26,
      },
    ],
  },
  parts: [
    // The membrane.
    {
      kind: 'tube',
      finish: 'feather',
      sides: 12,
      axis: [1, 0, 0],
      across: [0, 0, 1],
      lastLevel: 2,
      rings: [
        { at: [0.08, 0.76, 0.26], size: [0.36, 0.03], colour: '#6c5450', bones: { chest: 2, spine: 1 } },
        { at: [0.3, 0.775, 0.24], size: [0.33, 0.022], bones: { wing1: 3, chest: 1 }, lastLevel: 1 },
        {
          at: [0.5, 0.78, 0.23],
          size: [0.32, 0.018],
          colour: '#80604c',
          bones: { wing1: 1, wing2: 1 },
          lastLevel: 1,
        },
        { at: [0.75, 0.78, 0.27], size: [0.3, 0.016], bones: { wing2: 1 }, lastLevel: 0 },
        {
          at: [1.3, 0.78, 0.37],
          size: [0.275, 0.014],
          colour: '#947050',
          bones: { wing2: 2, wing3: 1 },
          lastLevel: 1,
        },
        { at: [1.42, 0.78, 0.39], size: [0.275, 0.014], bones: { wing2: 1, wing3: 1 } },
        { at: [1.55, 0.78, 0.39], size: [0.265, 0.014], bones: { wing2: 1, wing3: 4 }, lastLevel: 1 },
        { at: [2.1, 0.78, 0.35], size: [0.215, 0.012], colour: '#a0784c', bones: { wing3: 1 }, lastLevel: 0 },
        { at: [2.65, 0.78, 0.25], size: [0.135, 0.01], colour: '#8c4430', bones: { wing3: 1 } },
        { at: [3.2, 0.78, 0.04], size: [0, 0], colour: '#3c2428' },
      ],
    },
    // The arm and the long finger, along its front edge.
    {
      kind: 'tube',
      sides: 6,
      across: [0, 0, 1],
      lastLevel: 1,
      rings: [
        { at: [0.1, 0.78, 0.52], size: [0.1, 0.085], colour: WING_BONE, bones: { chest: 1, wing1: 1 } },
        { at: [0.3, 0.785, 0.5], size: [0.075, 0.062], bones: { wing1: 1 }, lastLevel: 0 },
        { at: [0.5, 0.785, 0.5], size: [0.055, 0.046], bones: { wing1: 1, wing2: 1 } },
        { at: [0.7, 0.785, 0.54], size: [0.055, 0.044], bones: { wing2: 1 }, lastLevel: 0 },
        { at: [1.33, 0.785, 0.64], size: [0.032, 0.028] },
        { at: [1.42, 0.785, 0.66], size: [0.042, 0.036], bones: { wing2: 1, wing3: 1 } },
        { at: [1.52, 0.785, 0.655], size: [0.028, 0.025], bones: { wing3: 1 } },
        { at: [2.1, 0.785, 0.565], size: [0.022, 0.019], lastLevel: 0 },
        { at: [2.65, 0.785, 0.385], size: [0.016, 0.014] },
        { at: [3.22, 0.785, 0.04], size: [0, 0] },
      ],
    },
    {
      kind: 'horn',
      bone: 'wing2',
      at: [1.38, 0.77, 0.68],
      reach: [0.02, -0.02, 0.13],
      bend: [0.04, 0, -0.02],
      radius: 0.014,
      spans: 2,
      colours: [WING_BONE, '#1d1815'],
      row: { count: 3, at: [1.42, 0.8, 0.68], reach: [0.02, 0.06, 0.11] },
    },
  ],
  motion: {
    kind: 'beast',
    element: 'air',
    rear: 38,
    heft: 0.3,
    gape: 26,
    attack: 'bite',
    feedHeight: 0.05,
    walk: { speed: 0.8, stride: 0.75, contact: 0.6, lift: 0.08 },
    run: { speed: 2.5, stride: 1.4, contact: 0.38, lift: 0.14 },
  },
};

const screech: VoiceLayer = {
  kind: 'voice',
  pitch: [1050, 1500, 1380, 1180, 880],
  formants: [1500, 2800, 4100],
  focus: 4,
  roughness: [0.2, 0.45],
  growl: [0.2, 0.8],
  breath: 0.18,
  attack: 0.025,
  drive: 2.5,
};
const bill: VoiceLayer = { kind: 'voice', pitch: [13, 19], formants: [1050, 2250], focus: 12, attack: 0.02 };

/** A harsh, falling screech from above, and a clattering bill. */
export const voice: BankSource = {
  name: 'pteranodon',
  fidelity: 'deep',
  sounds: {
    'pteranodon-call': {
      loudness: -19,
      range: 300,
      priority: 4,
      detune: 3,
      caption: 'A pteranodon screeches',
      space: { level: -12, seconds: 0.9 },
      layers: [
        { ...screech, seconds: 0.75, decay: 6 },
        {
          ...screech,
          at: 0.88,
          seconds: 0.16,
          level: -3,
          repeat: { count: 2, every: 0.22, notes: [-3, -5] },
        },
      ],
    },
    'pteranodon-attack': {
      ...ATTACK,
      loudness: -17,
      caption: 'A pteranodon swoops',
      layers: [
        { ...tailSweep, level: -4 },
        { ...screech, pitch: [1000, 1400, 1750], seconds: 0.48 },
        { ...snap, pitch: 1800, focus: 3, seconds: 0.04 },
      ],
    },
    'pteranodon-hurt': { ...HURT, layers: [{ ...screech, pitch: [1400, 1950, 1200], seconds: 0.24 }] },
    'pteranodon-die': {
      ...DIE,
      caption: 'A pteranodon dies',
      layers: [
        { ...screech, pitch: [1500, 1800, 1150, 750, 480], seconds: 0.7, decay: 13 },
        { ...bill, pitch: [20, 8], at: 0.6, seconds: 0.45, decay: 8, level: -13 },
      ],
    },
  },
};
