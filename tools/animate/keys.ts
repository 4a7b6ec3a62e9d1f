import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';

/** Named numbers at a moment. A number that a key leaves out is at rest there. */
export type Key<Values> = readonly [seconds: number, values: Partial<Values>];

/** Eases from key to key, and holds before the first and after the last. */
export function keyed<Values extends Record<string, number>>(
  rest: Values,
  keys: readonly Key<Values>[],
): (seconds: number) => Values {
  return (seconds) => {
    const index = Math.max(
      0,
      keys.findLastIndex(([time]) => time <= seconds),
    );
    const [fromTime, from] = keys[index];
    const [toTime, to] = keys.at(index + 1) ?? [fromTime + 1, from];
    const amount = smoothstep(fromTime, toTime, seconds);
    const entries = Object.entries(rest).map(([name, value]) => [
      name,
      lerp(from[name] ?? value, to[name] ?? value, amount),
    ]);
    return Object.fromEntries(entries) as Values;
  };
}

/** A sine with a period of 1. */
export function wave(phase: number): number {
  return Math.sin(phase * TAU);
}
