import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { BACKUP_PORT_FILE } from '#common/saves/backups.ts';
import { compressSite } from './compress.ts';
import { filesAt } from './files.ts';
import { ROOT, SITE_FOLDER } from './paths.ts';
import { slimShaders } from './slim-shaders.ts';

const SOURCE_FOLDERS = ['assets', 'bake', 'client', 'common', 'tools', 'worker'];
const SOURCE_FILES = ['index.html', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
/** Marks a folder as a build's own. Once the build is whole, it holds the hash of the sources. */
const STAMP_FILE = '.fernwild-build';

export interface BuildOptions {
  out: string;
  compress: boolean;
}

function hashSources(compress: boolean): string {
  const hash = createHash('sha256').update(String(compress));
  for (const path of [...SOURCE_FOLDERS, ...SOURCE_FILES].flatMap((source) => filesAt(join(ROOT, source)))) {
    hash.update(relative(ROOT, path)).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function emptyFolder(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (folder !== SITE_FOLDER && names.length > 0 && !names.includes(STAMP_FILE)) {
    throw new Error(
      `${folder} holds other files, which a build would delete. Pick a new or empty --out folder.`,
    );
  }
  writeFileSync(join(folder, STAMP_FILE), '');
  for (const name of names) {
    if (name !== STAMP_FILE && name !== '.git') rmSync(join(folder, name), { recursive: true });
  }
}

/** Bakes and bundles the game into a static site, unless the folder holds these same sources' build. */
export async function buildSite({ out, compress }: BuildOptions): Promise<void> {
  const folder = resolve(out);
  const stamp = join(folder, STAMP_FILE);
  const sources = hashSources(compress);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;

  emptyFolder(folder);
  // Loaded here, so that a start with nothing to build takes no time over them.
  const [{ bakeSpaces }, { writeServiceWorker }, vite] = await Promise.all([
    import('./bake.ts'),
    import('./service-worker.ts'),
    import('vite'),
  ]);
  await bakeSpaces(folder);
  console.error('Bundling');
  await vite.build({
    root: ROOT,
    logLevel: 'warn',
    plugins: [slimShaders()],
    build: { outDir: folder, emptyOutDir: false },
  });
  await writeServiceWorker(folder);
  // It comes after the service worker, which must not keep it: a server gives its own answer.
  writeFileSync(join(folder, BACKUP_PORT_FILE), 'null');
  if (compress) await compressSite(folder);
  writeFileSync(stamp, sources);
}
