import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const PROJECT_ROOT = new URL('../../', import.meta.url);
const VALUE_IMPORT = /^(?:import|export) (?!type )[^;]*?from '([^']+)';/gm;

/** A hash of a module, of every project module that it imports, and of the versions of their packages. */
export function fingerprintModules(moduleUrl: string): string {
  const { dependencies } = JSON.parse(readFileSync(new URL('package.json', PROJECT_ROOT), 'utf8')) as {
    dependencies: Record<string, string | undefined>;
  };
  const hash = createHash('sha256');
  const modules = new Set([moduleUrl]);
  for (const url of modules) {
    const source = readFileSync(fileURLToPath(url), 'utf8');
    hash.update(source);
    for (const [, specifier] of source.matchAll(VALUE_IMPORT)) {
      if (specifier.startsWith('.')) modules.add(new URL(specifier, url).href);
      else if (specifier.startsWith('#')) modules.add(new URL(specifier.slice(1), PROJECT_ROOT).href);
      else hash.update(dependencies[specifier.split('/')[0]] ?? '');
    }
  }
  return hash.digest('hex');
}
