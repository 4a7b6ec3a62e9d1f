import { expect, test } from 'vitest';
import { useHarness } from './harness/harness.ts';
import { openLine } from './harness/slow-line.ts';
import { skipDrawing } from './interface/hands.ts';

const harness = useHarness();

test('play starts within 500 KB, and the whole game is kept for offline play within 4 MB', async () => {
  const line = await openLine(harness.origin(), Infinity);
  const { page } = await harness.play(`${line.origin}/?world=weighed&quality=low`, {
    device: { serviceWorkers: 'allow' },
    prepare: skipDrawing,
  });
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  const [toPlay, inAll] = [await line.bytesBeforeMark(page, 'playable'), line.bytesSoFar()];
  console.info(`Sent before play: ${toPlay} bytes. In all: ${inAll}.`);
  // The least shows that the line did carry them.
  expect(toPlay).toBeGreaterThan(300_000);
  expect(toPlay).toBeLessThan(500_000);
  expect(inAll).toBeGreaterThan(3_000_000);
  expect(inAll).toBeLessThan(4_000_000);
});
