/** A hidden page draws no frames, so it looks again this often. */
const HIDDEN_POLL_MS = 100;

export interface Waiting {
  afterFrame(): void;
  /** Resolves once the condition has held through a whole frame and the picture has all that it needs. */
  untilShown(condition: () => boolean): Promise<void>;
}

export function createWaiting(isPictured: () => boolean): Waiting {
  const waiters = new Set<() => void>();

  function nextFrame(): Promise<void> {
    return new Promise((resolve) => {
      const poll = setInterval(() => document.hidden && wake(), HIDDEN_POLL_MS);
      function wake(): void {
        clearInterval(poll);
        waiters.delete(wake);
        resolve();
      }
      waiters.add(wake);
    });
  }

  return {
    afterFrame() {
      for (const wake of waiters) wake();
    },
    async untilShown(condition) {
      while (!condition()) await nextFrame();
      do await nextFrame();
      while (!document.hidden && !isPictured());
    },
  };
}
