import type { Head, Part, Shape } from '#common/figures/source.ts';
import type { Hairstyle } from './hair.ts';

// In metres, from the middle of the skull at the level of the eyes.

export interface Face {
  flesh: string;
  hair: string;
  iris: string;
  lips: string;
  /** 1 for the heaviest jaw, brow and nose. */
  jaw: number;
  style: Hairstyle;
}

function skullOf({ flesh, jaw }: Face): Shape[] {
  const slight = 1 - jaw;
  return [
    { kind: 'paint', at: [0, 0, 0], radii: [1, 1, 1], colour: flesh },
    { kind: 'lump', at: [0, 0.028, 0], radii: [0.082, 0.09, 0.099] },
    {
      kind: 'sweep',
      blend: 0.012,
      bone: 'neck1',
      stations: [
        [0, -0.18, -0.018, 0.062 * jaw, 0.06 * jaw],
        [0, -0.12, -0.014, 0.055 * jaw, 0.056 * jaw],
      ],
    },
    {
      kind: 'sweep',
      blend: 0.012,
      stations: [
        [0, -0.09, -0.01, 0.054 * jaw, 0.056 * jaw],
        [0, -0.04, -0.005, 0.055 * jaw, 0.058 * jaw],
      ],
    },
    {
      kind: 'lump',
      at: [0, -0.04, 0.034],
      radii: [0.067 - 0.03 * slight, 0.064 - 0.03 * slight, 0.062],
      blend: 0.025,
    },
    {
      kind: 'sweep',
      blend: 0.02,
      stations: [
        [0.05 - 0.05 * slight, -0.066 + 0.07 * slight, 0.012, 0.016, 0.018],
        [0.012 - 0.06 * slight, -0.1 + 0.05 * slight, 0.072, 0.019 * jaw, 0.018 * jaw],
      ],
    },
    { kind: 'lump', at: [0.045, -0.022, 0.06], radii: [0.022, 0.018, 0.024], blend: 0.02 },
    { kind: 'hollow', at: [0.035, 0.002, 0.1], radii: [0.021, 0.012, 0.017], blend: 0.012 },
    {
      kind: 'sweep',
      blend: 0.01,
      stations: [
        [0.008, 0.02, 0.086 - 0.02 * slight, 0.011, 0.011],
        [0.052, 0.023, 0.07 - 0.02 * slight, 0.011, 0.01],
      ],
    },
    {
      kind: 'sweep',
      blend: 0.008,
      stations: [
        [0, 0.006, 0.09, 0.007 * jaw, 0.007 * jaw],
        [0, -0.031 + 0.02 * slight, 0.111 - 0.03 * slight, 0.0105 * jaw, 0.01 * jaw],
      ],
    },
    {
      kind: 'lump',
      at: [0.012 * jaw, -0.036 + 0.02 * slight, 0.1],
      radii: [0.009 * jaw, 0.007 * jaw, 0.01 * jaw],
      blend: 0.005,
    },
    {
      kind: 'lump',
      at: [0.083, -0.006, -0.004],
      radii: [0.009, 0.026 * jaw, 0.016],
      blend: 0.005,
      pitch: 12,
    },
    { kind: 'hollow', at: [0.094, -0.006, -0.001], radii: [0.006, 0.014, 0.008], blend: 0.004 },
  ];
}

function lip(colour: string, height: number, fullness: number): Part {
  return {
    kind: 'tube',
    finish: 'flesh',
    sides: 4,
    across: [0, 1, 0],
    rings: [
      { at: [-0.022, -0.061, 0.087], size: [0, 0], colour },
      { at: [-0.008, height, 0.093], size: [fullness, 0.005] },
      { at: [0.008, height, 0.093], size: [fullness, 0.005] },
      { at: [0.022, -0.061, 0.087], size: [0, 0] },
    ],
  };
}

const headband: Part = {
  kind: 'tube',
  finish: 'dyed',
  sides: 14,
  axis: [0, 1, -0.26],
  lastLevel: 1,
  rings: [
    { at: [0, 0.026, -0.009], size: [0.093, 0.111], colour: '#c8c8c8' },
    { at: [0, 0.048, -0.014], size: [0.094, 0.111] },
    { at: [0, 0.051, -0.015], size: [0.086, 0.102], colour: '#707070', lastLevel: 0 },
  ],
};

function featuresOf({ flesh, hair, iris, lips, jaw }: Face): Part[] {
  const slight = 1 - jaw;
  return [
    {
      kind: 'eye',
      at: [0.034, 0.001, 0.03],
      seat: [0, 0, 1],
      gaze: [0.08, 0, 1],
      radius: 0.0125 + 0.006 * slight,
      sunk: 0.55,
      iris,
      white: '#e4dcd0',
      pupil: 'round',
      scowl: 0.05 + 0.5 * slight,
      droop: 0.27,
      lid: { colour: flesh, finish: 'flesh' },
    },
    {
      kind: 'horn',
      finish: 'hair',
      at: [0.013, 0.019, 0.098 - 0.012 * slight],
      reach: [0.05, 0.014 + 0.05 * slight, -0.008],
      bend: [0, -0.012 - 0.06 * slight, -0.018],
      radius: 0.0062 * jaw ** 2,
      across: [0, 0, 1],
      flatten: 0.7,
      spans: 3,
      colours: [hair, hair],
      lastLevel: 1,
    },
    lip(lips, -0.059, 0.0034),
    lip(lips, -0.0665, 0.005),
    headband,
  ];
}

export function headOf(face: Face): Head {
  const { shapes, parts } = face.style(face.hair);
  return {
    at: [0, 1.65, 0],
    scale: 1,
    pitch: 0,
    skull: skullOf(face),
    pieces: [
      {
        bone: 'head',
        share: 0.33,
        finish: 'hair',
        shapes: [{ kind: 'paint', at: [0, 0, 0], radii: [1, 1, 1], colour: face.hair }, ...shapes],
      },
    ],
    parts: [...featuresOf(face), ...parts],
  };
}
