/** Keeps the screen on while the page is in view. A phone that dozes suspends the page, and the world with it. */
export function holdWakeLock(until: AbortSignal): void {
  // Pages on plain http have no wake lock.
  if (!('wakeLock' in navigator)) return;
  let isHeld = false;

  async function take(): Promise<void> {
    if (isHeld || document.hidden) return;
    isHeld = true;
    try {
      const lock = await navigator.wakeLock.request('screen');
      // A signal that has already aborted tells no new listener.
      if (until.aborted) return await lock.release();
      until.addEventListener('abort', () => void lock.release());
      lock.addEventListener('release', () => (isHeld = false));
    } catch {
      // A low battery may refuse it, and Safari wants a gesture. The next touch asks again.
      isHeld = false;
    }
  }

  // The browser lets go of it whenever the page is hidden.
  for (const type of ['visibilitychange', 'pointerup'])
    document.addEventListener(type, () => void take(), { signal: until });
  void take();
}
