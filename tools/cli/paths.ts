import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE_FOLDER: string = join(ROOT, '.cache');
export const SITE_FOLDER: string = join(ROOT, 'dist');
/** What the development server offers beside the code. */
export const BAKED_FOLDER: string = join(ROOT, 'baked');
/** Outside the project, so that backups outlive a fresh download of it. */
export const BACKUP_FOLDER: string = join(homedir(), '.fernwild', 'backups');
