import type { Part, Ring, Shape } from '#common/figures/source.ts';

// In the head's units. Hair that hangs follows the bone `tail1`, which swings.

export type Hairstyle = (colour: string) => { shapes: Shape[]; parts: Part[] };

const TIE = '#e0d0a8';

const swept: Shape[] = [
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
];

const beard: Shape[] = [
  {
    kind: 'sweep',
    blend: 0.008,
    stations: [
      [0.076, 0.02, 0.02, 0.008, 0.011],
      [0.068, -0.04, 0.026, 0.01, 0.016],
      [0.051, -0.08, 0.04, 0.02, 0.026],
      [0.008, -0.106, 0.078, 0.026, 0.026],
    ],
  },
  {
    kind: 'sweep',
    blend: 0.005,
    stations: [
      [0.003, -0.049, 0.098, 0.007, 0.006],
      [0.02, -0.053, 0.092, 0.007, 0.007],
      [0.031, -0.084, 0.08, 0.008, 0.008],
    ],
  },
];

const sideLocks: Shape = {
  kind: 'sweep',
  blend: 0.01,
  stations: [
    [0.072, 0.045, 0.035, 0.014, 0.022],
    [0.08, -0.01, 0.024, 0.011, 0.02],
    [0.07, -0.085, 0.028, 0.006, 0.008],
  ],
};

const feather: Part = {
  kind: 'horn',
  finish: 'feather',
  single: true,
  at: [0.02, 0.075, -0.12],
  reach: [0.06, 0.12, -0.05],
  radius: 0.017,
  flatten: 0.2,
  across: [0.3, 0, 1],
  taper: 'leaf',
  spans: 3,
  colours: ['#f0e4c8', '#28a0b0'],
};

function hanging(colour: string, rings: Ring[]): Part {
  return {
    kind: 'tube',
    finish: 'hair',
    sides: 6,
    lastLevel: 1,
    rings: [
      { at: [0, 0.075, -0.09], size: [0.03, 0.03], colour },
      { at: [0, 0.082, -0.122], size: [0.02, 0.02], colour: TIE, finish: 'horn', lastLevel: 0 },
      { at: [0, 0.08, -0.138], size: [0.02, 0.02], colour, finish: 'hair', bones: { head: 1, tail1: 1 } },
      ...rings,
    ],
  };
}

export const HAIRSTYLES = {
  tailAndBeard: (colour) => ({
    shapes: [...swept, ...beard],
    parts: [
      feather,
      hanging(colour, [
        { at: [0, 0.045, -0.168], size: [0.034, 0.028], bones: { tail1: 1 } },
        { at: [0, -0.025, -0.172], size: [0.03, 0.022], lastLevel: 0 },
        { at: [0, -0.115, -0.16], size: [0, 0] },
      ]),
    ],
  }),
  braid: (colour) => ({
    shapes: [...swept, sideLocks],
    parts: [
      hanging(colour, [
        ...Array.from({ length: 9 }, (_, knot): Ring => {
          const girth = (knot % 2 === 0 ? 0.032 : 0.02) - knot * 0.001;
          return {
            at: [0, 0.045 - knot * 0.04, -0.168 - knot * 0.005],
            size: [girth, girth * 0.85],
            bones: { tail1: 1 },
            lastLevel: knot % 4 === 0 ? 1 : 0,
          };
        }),
        { at: [0, -0.36, -0.21], size: [0, 0] },
      ]),
    ],
  }),
  locks: (colour) => ({
    shapes: [...swept, { kind: 'lump', at: [0, -0.106, 0.08], radii: [0.024, 0.022, 0.018], blend: 0.004 }],
    parts: [
      {
        kind: 'horn',
        finish: 'hair',
        bone: 'head',
        at: [0, 0.03, -0.11],
        reach: [0, -0.1, -0.07],
        bend: [0, -0.08, 0.045],
        radius: 0.021,
        taper: 'dome',
        spans: 2,
        colours: [colour, colour],
        lastLevel: 1,
        row: { count: 4, at: [0.078, 0.02, -0.05], reach: [0.03, -0.07, -0.06] },
      },
    ],
  }),
  bun: () => ({
    shapes: [
      ...swept,
      sideLocks,
      { kind: 'lump', at: [0, 0.075, -0.135], radii: [0.05, 0.048, 0.044], blend: 0.008 },
    ],
    parts: [
      feather,
      {
        kind: 'horn',
        at: [-0.085, 0.06, -0.14],
        reach: [0.19, 0.04, 0],
        radius: 0.008,
        across: [0, 1, 0],
        colours: [TIE, TIE],
      },
    ],
  }),
} satisfies Record<string, Hairstyle>;
