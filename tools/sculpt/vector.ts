import type { Vector } from '#common/figures/source.ts';
import { length3 } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';

export const LEFT: Vector = [1, 0, 0];
export const UP: Vector = [0, 1, 0];
export const ZERO: Vector = [0, 0, 0];

/** `a` plus `times` of `b`. */
export function add(a: Vector, b: Vector, times = 1): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function subtract(a: Vector, b: Vector): Vector {
  return add(a, b, -1);
}

export function scale(a: Vector, times: number): Vector {
  return add(ZERO, a, times);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function length(a: Vector): number {
  return length3(a[0], a[1], a[2]);
}

export function unit(a: Vector): Vector {
  const size = length(a);
  return size > 0 ? scale(a, 1 / size) : UP;
}

export function mix(a: Vector, b: Vector, amount: number): Vector {
  return [lerp(a[0], b[0], amount), lerp(a[1], b[1], amount), lerp(a[2], b[2], amount)];
}

export function mirror(a: Vector): Vector {
  return [-a[0], a[1], a[2]];
}

/** Turns about the x axis, so that a positive angle lifts the front. */
export function pitched(a: Vector, radians: number): Vector {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return [a[0], a[1] * cos + a[2] * sin, a[2] * cos - a[1] * sin];
}

/** The unit vector nearest to `hint` that is square to the unit vector `axis`. */
export function squareTo(axis: Vector, hint: Vector): Vector {
  return unit(add(hint, axis, -dot(hint, axis)));
}
