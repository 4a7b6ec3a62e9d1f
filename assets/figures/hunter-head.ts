import type { Head } from '#common/figures/source.ts';

export const FLESH = '#c8946e';
const HAIR = '#4a3020';
const BAND = '#c8c8c8';

/** In metres, from between the eyes' level and the middle of the skull. */
export const head: Head = {
  at: [0, 1.65, 0],
  scale: 1,
  pitch: 0,
  skull: [
    { kind: 'paint', at: [0, 0, 0], radii: [1, 1, 1], colour: FLESH },
    { kind: 'lump', at: [0, 0.028, 0], radii: [0.082, 0.09, 0.099] },
    {
      kind: 'sweep',
      blend: 0.012,
      bone: 'neck1',
      stations: [
        [0, -0.18, -0.018, 0.062, 0.06],
        [0, -0.12, -0.014, 0.055, 0.056],
      ],
    },
    {
      kind: 'sweep',
      blend: 0.012,
      stations: [
        [0, -0.09, -0.01, 0.054, 0.056],
        [0, -0.04, -0.005, 0.055, 0.058],
      ],
    },
    { kind: 'lump', at: [0, -0.045, 0.034], radii: [0.067, 0.064, 0.062], blend: 0.025 },
    {
      kind: 'sweep',
      blend: 0.02,
      stations: [
        [0.052, -0.07, 0.01, 0.016, 0.018],
        [0.014, -0.103, 0.074, 0.019, 0.018],
      ],
    },
    { kind: 'lump', at: [0.047, -0.022, 0.062], radii: [0.022, 0.018, 0.024], blend: 0.015 },
    { kind: 'hollow', at: [0.035, 0.002, 0.1], radii: [0.021, 0.012, 0.017], blend: 0.012 },
    {
      kind: 'sweep',
      blend: 0.01,
      stations: [
        [0.008, 0.02, 0.086, 0.011, 0.011],
        [0.052, 0.023, 0.07, 0.011, 0.01],
      ],
    },
    {
      kind: 'sweep',
      blend: 0.008,
      stations: [
        [0, 0.008, 0.091, 0.007, 0.007],
        [0, -0.031, 0.111, 0.0105, 0.01],
      ],
    },
    { kind: 'lump', at: [0.012, -0.036, 0.101], radii: [0.009, 0.007, 0.01], blend: 0.005 },
    { kind: 'lump', at: [0.083, -0.006, -0.004], radii: [0.009, 0.026, 0.016], blend: 0.005, pitch: 12 },
    { kind: 'hollow', at: [0.094, -0.006, -0.001], radii: [0.006, 0.014, 0.008], blend: 0.004 },
  ],
  pieces: [
    {
      bone: 'head',
      share: 0.36,
      finish: 'hair',
      shapes: [
        { kind: 'paint', at: [0, 0, 0], radii: [1, 1, 1], colour: HAIR },
        { kind: 'lump', at: [0, 0.05, -0.014], radii: [0.09, 0.08, 0.106], pitch: 24 },
        { kind: 'lump', at: [0, -0.015, -0.05], radii: [0.075, 0.068, 0.06], blend: 0.02 },
        {
          kind: 'sweep',
          blend: 0.008,
          stations: [
            [0, 0.085, 0.07, 0.024, 0.022],
            [0, 0.118, 0, 0.028, 0.022],
            [0, 0.085, -0.085, 0.024, 0.024],
          ],
        },
        {
          kind: 'sweep',
          blend: 0.008,
          stations: [
            [0.042, 0.075, 0.058, 0.02, 0.02],
            [0.052, 0.095, -0.01, 0.024, 0.022],
            [0.025, 0.07, -0.09, 0.02, 0.02],
          ],
        },
        // The beard, from the sideburns to the chin.
        {
          kind: 'sweep',
          blend: 0.008,
          stations: [
            [0.076, 0.02, 0.02, 0.008, 0.011],
            [0.068, -0.04, 0.026, 0.01, 0.016],
            [0.051, -0.082, 0.04, 0.02, 0.026],
            [0.008, -0.108, 0.078, 0.026, 0.026],
          ],
        },
        {
          kind: 'sweep',
          blend: 0.005,
          stations: [
            [0.003, -0.05, 0.098, 0.007, 0.0065],
            [0.02, -0.056, 0.092, 0.007, 0.007],
            [0.03, -0.084, 0.08, 0.008, 0.008],
          ],
        },
      ],
    },
  ],
  parts: [
    {
      kind: 'eye',
      at: [0.034, 0.001, 0.03],
      seat: [0, 0, 1],
      gaze: [0.08, 0, 1],
      radius: 0.0125,
      sunk: 0.55,
      iris: '#4a6a58',
      white: '#e4dcd0',
      pupil: 'round',
      scowl: 0.05,
      droop: 0.27,
      lid: { colour: '#c08860', finish: 'flesh' },
    },
    {
      kind: 'horn',
      finish: 'hair',
      at: [0.013, 0.019, 0.098],
      reach: [0.05, 0.014, -0.008],
      bend: [0, -0.012, -0.018],
      radius: 0.0062,
      across: [0, 0, 1],
      flatten: 0.7,
      spans: 3,
      colours: [HAIR, HAIR],
      lastLevel: 1,
    },
    // The lower lip.
    {
      kind: 'tube',
      finish: 'flesh',
      sides: 4,
      across: [0, 1, 0],
      rings: [
        { at: [-0.021, -0.067, 0.088], size: [0.001, 0.001], colour: '#a85a48' },
        { at: [-0.008, -0.069, 0.094], size: [0.005, 0.005] },
        { at: [0.008, -0.069, 0.094], size: [0.005, 0.005] },
        { at: [0.021, -0.067, 0.088], size: [0.001, 0.001] },
      ],
    },
    // The headband.
    {
      kind: 'tube',
      finish: 'dyed',
      sides: 14,
      axis: [0, 1, -0.26],
      lastLevel: 1,
      rings: [
        { at: [0, 0.024, -0.008], size: [0.086, 0.102], colour: '#707070', lastLevel: 0 },
        { at: [0, 0.026, -0.009], size: [0.093, 0.111], colour: BAND },
        { at: [0, 0.048, -0.014], size: [0.094, 0.111] },
        { at: [0, 0.051, -0.015], size: [0.086, 0.102], colour: '#707070', lastLevel: 0 },
      ],
    },
    // The tied hair.
    {
      kind: 'tube',
      finish: 'hair',
      sides: 6,
      lastLevel: 1,
      rings: [
        { at: [0, 0.075, -0.09], size: [0.03, 0.03], colour: HAIR },
        { at: [0, 0.082, -0.122], size: [0.02, 0.02], colour: '#e0d0a8', finish: 'horn', lastLevel: 0 },
        {
          at: [0, 0.08, -0.138],
          size: [0.02, 0.02],
          colour: HAIR,
          finish: 'hair',
          bones: { head: 1, tail1: 1 },
        },
        { at: [0, 0.045, -0.168], size: [0.034, 0.028], bones: { tail1: 1 } },
        { at: [0, -0.025, -0.172], size: [0.03, 0.022], lastLevel: 0 },
        { at: [0, -0.115, -0.16], size: [0, 0] },
      ],
    },
    {
      kind: 'horn',
      finish: 'feather',
      single: true,
      at: [0.02, 0.075, -0.12],
      reach: [0.06, 0.13, -0.05],
      radius: 0.017,
      flatten: 0.2,
      across: [0.3, 0, 1],
      taper: 'leaf',
      spans: 3,
      colours: ['#f0e4c8', '#28a0b0'],
    },
  ],
};
