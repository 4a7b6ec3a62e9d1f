import { defineConfig } from 'vitest/config';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const LONG_TESTS = 'test/**/*.long.test.ts';
const FULL_TESTS = 'test/**/*.full.test.ts';
const SOAK_TEST = 'test/worker/soak.full.test.ts';

// Time limits only stop a hang. They are generous because no test may depend on the machine's speed.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', LONG_TESTS, FULL_TESTS],
          // The source keeps no state between tests, and loading it once for each file would double the time.
          isolate: false,
          maxWorkers: '100%',
          testTimeout: MINUTE,
          hookTimeout: MINUTE,
        },
      },
      { test: { name: 'long', include: [LONG_TESTS], maxWorkers: '100%', testTimeout: 5 * MINUTE } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          exclude: [FULL_TESTS],
          fileParallelism: false,
          testTimeout: 5 * MINUTE,
          hookTimeout: 2 * MINUTE,
          expect: { poll: { timeout: 30 * SECOND } },
        },
      },
      {
        test: {
          // Projects start in the order of their names, and this is the longest.
          name: 'endurance',
          include: [SOAK_TEST],
          maxWorkers: '100%',
          // Node's own imports run the simulation faster.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
        },
      },
      {
        test: {
          name: 'full',
          include: [FULL_TESTS],
          exclude: ['test/browser/**', SOAK_TEST],
          maxWorkers: '100%',
          testTimeout: 15 * MINUTE,
          hookTimeout: 5 * MINUTE,
          expect: { poll: { timeout: 30 * SECOND } },
        },
      },
      {
        test: {
          name: 'full-browser',
          include: ['test/browser/**/*.full.test.ts'],
          fileParallelism: false,
          testTimeout: 15 * MINUTE,
          hookTimeout: 5 * MINUTE,
          expect: { poll: { timeout: 30 * SECOND } },
        },
      },
    ],
  },
});
