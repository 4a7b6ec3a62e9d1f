import { damp } from '#common/math/scalar.ts';
import { TICKS_PER_SECOND } from '#common/time.ts';

/** The picture runs this far behind the host, so that there is nearly always a newer update to move towards. */
const DELAY_TICKS = 2.5;
/** With no news, the picture runs on this far past the last update and then waits. */
const MAX_LEAD_TICKS = 4;
const JUMP_TICKS = 10;
const CATCH_UP_PER_SECOND = 2;

/** The moment of the host's time that the picture shows. It runs evenly, however unevenly updates come. */
export interface HostClock {
  readonly shownTick: number;
  readonly newestTick: number;
  hear(tick: number, seconds: number): void;
  advance(seconds: number, deltaSeconds: number): void;
}

export function createHostClock(): HostClock {
  let heardAt = 0;
  const clock = {
    shownTick: 0,
    newestTick: -1,
    hear(tick: number, seconds: number): void {
      if (tick === clock.newestTick) return;
      if (clock.newestTick < 0) clock.shownTick = Math.max(0, tick - DELAY_TICKS);
      clock.newestTick = tick;
      heardAt = seconds;
    },
    advance(seconds: number, deltaSeconds: number): void {
      const limit = clock.newestTick + MAX_LEAD_TICKS;
      const target = Math.min(limit, clock.newestTick + (seconds - heardAt) * TICKS_PER_SECOND - DELAY_TICKS);
      const running = clock.shownTick + deltaSeconds * TICKS_PER_SECOND;
      const eased = Math.max(clock.shownTick, damp(running, target, CATCH_UP_PER_SECOND, deltaSeconds));
      clock.shownTick = Math.max(
        0,
        Math.min(limit, Math.abs(target - running) > JUMP_TICKS ? target : eased),
      );
    },
  };
  return clock;
}
