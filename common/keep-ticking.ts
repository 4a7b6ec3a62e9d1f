import { TICK_SECONDS } from './time.ts';

const TICK_MILLISECONDS = TICK_SECONDS * 1000;
/** After a stall this many ticks are made up, and the rest of the lost time is let go. */
const MAX_LATE_TICKS = 5;

/** Calls `tick` twenty times a second, and returns the way to stop. A tick that throws is the last. */
export function keepTicking(tick: () => void): () => void {
  let timer = setTimeout(() => run(performance.now()));
  let isStopped = false;
  function run(dueAt: number): void {
    tick();
    const now = performance.now();
    const nextAt = Math.max(dueAt + TICK_MILLISECONDS, now - MAX_LATE_TICKS * TICK_MILLISECONDS);
    if (!isStopped) timer = setTimeout(() => run(nextAt), Math.max(0, nextAt - now));
  }
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
