import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { EmitFile } from '#common/space/files.ts';
import { parseManifest, type WrittenManifest } from '#common/space/manifest.ts';
import { hashedName } from '../baking/cache.ts';

// An author's folder. Nothing in it is removed or reworded but what a command is asked to replace.

export const MANIFEST_FILE = 'space.json';

export function readLimited(path: string, maxBytes: number): Uint8Array {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(`There is no file ${path}.`);
  if (found.size > maxBytes)
    throw new Error(`${path} holds ${found.size} bytes, and the most is ${maxBytes}.`);
  return readFileSync(path);
}

export function manifestPathIn(folder: string): string {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path))
    throw new Error(`There is no ${path}. Start one with: fernwild space init ${folder}`);
  return path;
}

/** Checked, but as the author wrote it, with no defaults filled in. */
export function readWritten(folder: string): WrittenManifest {
  const path = manifestPathIn(folder);
  const json = new TextDecoder().decode(readFileSync(path));
  parseManifest(json, path);
  return JSON.parse(json) as WrittenManifest;
}

/** The file is replaced whole or not at all. */
export function writeManifest(folder: string, manifest: WrittenManifest): void {
  const path = join(folder, MANIFEST_FILE);
  const json = `${JSON.stringify(manifest, null, 2)}\n`;
  parseManifest(json, path);
  writeFileSync(`${path}.new`, json);
  renameSync(`${path}.new`, path);
}

export function emitterInto(folder: string): EmitFile {
  return (label, bytes) => {
    const name = hashedName(label, bytes);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
    return name;
  };
}
