import type { Key } from './keys.ts';
import type { GestureKeys, Stance } from './stance.ts';

// In first person only the arms of these show, from eyes at 1.65 m that look along +z.
const VIEW_POLE = { x: 0.29, y: 1.45, z: 0.43, pitch: 33, slant: 45, yaw: 3, fist: 1 };
const VIEW_THING = { x: 0.3, y: 1.41, z: 0.46, pitch: 48, slant: 30, yaw: 14, roll: -15, fist: 0.8 };
const VIEW_EMPTY = { x: 0.27, y: 1.42, z: 0.42, pitch: 108, yaw: 14, roll: 40, fist: 0.55 };
const VIEW_MOUTH = { x: 0.16, y: 1.3, z: 0.3, pitch: 62, slant: 20, yaw: 55, fist: 0.8 };
const VIEW_LEAN: Key<Stance>[] = [
  [0, {}],
  [0.1, {}],
  [0.2, { surge: 0.22 }],
  [0.32, { surge: 0.2 }],
  [0.6, {}],
];

const VIEW_TOOL = { x: 0.3, y: 1.4, z: 0.46, pitch: 62, slant: 25, yaw: 10, fist: 1 };
const VIEW_BOW = { x: 0.3, y: 1.42, z: 0.46, pitch: 68, slant: 20, yaw: 12, fist: 1 };
const VIEW_AIM = { x: 0.19, y: 1.5, z: 0.62, pitch: 90, yaw: 8, roll: -8, fist: 1 };
const VIEW_STRING = { x: -0.04, y: 1.42, z: 0.16, pitch: 100, yaw: 20, fist: 0.6 };

export const VIEW_GESTURES: Record<string, GestureKeys> = {
  'view-tool': { seconds: 0.05, right: [[0, VIEW_TOOL]] },
  'view-bow': { seconds: 0.05, right: [[0, VIEW_BOW]] },
  'view-swing': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_TOOL],
      [0.1, { x: 0.33, y: 1.52, z: 0.44, pitch: 95, slant: 10, fist: 1 }],
      [0.2, { x: 0.13, y: 1.45, z: 0.68, pitch: 36, slant: 45, yaw: 16, roll: 15, fist: 1 }],
      [0.32, { x: 0.02, y: 1.25, z: 0.6, pitch: 0, slant: 45, yaw: 30, roll: 25, fist: 1 }],
      [0.6, VIEW_TOOL],
    ],
  },
  'view-draw': {
    seconds: 0.7,
    body: [
      [0, {}],
      [0.25, { surge: 0.12 }],
    ],
    right: [
      [0, VIEW_BOW],
      [0.25, VIEW_AIM],
    ],
    left: [
      [0, { y: 1.2, z: 0.3, pitch: 80 }],
      [0.25, { ...VIEW_STRING, x: -0.06, y: 1.5, z: 0.42 }],
      [0.7, VIEW_STRING],
    ],
  },
  'view-loose': {
    seconds: 0.4,
    body: [
      [0.15, { surge: 0.12 }],
      [0.4, {}],
    ],
    right: [
      [0, VIEW_AIM],
      [0.1, { ...VIEW_AIM, z: 0.66, pitch: 82 }],
      [0.4, VIEW_BOW],
    ],
    left: [
      [0, VIEW_STRING],
      [0.15, { y: 1.2, z: 0.1, pitch: 80 }],
    ],
  },
  'view-empty': { seconds: 0.05, right: [[0, VIEW_EMPTY]] },
  'view-pole': { seconds: 0.05, right: [[0, VIEW_POLE]] },
  'view-thing': { seconds: 0.05, right: [[0, VIEW_THING]] },
  'view-thrust': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_POLE],
      [0.1, { x: 0.28, y: 1.45, z: 0.2, pitch: 10, slant: 55, yaw: 8, fist: 1 }],
      [0.2, { x: 0.18, y: 1.5, z: 0.72, pitch: 6, slant: 62, yaw: 7, fist: 1 }],
      [0.32, { x: 0.19, y: 1.49, z: 0.68, pitch: 6, slant: 62, yaw: 7, fist: 1 }],
      [0.6, VIEW_POLE],
    ],
  },
  'view-punch': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_EMPTY],
      [0.1, { ...VIEW_EMPTY, z: 0.3, fist: 1.15 }],
      [0.2, { x: 0.08, y: 1.55, z: 0.7, pitch: 100, yaw: 12, roll: 75, fist: 1.15 }],
      [0.32, { x: 0.1, y: 1.53, z: 0.66, pitch: 100, yaw: 12, roll: 75, fist: 1.15 }],
      [0.6, VIEW_EMPTY],
    ],
  },
  'view-gather': {
    seconds: 0.6,
    body: VIEW_LEAN,
    left: [
      [0, { y: 1.2, z: 0.3, pitch: 80 }],
      [0.22, { x: 0.09, y: 1.5, z: 0.68, pitch: 100, yaw: 10, roll: 70, fist: 0 }],
      [0.32, { x: 0.09, y: 1.49, z: 0.66, pitch: 90, yaw: 10, roll: 70, fist: 1.1 }],
      [0.6, { y: 1.15, z: 0.2, pitch: 80, fist: 1.1 }],
    ],
  },
  'view-place': {
    seconds: 0.6,
    body: VIEW_LEAN,
    right: [
      [0, VIEW_THING],
      [0.28, { x: 0.15, y: 1.36, z: 0.68, pitch: 35, slant: 30, roll: 30, fist: 0.1 }],
      [0.6, VIEW_THING],
    ],
  },
  'view-eat': {
    seconds: 1.2,
    right: [
      [0, VIEW_THING],
      [0.3, VIEW_MOUTH],
      [0.5, { ...VIEW_MOUTH, x: 0.2, y: 1.35, z: 0.38 }],
      [0.7, VIEW_MOUTH],
      [0.9, { ...VIEW_MOUTH, x: 0.2, y: 1.35, z: 0.38 }],
      [1.2, VIEW_THING],
    ],
  },
  'view-flinch': {
    seconds: 0.4,
    left: [
      [0, { y: 1.2, z: 0.3, pitch: 80 }],
      [0.12, { x: 0.14, y: 1.52, z: 0.36, pitch: 135, yaw: 45, roll: 50, fist: 0.5 }],
      [0.4, { y: 1.2, z: 0.3, pitch: 80 }],
    ],
  },
};
