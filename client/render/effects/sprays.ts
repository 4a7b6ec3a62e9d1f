import { Color } from 'three';
import { type Shape, SHAPES } from './sprites.ts';

/** Sprites thrown from one point, slowed by the air and pulled down. */
export interface Spray {
  shape: Shape;
  count: number;
  seconds: number;
  /** Top speeds, in metres a second. */
  outward: number;
  upward: number;
  /** Metres a second squared. */
  gravity: number;
  /** Half-widths at birth and at the end, in metres. */
  size: [number, number];
  colour: Color;
  opacity: number;
}

const RING = {
  shape: SHAPES.RIPPLE,
  count: 1,
  seconds: 1.4,
  outward: 0,
  upward: 0,
  gravity: 0,
  colour: new Color('#f0f8ff'),
};

const SPRAYS = {
  hit: [
    {
      shape: SHAPES.GLOW,
      count: 1,
      seconds: 0.16,
      outward: 0,
      upward: 0,
      gravity: 0,
      size: [0.3, 0.55],
      colour: new Color('#fff0d0'),
      opacity: 0.9,
    },
    {
      shape: SHAPES.PUFF,
      count: 3,
      seconds: 0.45,
      outward: 1,
      upward: 0.6,
      gravity: 1,
      size: [0.12, 0.34],
      colour: new Color('#80201c'),
      opacity: 0.4,
    },
    {
      shape: SHAPES.DROP,
      count: 14,
      seconds: 0.6,
      outward: 3.4,
      upward: 3.4,
      gravity: 8,
      size: [0.035, 0.018],
      colour: new Color('#801410'),
      opacity: 1,
    },
  ],
  dust: [
    {
      shape: SHAPES.PUFF,
      count: 7,
      seconds: 1.1,
      outward: 1.8,
      upward: 1,
      gravity: 0,
      size: [0.16, 0.55],
      colour: new Color('#c4b08c'),
      opacity: 0.28,
    },
    {
      shape: SHAPES.DROP,
      count: 6,
      seconds: 0.5,
      outward: 2,
      upward: 3,
      gravity: 9,
      size: [0.02, 0.014],
      colour: new Color('#6c5c44'),
      opacity: 1,
    },
  ],
  splash: [
    { ...RING, count: 2, size: [0.25, 1.7], opacity: 0.6 },
    {
      shape: SHAPES.PUFF,
      count: 4,
      seconds: 0.6,
      outward: 1,
      upward: 2.6,
      gravity: 4,
      size: [0.18, 0.42],
      colour: new Color('#f0f8ff'),
      opacity: 0.35,
    },
    {
      shape: SHAPES.DROP,
      count: 20,
      seconds: 0.75,
      outward: 2.6,
      upward: 6,
      gravity: 7,
      size: [0.035, 0.018],
      colour: new Color('#e8f6ff'),
      opacity: 0.9,
    },
  ],
  ripple: [{ ...RING, size: [0.3, 1.3], opacity: 0.35 }],
  foam: [
    { ...RING, size: [0.8, 2.8], opacity: 0.4 },
    {
      shape: SHAPES.PUFF,
      count: 5,
      seconds: 0.7,
      outward: 5,
      upward: 1.4,
      gravity: 2,
      size: [0.25, 0.5],
      colour: new Color('#f0f8ff'),
      opacity: 0.4,
    },
    {
      shape: SHAPES.DROP,
      count: 10,
      seconds: 0.5,
      outward: 5,
      upward: 4.5,
      gravity: 8,
      size: [0.04, 0.02],
      colour: new Color('#e8f6ff'),
      opacity: 0.9,
    },
  ],
  leaves: [
    {
      shape: SHAPES.LEAF,
      count: 10,
      seconds: 1.3,
      outward: 1.9,
      upward: 3.2,
      gravity: 1.3,
      size: [0.06, 0.055],
      colour: new Color('#78a038'),
      opacity: 1,
    },
  ],
  gash: [
    {
      shape: SHAPES.GLOW,
      count: 1,
      seconds: 0.22,
      outward: 0,
      upward: 0,
      gravity: 0,
      size: [0.5, 1],
      colour: new Color('#ffc070'),
      opacity: 1,
    },
    {
      shape: SHAPES.PUFF,
      count: 5,
      seconds: 0.6,
      outward: 1.6,
      upward: 1,
      gravity: 1,
      size: [0.16, 0.5],
      colour: new Color('#80201c'),
      opacity: 0.5,
    },
    {
      shape: SHAPES.DROP,
      count: 28,
      seconds: 0.75,
      outward: 5.5,
      upward: 4.6,
      gravity: 8,
      size: [0.045, 0.02],
      colour: new Color('#901410'),
      opacity: 1,
    },
  ],
  sparks: [
    {
      shape: SHAPES.GLOW,
      count: 1,
      seconds: 0.12,
      outward: 0,
      upward: 0,
      gravity: 0,
      size: [0.25, 0.4],
      colour: new Color('#ffffff'),
      opacity: 0.9,
    },
    {
      shape: SHAPES.SPARK,
      count: 16,
      seconds: 0.4,
      outward: 7,
      upward: 4.5,
      gravity: 7,
      size: [0.05, 0.02],
      colour: new Color('#ffd890'),
      opacity: 1,
    },
  ],
  chips: [
    {
      shape: SHAPES.LEAF,
      count: 12,
      seconds: 0.7,
      outward: 4,
      upward: 4,
      gravity: 9,
      size: [0.07, 0.06],
      colour: new Color('#e0bc84'),
      opacity: 1,
    },
    {
      shape: SHAPES.PUFF,
      count: 2,
      seconds: 0.5,
      outward: 0.8,
      upward: 0.4,
      gravity: 0,
      size: [0.1, 0.3],
      colour: new Color('#c4a878'),
      opacity: 0.3,
    },
  ],
  rubble: [
    {
      shape: SHAPES.PUFF,
      count: 12,
      seconds: 1.8,
      outward: 4.5,
      upward: 3,
      gravity: 0,
      size: [0.5, 1.4],
      colour: new Color('#a8a094'),
      opacity: 0.5,
    },
    {
      shape: SHAPES.LEAF,
      count: 26,
      seconds: 1.1,
      outward: 7,
      upward: 8,
      gravity: 10,
      size: [0.2, 0.16],
      colour: new Color('#6c6864'),
      opacity: 1,
    },
  ],
} satisfies Record<string, Spray[]>;

export type BurstKind = keyof typeof SPRAYS;

export function spraysOf(kind: BurstKind): readonly Spray[] {
  return SPRAYS[kind];
}
