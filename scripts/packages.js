import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** @typedef {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function readPackages(lockFile) {
  if (!existsSync(lockFile)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(lockFile, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/**
 * Installs packages if those in node_modules differ from the lock file. A published copy has no lock file.
 * @param {{ development: boolean }} needs Playing needs none of the test and lint tools.
 */
export function ensurePackages({ development }) {
  const wanted = readPackages(join(ROOT, 'package-lock.json'));
  // npm writes this record last, so an interrupted install is done again.
  const installed = readPackages(join(ROOT, 'node_modules', '.package-lock.json'));
  const isCurrent = Object.entries(wanted).every(([path, { version, dev, optional, devOptional }]) => {
    if (path in installed) return installed[path].version === version;
    return path === '' || optional || devOptional || (dev && !development);
  });
  if (isCurrent) return;

  const withTools = development || Object.values(installed).some(({ dev }) => dev);
  console.error('Installing packages');
  // Standard output stays free for commands that print JSON.
  run(`npm ci --${withTools ? 'include' : 'omit'}=dev --ignore-scripts --no-audit --no-fund`, {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
