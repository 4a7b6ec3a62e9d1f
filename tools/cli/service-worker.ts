import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build } from 'vite';
import { SERVICE_WORKER_FILE, type SiteRelease } from '#common/site-release.ts';
import { filesAt } from './files.ts';
import { ROOT } from './paths.ts';

const PAGE = 'index.html';
const ENTRY_SCRIPT = /(?<=<script type="module"[^>]* src=")[^"]+/;
/** Hidden files, which many hosts do not serve, and compressed copies. */
const NEVER_ASKED_FOR = /^\.|\.(br|gz)$/;

function hashOf(contents: Uint8Array | string): string {
  return createHash('sha256').update(contents).digest('base64');
}

function describeRelease(folder: string): SiteRelease {
  const paths = filesAt(folder)
    .map((file) => relative(folder, file).replaceAll(sep, '/'))
    .filter((path) => !NEVER_ASKED_FOR.test(path) && path !== PAGE && path !== SERVICE_WORKER_FILE);
  const hashes = Object.fromEntries(paths.map((path) => [path, hashOf(readFileSync(join(folder, path)))]));
  const page = readFileSync(join(folder, PAGE), 'utf8');
  const pageMark = ENTRY_SCRIPT.exec(page)?.[0];
  if (pageMark === undefined) throw new Error(`${PAGE} loads no script.`);
  return { version: hashOf(page + JSON.stringify(hashes)), pageMark, hashes };
}

/** Writes the service worker of a finished site, with the hash of every file in it. */
export async function writeServiceWorker(folder: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    define: { RELEASE: JSON.stringify(describeRelease(folder)) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      copyPublicDir: false,
      lib: {
        entry: 'client/offline/service.worker.ts',
        formats: ['iife'],
        name: 'fernwild',
        fileName: () => SERVICE_WORKER_FILE,
      },
    },
  });
}
