import { MalformedError } from '../protocol/bits.ts';
import { bytes as bytesCodec, decode, encode, list, struct, text } from '../protocol/codec.ts';
import {
  DamagedSaveError,
  latestOf,
  MAX_KEY_BYTES,
  MAX_SAVE_BYTES,
  MAX_SAVE_RECORDS,
  NEWER_SAVE,
  type SavedRecord,
} from '../saved-record.ts';
import { byKey, type Outline, outlineOf } from './outline.ts';

// A world as one file: a signature, then batches of records, each of which is a whole step of the world.

export const WORLD_FILE_EXTENSION = '.fernwild';
const MAGIC = 'FERNWILD';
const FILE_VERSION = 1;
const SIGNATURE = Uint8Array.from([...new TextEncoder().encode(MAGIC), FILE_VERSION]);
const LENGTH_BYTES = 4;
const ARCHIVE_MAGIC = 'PK';

export const FILE_TOO_LARGE = `This file is too large to be a world. The limit is ${MAX_SAVE_BYTES / 2 ** 20} MiB.`;

const batchCodec = list(
  struct({ key: text(MAX_KEY_BYTES), bytes: bytesCodec(MAX_SAVE_BYTES) }),
  MAX_SAVE_RECORDS,
);

export interface WorldFile {
  readonly records: SavedRecord[];
  readonly outline: Outline;
  /** False if a batch after the first could not be read. The records are then those from before it. */
  readonly isWhole: boolean;
}

function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
}

/** What to append to a file so that it holds these records too. */
export async function packBatch(records: readonly SavedRecord[]): Promise<Blob> {
  const packing = streamOf(encode(batchCodec, records)).pipeThrough(new CompressionStream('gzip'));
  const packed = await new Response(packing).blob();
  const length = new DataView(new ArrayBuffer(LENGTH_BYTES));
  length.setUint32(0, packed.size, true);
  return new Blob([length, packed]);
}

export async function packWorldFile(records: readonly SavedRecord[]): Promise<Blob> {
  return new Blob([SIGNATURE, await packBatch(records)], { type: 'application/octet-stream' });
}

/** Null if it is cut short or fails gzip's checksum. */
async function unpackBatch(packed: Uint8Array): Promise<readonly SavedRecord[] | null> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_SAVE_BYTES) throw new MalformedError(FILE_TOO_LARGE);
      controller.enqueue(chunk);
    },
  });
  try {
    const unpacking = streamOf(packed).pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return decode(batchCodec, new Uint8Array(await new Response(unpacking).arrayBuffer()));
  } catch {
    if (size > MAX_SAVE_BYTES) throw new Error(FILE_TOO_LARGE);
    return null;
  }
}

function checkSignature(file: Uint8Array): void {
  const start = new TextDecoder().decode(file.subarray(0, MAGIC.length));
  if (file.length === 0) throw new Error('This file is empty. Its download may not have finished.');
  if (start.startsWith(ARCHIVE_MAGIC))
    throw new Error(`This is a ZIP archive. Unpack it, and choose the ${WORLD_FILE_EXTENSION} file inside.`);
  if (start !== MAGIC)
    throw new Error(`This is not a Fernwild world. Their names end in ${WORLD_FILE_EXTENSION}.`);
  if (file[MAGIC.length] > FILE_VERSION) throw new Error(NEWER_SAVE);
}

function batchAt(file: Uint8Array, offset: number): Uint8Array {
  const start = offset + LENGTH_BYTES;
  if (start > file.length) return new Uint8Array();
  return file.subarray(start, start + new DataView(file.buffer, file.byteOffset).getUint32(offset, true));
}

/** Throws a message that names the cause, unless the file holds at least one whole state of a world. */
export async function unpackWorldFile(file: Uint8Array): Promise<WorldFile> {
  checkSignature(file);
  const latest = new Map<string, SavedRecord>();
  let size = 0;
  let offset = SIGNATURE.length;
  while (offset < file.length) {
    const packed = batchAt(file, offset);
    const batch = packed.length > 0 ? await unpackBatch(packed) : null;
    if (!batch) break;
    for (const record of latestOf(batch)) {
      size += record.bytes.length - (latest.get(record.key)?.bytes.length ?? 0);
      latest.set(record.key, record);
    }
    if (size > MAX_SAVE_BYTES || latest.size > MAX_SAVE_RECORDS) throw new Error(FILE_TOO_LARGE);
    offset += LENGTH_BYTES + packed.length;
  }
  if (latest.size === 0) throw new DamagedSaveError('the file', 'it is cut short, or its checksum is wrong');
  const records = [...latest.values()];
  return { records, outline: outlineOf(byKey(records)), isWhole: offset === file.length };
}
