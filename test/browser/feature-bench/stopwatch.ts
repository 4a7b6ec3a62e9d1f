const PATIENCE_MS = 60_000;

/** Milliseconds by the clock, for each feature at one size. */
export function createStopwatch() {
  const times = new Map<string, number>();
  function note(feature: string, start: number) {
    times.set(feature, performance.now() - start);
    console.error(`${feature}: ${Math.round(times.get(feature))} ms`);
  }
  return {
    times,
    note,
    async time<Result>(feature: string, work: () => Result | Promise<Result>) {
      const start = performance.now();
      const result = await work();
      note(feature, start);
      return result;
    },
  };
}

/** The harness's own wait needs a running test. */
export async function until(player, isMet) {
  for (const start = performance.now(); performance.now() - start < PATIENCE_MS; ) {
    const status = await player.status();
    if (isMet(status)) return status;
    await player.page.evaluate('new Promise(requestAnimationFrame)');
  }
  throw new Error(`Never met: ${isMet}`);
}
