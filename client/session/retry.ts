const PAUSE_SECONDS = { first: 0.5, longest: 4 };

/** Waits longer after each failed attempt, but ends at once when the network or the player comes back. */
export function pauseAfter(attempt: number): Promise<void> {
  const seconds = Math.min(PAUSE_SECONDS.first * 2 ** attempt, PAUSE_SECONDS.longest);
  return new Promise((resolve) => {
    const ended = new AbortController();
    const timer = setTimeout(end, seconds * 1000);
    function end(): void {
      clearTimeout(timer);
      ended.abort();
      resolve();
    }
    addEventListener('online', end, { signal: ended.signal });
    document.addEventListener('visibilitychange', end, { signal: ended.signal });
  });
}
