import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build } from 'vite';
import { FILE_LIST, SERVICE_WORKER_FILE, type SiteRelease } from '#common/site-release.ts';
import { filesAt } from './files.ts';
import { ROOT } from './paths.ts';

const PAGE = 'index.html';
const ENTRY_SCRIPT = /(?<=<script type="module"[^>]* src=")[^"]+/;
/** Hidden files, which many hosts do not serve, and compressed copies. */
const NEVER_ASKED_FOR = /^\.|\.(br|gz)$/;

function hashOf(contents: Uint8Array | string): string {
  return createHash('sha256').update(contents).digest('base64');
}

function pathsIn(folder: string): string[] {
  return filesAt(folder)
    .map((file) => relative(folder, file).replaceAll(sep, '/'))
    .filter((path) => !NEVER_ASKED_FOR.test(path) && path !== PAGE && path !== SERVICE_WORKER_FILE);
}

function describeRelease(folder: string): SiteRelease {
  const hashes = Object.fromEntries(
    pathsIn(folder).map((path) => [path, hashOf(readFileSync(join(folder, path)))]),
  );
  const page = readFileSync(join(folder, PAGE), 'utf8');
  const pageMark = ENTRY_SCRIPT.exec(page)?.[0];
  if (pageMark === undefined) throw new Error(`${PAGE} loads no script.`);
  return { version: hashOf(page + JSON.stringify(hashes)), pageMark, hashes };
}

/** Writes a finished site's list of files, and its service worker with the hash of each. */
export async function writeServiceWorker(folder: string): Promise<void> {
  writeFileSync(join(folder, FILE_LIST), JSON.stringify([...pathsIn(folder), FILE_LIST]));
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
