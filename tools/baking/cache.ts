import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { EmitFile } from '#common/space/files.ts';
import { fingerprintModules } from './fingerprint.ts';

const FILE_HASH_LENGTH = 10;

/** One cacheable piece of baking. Its result must be plain data. */
export interface BakeStep<Result> {
  /** Unique, and shown as progress. */
  name: string;
  /** The module that does the work. It and all that it imports are part of the cache key. */
  module: string;
  /** The data to bake, also part of the key. */
  input: unknown;
  run(emit: EmitFile): Result | Promise<Result>;
}

export interface Baked<Result> {
  result: Result;
  files: Map<string, Uint8Array>;
}

export function hashedName(label: string, bytes: Uint8Array): string {
  const { dir, name, ext } = parse(label);
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, FILE_HASH_LENGTH);
  return `${dir && `${dir}/`}${name}.${hash}${ext}`;
}

/** Runs a step, unless the same code has already baked the same input. */
export async function bakeCached<Result>(
  step: BakeStep<Result>,
  cacheFolder: string,
): Promise<Baked<Result>> {
  const key = createHash('sha256')
    .update(fingerprintModules(step.module))
    .update(JSON.stringify(step.input))
    .digest('hex');
  const path = join(cacheFolder, `${step.name.replaceAll(/\W+/g, '-')}.bin`);
  if (existsSync(path)) {
    const entry = deserialize(readFileSync(path)) as Baked<Result> & { key: string };
    if (entry.key === key) return entry;
  }

  const files = new Map<string, Uint8Array>();
  const result = await step.run((label, bytes) => {
    const fileName = hashedName(label, bytes);
    files.set(fileName, bytes);
    return fileName;
  });
  mkdirSync(cacheFolder, { recursive: true });
  // Renaming is atomic, so an interrupted bake leaves no half-written entry.
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, serialize({ key, result, files }));
  renameSync(draft, path);
  return { result, files };
}
