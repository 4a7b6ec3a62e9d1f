// What catches a thing: traps as they are set and as they are carried, the bola and the rod.
import type { ModelPart, ModelSource } from '#common/space/model.ts';
import { BARK, BONE, CUT_WOOD, lashing, lump, PEELED_WOOD, RAWHIDE, rod, tube } from './parts.ts';

function stakes(foot: number, tip: number, height: number, around: number): ModelPart {
  const shoulder = foot + (tip - foot) * 0.65;
  return tube(
    BARK,
    [
      [foot, -0.1, 0, 0.045],
      [shoulder, height * 0.62, 0, 0.04, PEELED_WOOD],
      [tip, height, 0, 0, BONE],
    ],
    { sides: 5, around, grain: 0.8 },
  );
}

export const snares: Record<string, ModelSource> = {
  snare: [
    tube(
      BARK,
      [
        [-0.75, -0.2, 0, 0.04],
        [-0.8, 0.7, 0, 0.032, PEELED_WOOD],
        [-0.65, 1.35, 0, 0.024],
        [-0.3, 1.62, 0, 0.018],
        [0.05, 1.5, 0, 0.012],
      ],
      { sides: 5, grain: 0.8 },
    ),
    rod([0.05, 1.5, 0], [0.5, 0.2, 0], 0.009, RAWHIDE, 3),
    { ...rod([0.5, 0.2, 0], [0.25, 0.2, 0.433], 0.016, RAWHIDE, 4), around: 6 },
    { ...rod([0.5, -0.1, 0], [0.5, 0.3, 0], 0.02, CUT_WOOD, 4), around: 6 },
    rod([0.05, 1.5, 0], [0.03, 1.28, 0], [0.02, 0.05], '#c0402c', 4),
  ],
  'spike-trap': [
    stakes(0.55, 0.95, 0.65, 9),
    stakes(0.22, 0.38, 0.85, 5),
    { ...rod([0.6, 0.08, -0.7], [0.6, 0.1, 0.7], 0.06, BARK), around: 4 },
  ],
  'snare-kit': [
    rod([0, -0.15, 0], [0, 0.35, 0], [0.016, 0.01], PEELED_WOOD),
    { shape: 'coil', colour: RAWHIDE, from: [0.1, 0.06], to: [0.15, 0.06], turns: 5, cord: 0.01 },
  ],
  'spike-kit': [
    tube(
      BARK,
      [
        [0.025, -0.2, 0, 0.02],
        [0.032, 0.24, 0, 0.02, PEELED_WOOD],
        [0.05, 0.4, 0, 0, BONE],
      ],
      { sides: 5, around: 4, ends: CUT_WOOD },
    ),
    lashing(0.06, 0.12, 0.054, 3),
  ],
  bola: [
    tube(
      RAWHIDE,
      [
        [0, 0, 0, 0.006],
        [0.03, 0.12, 0, 0.005],
        [0.11, 0.24, 0, 0.005],
      ],
      { sides: 3, around: 3 },
    ),
    lump('#84827e', [0.125, 0.265, 0], 0.046, { around: 3, gloss: 0.2 }),
    lump('#7c2c20', [0, -0.01, 0], [0.018, 0.04, 0.018]),
  ],
  'fishing-rod': [
    tube(
      PEELED_WOOD,
      [
        [0, -0.25, 0, 0.017],
        [0, 0.6, 0, 0.013, '#b08c54'],
        [0, 1.2, 0.04, 0.009],
        [0, 1.7, 0.16, 0.004],
      ],
      { sides: 5, grain: 0.6 },
    ),
    rod([0, -0.1, 0], [0, 0.1, 0], 0.021, '#7c2c20'),
    rod([0, 1.7, 0.16], [0, 0.3, 0.03], 0.003, RAWHIDE, 3),
    lashing(0.22, 0.3, 0.022, 4),
    lump('#d8482c', [0, 0.45, 0.046], [0.018, 0.03, 0.018]),
  ],
};
