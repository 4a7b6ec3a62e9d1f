import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The file itself, or every file below a folder, in a fixed order. */
export function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesAt(join(path, name)));
}
