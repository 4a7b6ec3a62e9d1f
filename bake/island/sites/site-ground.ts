import type { GroundPoint } from '#common/math/point.ts';
import { type Random, randomBetween } from '#common/math/random.ts';
import type { Field } from '../field.ts';

/** The island as sites find it, and change it. */
export interface SiteGround {
  readonly ground: Field;
  readonly waters: Float32Array;
  /** Biome indices. */
  readonly covers: Uint8Array;
}

/** A site keeps this many metres above the sea. */
export const LEAST_HEIGHT = 2.5;

export function isDry({ ground, waters }: SiteGround, index: number): boolean {
  return waters[index] === 0 && ground.values[index] > LEAST_HEIGHT / 2;
}

/** Turns a heading by the angle whose half has this tangent, which needs no sine or cosine. */
export function turned({ x, z }: GroundPoint, halfTangent: number): GroundPoint {
  const square = halfTangent * halfTangent;
  const cosine = (1 - square) / (1 + square);
  const sine = (2 * halfTangent) / (1 + square);
  return { x: x * cosine - z * sine, z: x * sine + z * cosine };
}

export function anyHeading(random: Random): GroundPoint {
  const halfTangent = randomBetween(random, -1, 1);
  return turned(turned({ x: 1, z: 0 }, halfTangent), halfTangent);
}

/** To the decimetre, which keeps a space's description short. */
export function rounded(metres: number): number {
  return Math.round(metres * 10) / 10;
}

export function stepFrom(from: GroundPoint, heading: GroundPoint, metres: number): GroundPoint {
  return { x: rounded(from.x + heading.x * metres), z: rounded(from.z + heading.z * metres) };
}
