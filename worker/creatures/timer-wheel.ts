import { type Buckets, createBuckets, file, NONE, unfile } from './buckets.ts';

/** Ticks in one turn of the wheel. A longer timer is passed over until its turn comes. */
const WHEEL_TICKS = 1024;

/** One timer for each slot. A tick costs only as much as the timers that ring in it. */
export interface TimerWheel {
  readonly buckets: Buckets;
  readonly dueTick: Int32Array;
  now: number;
}

export function createTimerWheel(capacity: number, now: number): TimerWheel {
  return { buckets: createBuckets(WHEEL_TICKS, capacity), dueTick: new Int32Array(capacity), now };
}

/** Replaces the slot's timer. It rings on the next tick at the earliest. */
export function setTimer(wheel: TimerWheel, slot: number, tick: number): void {
  wheel.dueTick[slot] = Math.max(tick, wheel.now + 1);
  file(wheel.buckets, slot, wheel.dueTick[slot] & (WHEEL_TICKS - 1));
}

export function clearTimer(wheel: TimerWheel, slot: number): void {
  unfile(wheel.buckets, slot);
}

/** Rings every timer due by `tick`, however many ticks were skipped. `ring` may touch only its own timer. */
export function turnWheel(wheel: TimerWheel, tick: number, ring: (slot: number) => void): void {
  const { first, next } = wheel.buckets;
  const from = Math.max(wheel.now + 1, tick - WHEEL_TICKS + 1);
  wheel.now = tick;
  for (let time = from; time <= tick; time++) {
    for (let slot = first[time & (WHEEL_TICKS - 1)]; slot !== NONE; ) {
      const following = next[slot];
      if (wheel.dueTick[slot] <= tick) {
        clearTimer(wheel, slot);
        ring(slot);
      }
      slot = following;
    }
  }
}
