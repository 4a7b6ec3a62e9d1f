import { Color, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';

/** How the shader draws a sprite. Flames, sparks and glows give light; the rest are lit. */
export const SHAPES = { FLAME: 0, SPARK: 1, GLOW: 2, PUFF: 3, DROP: 4, LEAF: 5, RIPPLE: 6 } as const;
export type Shape = (typeof SHAPES)[keyof typeof SHAPES];

export const SPRITE_ATTRIBUTES: string[] = ['placing', 'tint', 'form'];

export interface Sprite {
  readonly position: Vector3;
  /** Half its width, in metres. */
  size: number;
  /** Linear. */
  readonly colour: Color;
  opacity: number;
  shape: Shape;
  /** Radians. */
  turn: number;
  /** From 0 to 1: picks its own patch of noise. */
  seed: number;
  /** Squared distance from the eye. */
  depth: number;
}

/** This frame's sprites, drawn from a fixed pool. */
export interface SpriteList {
  /** The caller fills in the rest. Past the list's capacity, the sprite is never drawn. */
  add(shape: Shape, seed: number): Sprite;
  count(): number;
  /** Scales the sprites from the `first` onwards, and moves them from the origin to a point. */
  moveFrom(first: number, to: Point, scale: number): void;
  /** Writes them farthest first, empties the list, and returns how many there were. */
  drainInto(values: Float32Array, eye: Vector3): number;
}

function createSprite(): Sprite {
  return {
    position: new Vector3(),
    size: 0,
    colour: new Color(),
    opacity: 0,
    shape: 0,
    turn: 0,
    seed: 0,
    depth: 0,
  };
}

function farthestFirst(a: Sprite, b: Sprite): number {
  return b.depth - a.depth;
}

export function createSpriteList(capacity: number): SpriteList {
  const pool = Array.from({ length: capacity + 1 }, createSprite);
  const live: Sprite[] = [];
  return {
    add(shape, seed) {
      const sprite = pool[live.length];
      if (live.length < capacity) live.push(sprite);
      sprite.shape = shape;
      sprite.seed = seed;
      sprite.turn = 0;
      return sprite;
    },
    count: () => live.length,
    moveFrom(first, to, scale) {
      for (let index = first; index < live.length; index++) {
        live[index].position.multiplyScalar(scale).add(to);
        live[index].size *= scale;
      }
    },
    drainInto(values, eye) {
      for (const sprite of live) sprite.depth = sprite.position.distanceToSquared(eye);
      live.sort(farthestFirst);
      let at = 0;
      for (const sprite of live) {
        sprite.position.toArray(values, at);
        values[at + 3] = sprite.size;
        sprite.colour.toArray(values, at + 4);
        values[at + 7] = sprite.opacity;
        values[at + 8] = sprite.shape;
        values[at + 9] = sprite.turn;
        values[at + 10] = sprite.seed;
        at += SPRITE_ATTRIBUTES.length * 4;
      }
      const count = live.length;
      live.length = 0;
      return count;
    },
  };
}
