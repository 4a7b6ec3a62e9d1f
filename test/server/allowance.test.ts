import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAllowance, limitByAddress } from '#server/allowance.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('each address has its own burst, which refills at the rate and no further', () => {
  const mayTry = limitByAddress({ burst: 2, perSecond: 1 });
  expect(['a', 'a', 'a', 'b'].map(mayTry)).toEqual([true, true, false, true]);
  vi.advanceTimersByTime(1000);
  expect(['a', 'a'].map(mayTry)).toEqual([true, false]);
  vi.advanceTimersByTime(60_000);
  expect(['a', 'a', 'a'].map(mayTry)).toEqual([true, true, false]);
});

test('borrowing says how long the debt takes to clear', () => {
  const allowance = createAllowance({ burst: 100, perSecond: 50 });
  expect([allowance.borrow(100), allowance.borrow(25)]).toEqual([0, 500]);
});
