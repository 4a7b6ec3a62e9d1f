import { lerp } from '#common/math/scalar.ts';

/** sRGB from 0 to 1, premultiplied by how much of the skin's own pattern it covers. */
export type Paint = readonly [red: number, green: number, blue: number, cover: number];

export const BARE: Paint = [0, 0, 0, 0];

export function paintOf(colour: string): Paint {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255, 1];
}

export function mixPaint(a: Paint, b: Paint, amount: number): Paint {
  return [
    lerp(a[0], b[0], amount),
    lerp(a[1], b[1], amount),
    lerp(a[2], b[2], amount),
    lerp(a[3], b[3], amount),
  ];
}
