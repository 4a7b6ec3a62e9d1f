export const TAU: number = Math.PI * 2;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** Rises smoothly from 0 at `start` to 1 at `end`. `start` may be the larger. */
export function smoothstep(start: number, end: number, value: number): number {
  const amount = clamp((value - start) / (end - start), 0, 1);
  return amount * amount * (3 - 2 * amount);
}

/** Eases towards a target at the same pace whatever the frame rate. */
export function damp(value: number, target: number, ratePerSecond: number, seconds: number): number {
  return lerp(target, value, Math.exp(-ratePerSecond * seconds));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
