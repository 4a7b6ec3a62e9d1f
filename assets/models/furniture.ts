import type { ModelPart, ModelSource } from '#common/space/model.ts';
import { asTrim, BARK, block, BONE, CUT_WOOD, LEATHER, PEELED_WOOD, RAWHIDE, rod } from './parts.ts';
import { torchHead } from './tools.ts';

const PLANK = '#98703f';
const BEAM = '#543a26';
const PLANKS = { length: 3, width: 0.2 };

/** A sharpened log. It starts below the ground, so that it stands on a slope. */
function stake(x: number, bottom: number, top: number, radius: number): ModelPart {
  return {
    shape: 'sweep',
    colour: BEAM,
    stations: [
      [x, bottom, 0, radius],
      [x, top - radius * 2.4, 0, radius, '#7c5a38'],
      [x, top, 0, 0, CUT_WOOD],
    ],
    sides: 5,
    rough: 0.08,
    grain: 0.9,
  };
}

function palisade(left: number, right: number, bottom: number, count: number): ModelSource {
  const spacing = (right - left) / count;
  const stakes = Array.from({ length: count }, (_, index) =>
    stake(left + (index + 0.5) * spacing, bottom, 2 + ((index * 3) % 4) * 0.05, spacing * 0.5),
  );
  const rails = [0.45, 1.35].map((y) => rod([left, y, 0.16], [right, y, 0.16], 0.05, PEELED_WOOD, 4));
  // Hidden inside the stakes. It closes the gaps between their coarse forms.
  const core = block([left + 0.05, bottom, -0.01], [right - 0.05, 1.6, 0.01], BEAM);
  return [...stakes, core, ...asTrim(...rails)];
}

export const fence: ModelSource = palisade(-1.5, 1.5, -0.6, 10);

export const gateway: ModelSource = [
  { ...stake(1.5, -0.6, 2.7, 0.16), around: 2 },
  { ...rod([1.5, 1.9, 0], [1.5, 2.05, 0], 0.18, RAWHIDE), around: 2, trim: true },
];

/** The hinge of a gate or a door is the y axis. */
export const gate: ModelSource = [
  ...palisade(0, 2.8, 0.08, 11),
  ...asTrim(rod([0.1, 0.45, 0.17], [2.7, 1.35, 0.17], 0.045, PEELED_WOOD, 4)),
];

export const door: ModelSource = [
  block([0, 0.02, -0.04], [1.3, 2.3, 0.04], PLANK, { length: 6, width: 0.26, upright: true }),
  ...asTrim(
    block([0.03, 0.35, -0.07], [1.27, 0.52, 0.07], BEAM),
    block([0.03, 1.8, -0.07], [1.27, 1.97, 0.07], BEAM),
    { ...rod([1.12, 1.1, -0.12], [1.12, 1.1, 0.12], 0.035, BONE), grain: 0.1 },
  ),
];

export const ladder: ModelSource = [
  { ...rod([0.32, -0.1, 0], [0.32, 3.05, 0], 0.04, BARK, 5), around: 2 },
  ...Array.from({ length: 8 }, (_, rung) =>
    rod([-0.38, 0.3 + rung * 0.36, 0.03], [0.38, 0.3 + rung * 0.36, 0.03], 0.026, PEELED_WOOD, 4),
  ),
];

/** The head end is towards -z. */
export const bed: ModelSource = [
  block([-0.5, 0, -1], [0.5, 0.26, 1], '#b89850', { length: 3, width: 0.3, lapped: true }),
  {
    shape: 'sweep',
    colour: LEATHER,
    stations: [
      [0, 0.26, -0.5, 0.48],
      [0, 0.28, -0.38, 0.52],
      [0, 0.27, 0.05, 0.52, '#4c2c1c'],
      [0, 0.28, 0.25, 0.53, LEATHER],
      [0, 0.27, 0.55, 0.52, '#4c2c1c'],
      [0, 0.25, 0.98, 0.5, LEATHER],
    ],
    sides: 8,
    flatten: 0.22,
    grain: 0.35,
  },
  { shape: 'stone', colour: '#d8ccb4', at: [0, 0.31, -0.75], size: [0.38, 0.11, 0.2], grain: 0.3 },
  ...asTrim(
    { ...rod([0.5, 0.16, -1.05], [0.5, 0.16, 1.05], 0.075, BARK), around: 2 },
    { ...rod([-0.55, 0.12, 0.98], [0.55, 0.12, 0.98], 0.075, BARK), around: 2 },
  ),
];

/** It opens towards +z. */
export const chest: ModelSource = [
  block([-0.48, 0, -0.28], [0.48, 0.4, 0.28], PLANK, PLANKS),
  {
    shape: 'slab',
    colour: PLANK,
    outline: [
      [-0.3, 0.41],
      [0.3, 0.41],
      [0.28, 0.52],
      [0.13, 0.6],
      [-0.13, 0.6],
      [-0.28, 0.52],
    ],
    thickness: 1,
    across: [0, 0, -1],
    grain: 0.3,
  },
  ...asTrim(
    ...[-0.3, 0.3].map(
      (x): ModelPart => ({
        shape: 'slab',
        colour: '#48281a',
        outline: [
          [-0.295, 0],
          [0.295, 0],
          [0.315, 0.41],
          [0.293, 0.53],
          [0.135, 0.615],
          [-0.135, 0.615],
          [-0.293, 0.53],
          [-0.315, 0.41],
        ],
        thickness: 0.08,
        at: [x, 0, 0],
        across: [0, 0, -1],
      }),
    ),
    rod([0, 0.48, 0.31], [0, 0.3, 0.31], [0.035, 0.008], BONE),
  ),
];

export const standingTorch: ModelSource = [
  rod([0, -0.4, 0], [0, 1.5, 0], [0.04, 0.035], BARK),
  ...torchHead(1.6, 0.065),
];

export const workbench: ModelSource = [
  block([-0.9, 0.78, -0.4], [0.9, 0.9, 0.4], PLANK, PLANKS),
  { ...rod([0.78, -0.15, 0.34], [0.68, 0.8, 0.26], 0.06, BARK, 5), around: 2 },
  { ...rod([0.78, -0.15, -0.34], [0.68, 0.8, -0.26], 0.06, BARK, 5), around: 2 },
  ...asTrim(
    { ...rod([-0.8, 0.3, 0.31], [0.8, 0.3, 0.31], 0.035, PEELED_WOOD, 4), around: 2 },
    // An anvil stone, a hide and a mallet.
    { shape: 'stone', colour: '#68686c', at: [-0.52, 0.96, -0.05], size: [0.2, 0.11, 0.17], faceted: true },
    block([0.15, 0.55, -0.2], [0.72, 0.912, 0.412], LEATHER),
    rod([-0.18, 0.93, 0.25], [0.1, 0.95, -0.1], 0.018, CUT_WOOD, 4),
    rod([0.02, 0.96, -0.16], [0.18, 0.96, -0.04], 0.055, BARK),
  ),
];

/** A cairn, and a pole with a red pennant that shows from far off. On water its logs are a raft. */
export const grave: ModelSource = [
  ...[-0.42, -0.14, 0.14, 0.42].map((z) => rod([-0.75 + z * z, 0, z], [0.72 + z * 0.2, 0, z], 0.14, BARK, 5)),
  {
    shape: 'stone',
    colour: '#6c6a68',
    at: [0.32, 0.18, 0],
    size: [0.24, 0.22, 0.24],
    around: 6,
    faceted: true,
  },
  {
    shape: 'stone',
    colour: '#7c7a76',
    at: [0.14, 0.42, 0.08],
    size: [0.2, 0.18, 0.2],
    around: 3,
    faceted: true,
  },
  rod([0, 0, 0], [0.04, 2.1, 0], [0.035, 0.022], BARK, 5),
  rod([-0.28, 1.3, 0.03], [0.32, 1.36, 0.03], 0.024, BONE, 5),
  {
    shape: 'slab',
    colour: '#c83828',
    outline: [
      [0.05, 1.66],
      [0.4, 1.68],
      [0.72, 1.62],
      [0.42, 1.9],
      [0.05, 2.04],
    ],
    thickness: 0.01,
    grain: 0.2,
  },
];
