import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Land } from '#common/land/land.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { MANIFEST_FILE, type EmitFile } from '#common/space/files.ts';
import type { LandSpec } from '#common/space/land.ts';
import { MAX_FILE_BYTES, MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { filesNamedBy, parseManifest, type WrittenManifest } from '#common/space/manifest.ts';
import { hashedName } from '../baking/cache.ts';

// An author's folder. Nothing in it is removed or reworded but what a command is asked to replace.

const OWN_FILE = /^(land|models\/[a-z0-9-]+)\/[a-z0-9-]+\.[0-9a-f]{10}\.\w+$/;
/** No string holds a raw line break, so this never matches inside one. */
const LIST_OF_NUMBERS = /\[\n[-+\de.,\s]+\]/g;

export function readLimited(path: string, maxBytes: number): Uint8Array {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Error(`There is no file ${path}.`);
  if (found.size > maxBytes)
    throw new Error(`${path} holds ${found.size} bytes, and the most is ${maxBytes}.`);
  return readFileSync(path);
}

function readText(path: string): string {
  return new TextDecoder().decode(readLimited(path, MAX_SPACE_BYTES));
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
  const json = readText(path);
  parseManifest(json, path);
  return JSON.parse(json) as WrittenManifest;
}

export function readLand(folder: string, spec: LandSpec): Land {
  const land = createTiledLand(spec);
  for (const [key, name] of spec.tiles.entries())
    land.addTile(key, readLimited(join(folder, name), MAX_FILE_BYTES));
  return land;
}

/**
 * Writes the manifest that `revise` returns, and the files that it emits. If anything is refused, nothing is
 * written. Files that a command once wrote, and that the manifest no longer names, are removed.
 */
export async function reviseSpace(
  folder: string,
  revise: (emit: EmitFile) => WrittenManifest | Promise<WrittenManifest>,
): Promise<void> {
  const path = join(folder, MANIFEST_FILE);
  const files = new Map<string, Uint8Array>();
  const before = existsSync(path) ? filesNamedBy(parseManifest(readText(path), path)) : [];
  const manifest = await revise((label, bytes) => {
    if (bytes.length > MAX_FILE_BYTES)
      throw new Error(
        `Its ${basename(label)} would hold ${bytes.length} bytes, and the most is ${MAX_FILE_BYTES}.`,
      );
    const name = hashedName(label, bytes);
    files.set(name, bytes);
    return name;
  });
  const json = `${JSON.stringify(manifest, null, 2).replaceAll(LIST_OF_NUMBERS, (list) => list.replaceAll(/\s/g, ''))}\n`;
  const after = filesNamedBy(parseManifest(json, path));
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  writeFileSync(`${path}.new`, json);
  renameSync(`${path}.new`, path);
  for (const name of before)
    if (OWN_FILE.test(name) && !after.includes(name)) rmSync(join(folder, name), { force: true });
}
