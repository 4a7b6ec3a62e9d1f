import type { ModelSource } from '#common/space/model.ts';

interface Flesh {
  bone: string;
  sinew: string;
  outside: string;
  crust: string;
  fat: string;
  inside: string;
}

/** A haunch, held by its bone. The middle of the flesh is 0.2 m above the grip. */
function haunch({ bone, sinew, outside, crust, fat, inside }: Flesh): ModelSource {
  return [
    {
      shape: 'sweep',
      colour: bone,
      stations: [
        [0, -0.08, 0, 0.02],
        [0, -0.03, 0, 0.013],
        [0, 0.345, 0, 0.016],
      ],
      sides: 6,
      ends: crust,
      grain: 0.15,
    },
    {
      shape: 'stone',
      colour: bone,
      at: [0.014, -0.088, 0],
      size: [0.024, 0.026, 0.024],
      around: 2,
      grain: 0.1,
      trim: true,
    },
    {
      shape: 'sweep',
      colour: sinew,
      stations: [
        [0, 0.055, 0, 0.02],
        [0.004, 0.11, 0, 0.052, outside],
        [0.012, 0.18, 0, 0.092, crust],
        [0.014, 0.25, 0, 0.102, outside],
        [0.01, 0.305, 0, 0.086],
        [0.009, 0.32, 0, 0.074, fat],
      ],
      sides: 9,
      flatten: 0.82,
      rough: 0.05,
      ends: inside,
      grain: 0.6,
      gloss: 0.45,
    },
  ];
}

export const rawMeat: ModelSource = haunch({
  bone: '#ece0c8',
  sinew: '#e8c4b0',
  outside: '#b84440',
  crust: '#9c3034',
  fat: '#f0d4c0',
  inside: '#c04448',
});

export const cookedMeat: ModelSource = haunch({
  bone: '#dcc8a0',
  sinew: '#50301c',
  outside: '#a05c28',
  crust: '#70381a',
  fat: '#d09c54',
  inside: '#a87054',
});
