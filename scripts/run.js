import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a fixed command line with the project's own programs on the PATH, and exits if it fails.
 * The shell is there for Windows, where npm's programs are batch files.
 * @param {string} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, options = {}) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: 'inherit', ...options });
  if (status === 0) return;
  console.error(`\nFailed: ${command}`);
  process.exit(status ?? 1);
}
