import { measureInBrowser } from './in-browser.ts';
import type { Comparison } from './measure.ts';

type Measured = Record<'usual' | 'tenfold', Partial<Record<string, number>>>;

/** Every feature at its usual size and at ten times that. It compares the one that grows most with its job. */
export async function compare(): Promise<Comparison> {
  const { usual, tenfold } = await measureInBrowser<Measured>('test/browser/feature-bench/run.ts');
  const rows = Object.entries(usual).map(([feature, small = 0]) => ({
    feature,
    small,
    large: tenfold[feature] ?? 0,
  }));
  const [worst] = rows.toSorted((a, b) => b.large / b.small - a.large / a.small);
  return {
    unit: 'ms',
    ours: worst.large,
    peer: 10 * worst.small,
    peerName: `ten of "${worst.feature}" at the usual size`,
    notes: rows.map(
      ({ feature, small, large }) =>
        `${feature}: ${[small, large].filter(Boolean).map(Math.round).join(' and ')} ms`,
    ),
  };
}
