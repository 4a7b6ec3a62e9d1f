import { toRadians } from '#common/math/angle.ts';
import type { ModelPart, ModelSource, Pair } from '#common/space/model.ts';
import { BONE, LEATHER, RAWHIDE } from './parts.ts';

/** Its origin is on the creature's back, and +z is ahead. */
export const saddle: ModelSource = [
  {
    shape: 'sweep',
    colour: LEATHER,
    stations: [
      [0, 0.3, -0.36, 0.1],
      [0, 0.17, -0.28, 0.2],
      [0, 0.06, -0.16, 0.24],
      [0, 0.04, 0.06, 0.2],
      [0, 0.09, 0.24, 0.16],
      [0, 0.2, 0.33, 0.08],
    ],
    sides: 8,
    flatten: 0.45,
    grain: 0.4,
    gloss: 0.25,
  },
  // A pommel of bone, to hold on by.
  {
    shape: 'sweep',
    colour: BONE,
    stations: [
      [0, 0.12, 0.3, 0.04],
      [0, 0.3, 0.35, 0.028],
      [0, 0.36, 0.39, 0.042],
      [0, 0.39, 0.41, 0.01],
    ],
    sides: 6,
  },
  // A bedroll, tied on behind.
  {
    shape: 'sweep',
    colour: '#a89870',
    stations: [
      [-0.3, 0.03, -0.48, 0.09],
      [-0.18, 0.08, -0.48, 0.1, LEATHER],
      [-0.14, 0.09, -0.48, 0.1, '#a89870'],
      [0.14, 0.09, -0.48, 0.1, LEATHER],
      [0.18, 0.08, -0.48, 0.1, '#a89870'],
      [0.3, 0.03, -0.48, 0.09],
    ],
    sides: 7,
    ends: RAWHIDE,
    grain: 0.5,
  },
];

const ARC_POINTS = 9;
const INNER_RADIUS = 0.8;

/** A band over a body of radius 1, to `degrees` down each flank. */
function drape(colour: string, radius: number, degrees: number, thickness: number): ModelPart {
  const arc = (metres: number): Pair[] =>
    Array.from({ length: ARC_POINTS }, (_, point) => {
      const angle = toRadians(degrees * (1 - (2 * point) / (ARC_POINTS - 1)));
      return [metres * Math.sin(angle), metres * Math.cos(angle) - 1];
    });
  return {
    shape: 'slab',
    colour,
    outline: [...arc(radius), ...arc(INNER_RADIUS).toReversed()],
    thickness,
    at: [0, 0, -0.06],
    grain: 0.35,
  };
}

/** It is stretched to fit each species: a blanket with a border, and the girth that holds it. */
export const saddleCloth: ModelSource = [
  drape('#d8a848', 1.03, 76, 1),
  drape('#962e24', 1.045, 68, 0.84),
  drape(LEATHER, 1.065, 168, 0.11),
];
