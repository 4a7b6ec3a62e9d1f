import { expect, onTestFinished, test, vi } from 'vitest';
import { holdWakeLock } from '#client/together/wake-lock.ts';

test.each([false, true])('the lock is let go when the stay ends (granted by then: %s)', async (isGranted) => {
  const lock = Object.assign(new EventTarget(), { release: vi.fn(async () => {}) });
  vi.stubGlobal('navigator', { wakeLock: { request: async () => lock } });
  vi.stubGlobal('document', new EventTarget());
  onTestFinished(() => void vi.unstubAllGlobals());
  const stay = new AbortController();
  holdWakeLock(stay.signal);
  if (isGranted) await new Promise(setImmediate);
  expect(lock.release).not.toHaveBeenCalled();
  stay.abort();
  await new Promise(setImmediate);
  expect(lock.release).toHaveBeenCalledOnce();
});
