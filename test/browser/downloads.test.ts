import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { openLine } from './harness/slow-line.ts';
import { skipDrawing } from './interface/hands.ts';

const harness = useHarness();

/** Runs in the page, whose own timeline can drift from the clock that the line reads. */
function dateMarks() {
  const mark = performance.mark.bind(performance);
  performance.mark = (name) => mark(name, { detail: Date.now() });
}

test('play starts within 500 KB, and the whole game is kept for offline play within 4 MB', async () => {
  const line = await openLine(harness.origin(), Infinity);
  const { page } = await harness.play(`${line.origin}/?world=weighed&quality=low`, {
    device: { serviceWorkers: 'allow' },
    prepare: (tab) => Promise.all([skipDrawing(tab), tab.addInitScript(dateMarks)]),
  });
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  const playableAt = await page.evaluate<number>(`performance.getEntriesByName('playable')[0].detail`);
  const [toPlay, inAll] = [playableAt, Infinity].map(line.bytesBefore);
  console.info(`Sent before play: ${toPlay} bytes. In all: ${inAll}.`);
  // The least shows that the line did carry them.
  expect(toPlay).toBeGreaterThan(300_000);
  expect(toPlay).toBeLessThan(500_000);
  expect(inAll).toBeGreaterThan(3_000_000);
  expect(inAll).toBeLessThan(4_000_000);
});
