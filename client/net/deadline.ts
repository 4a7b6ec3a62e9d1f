const STEP_MS = 250;

/**
 * Calls back after about `seconds`, and returns the way to cancel. It waits in short steps, so time that the
 * page spends frozen hardly counts, and what arrived meanwhile is read before the deadline falls.
 */
export function setDeadline(seconds: number, onExpired: () => void): () => void {
  let remainingMs = seconds * 1000;
  const timer = setInterval(() => {
    remainingMs -= STEP_MS;
    if (remainingMs > 0) return;
    clearInterval(timer);
    onExpired();
  }, STEP_MS);
  return () => clearInterval(timer);
}
