import { Color } from 'three';
import type { Point } from '#common/math/point.ts';
import { hashUnit } from '#common/math/random.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import { type Shape, SHAPES, type SpriteList } from './sprites.ts';

/** Sprites thrown from one point, slowed by the air and pulled down. */
interface Spray {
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

const DRAG_PER_SECOND = 3;
const SPIN_PER_SECOND = 9;

const BURSTS = {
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
    {
      shape: SHAPES.RIPPLE,
      count: 2,
      seconds: 1.4,
      outward: 0,
      upward: 0,
      gravity: 0,
      size: [0.25, 1.7],
      colour: new Color('#f0f8ff'),
      opacity: 0.6,
    },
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
} satisfies Record<string, Spray[]>;

export type BurstKind = keyof typeof BURSTS;

export interface Burst extends Point {
  kind: BurstKind;
  id: number;
  ageSeconds: number;
}

function addSpray(sprites: SpriteList, burst: Burst, spray: Spray): void {
  const { id, ageSeconds } = burst;
  const coasted = (1 - Math.exp(-DRAG_PER_SECOND * ageSeconds)) / DRAG_PER_SECOND;
  const fallen = (spray.gravity * ageSeconds * ageSeconds) / 2;
  for (let index = 0; index < spray.count; index++) {
    const seed = hashUnit(id, index, spray.shape);
    const age = ageSeconds / (spray.seconds * lerp(0.6, 1, seed));
    if (age >= 1) continue;
    const sprite = sprites.add(spray.shape, seed);
    const bearing = ((index + seed) / spray.count) * TAU;
    const outward = spray.outward * lerp(0.3, 1, hashUnit(id, index, -1)) * coasted;
    const upward = spray.upward * lerp(0.3, 1, hashUnit(id, index, -2)) * coasted;
    sprite.position.set(Math.cos(bearing) * outward, upward - fallen, Math.sin(bearing) * outward).add(burst);
    sprite.size = lerp(spray.size[0], spray.size[1], Math.sqrt(age));
    sprite.turn = bearing + (seed - 0.5) * SPIN_PER_SECOND * ageSeconds;
    sprite.colour.copy(spray.colour);
    sprite.opacity = spray.opacity * smoothstep(1, 0.4, age);
  }
}

/** Adds a burst as it stands at its age, and says whether it is still going. */
export function addBurst(sprites: SpriteList, burst: Burst): boolean {
  let isGoing = false;
  for (const spray of BURSTS[burst.kind]) {
    if (burst.ageSeconds >= spray.seconds) continue;
    addSpray(sprites, burst, spray);
    isGoing = true;
  }
  return isGoing;
}
