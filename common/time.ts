export const TICKS_PER_SECOND = 20;
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;
export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS: number = 1 / STEPS_PER_SECOND;
export const TICKS_PER_DAY: number = 40 * 60 * TICKS_PER_SECOND;
/** A new world begins in morning light. */
export const STARTING_HOUR = 7;
export const NIGHT = { from: 19.5, to: 5.5 } as const;
const HOURS_PER_DAY = 24;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** `dayOffset` is the time of day at tick 0, in ticks after midnight. */
export function hourAt(tick: number, dayOffset: number): number {
  return (((tick + dayOffset) % TICKS_PER_DAY) / TICKS_PER_DAY) * HOURS_PER_DAY;
}

export function isNight(hour: number): boolean {
  return hour >= NIGHT.from || hour < NIGHT.to;
}

/** The offset that makes it `hour` at `tick`. */
export function dayOffsetFor(hour: number, tick: number): number {
  const ticksAfterMidnight = Math.ceil((hour / HOURS_PER_DAY) * TICKS_PER_DAY);
  return (ticksAfterMidnight - (tick % TICKS_PER_DAY) + TICKS_PER_DAY) % TICKS_PER_DAY;
}
