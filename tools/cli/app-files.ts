import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.ts';

const APP_FILES = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

/** What makes the site installable. The names carry no hash, since an installed app remembers them. */
export function copyAppFiles(siteFolder: string): void {
  for (const name of APP_FILES) cpSync(join(ROOT, 'assets', 'app', name), join(siteFolder, name));
}
