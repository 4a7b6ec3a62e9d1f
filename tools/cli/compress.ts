import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { filesAt } from './files.ts';

const LEAST_BYTES = 512;
/** Tiles and meshes are packed already, and do not shrink to this share of their size. */
const WORTHWHILE_SHARE = 0.98;

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  if (bytes.length < LEAST_BYTES) return;
  const gzipped = await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION });
  if (gzipped.length > bytes.length * WORTHWHILE_SHARE) return;
  await writeFile(`${path}.gz`, gzipped);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
}

/** Writes Brotli and gzip copies beside the files. Browsers ask for Brotli only on HTTPS and localhost. */
export async function compressSite(folder: string): Promise<void> {
  await Promise.all(filesAt(folder).map(compressFile));
}
