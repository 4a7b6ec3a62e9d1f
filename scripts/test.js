import { ensureChromium } from './chromium.js';
import { findProgram, isDebian, unpackProgram } from './debian.js';
import { ensurePackages } from './packages.js';
import { run } from './run.js';

const CHECKS = ['biome format', 'oxlint', 'tsc', 'vitest run --project unit'];
const BUILD = 'node scripts/fernwild.js build';
const ON_THE_BUILD = [BUILD, 'vitest run --project long', 'vitest run --project browser'];
/** @type {Record<string, string[]>} */
const SUITES = {
  quick: CHECKS,
  standard: [...CHECKS, ...ON_THE_BUILD],
  full: [
    ...CHECKS,
    'knip',
    ...ON_THE_BUILD,
    'vitest run --project endurance --project full',
    'vitest run --project full-browser',
  ],
  'figure-sheets': ['vitest run --project full-browser test/browser/figure-sheets.full.test.ts'],
  'contact-sheet': [BUILD, 'vitest run --project full-browser test/browser/contact-sheet.full.test.ts'],
};

/** Programs that the full suite tests against, and their Debian packages. Without them, those tests are skipped. */
const SERVERS = { 'redis-server': 'redis-server', turnserver: 'coturn' };

const suite = process.argv[2] ?? 'standard';
if (!Object.hasOwn(SUITES, suite)) {
  console.error(`There is no suite named ${suite}. To run one file: npx vitest run ${suite}`);
  process.exit(1);
}

if (suite === 'contact-sheet') {
  const [presets = '', views = ''] = process.argv.slice(3);
  Object.assign(process.env, { SHEET_PRESETS: presets, SHEET_VIEWS: views });
}

ensurePackages({ development: true });
if (suite !== 'quick') ensureChromium();
if (suite === 'full' && isDebian()) {
  for (const [name, packages] of Object.entries(SERVERS)) {
    if (!findProgram(name)) unpackProgram(`usr/bin/${name}`, packages);
  }
}
for (const command of SUITES[suite]) {
  console.log(`\n> ${command}`);
  run(command);
}
