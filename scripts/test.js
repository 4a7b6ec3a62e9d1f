import { ensureChromium } from './chromium.js';
import { ensurePackages } from './packages.js';
import { run } from './run.js';

const CHECKS = ['biome format', 'oxlint', 'tsc', 'vitest run --project unit'];
const BUILD = 'node scripts/fernwild.js build';
const IN_BROWSER = [BUILD, 'vitest run --project browser'];
/** @type {Record<string, string[]>} */
const SUITES = {
  quick: CHECKS,
  standard: [...CHECKS, ...IN_BROWSER],
  full: [...CHECKS, 'knip', ...IN_BROWSER, 'vitest run --project full'],
  'contact-sheet': [BUILD, 'vitest run --project full test/browser/contact-sheet.full.test.ts'],
};

const suite = process.argv[2] ?? 'standard';
if (!Object.hasOwn(SUITES, suite)) {
  console.error(`There is no suite named ${suite}. To run one file: npx vitest run ${suite}`);
  process.exit(1);
}

ensurePackages({ development: true });
if (suite !== 'quick') ensureChromium();
for (const command of SUITES[suite]) {
  console.log(`\n> ${command}`);
  run(command);
}
