import { encode } from '#common/protocol/codec.ts';
import { type Bulk, keeperCodec, UPLOAD_BYTES } from '#common/protocol/copies.ts';
import type { Link } from '#common/protocol/link.ts';
import { TROUBLES } from '../ui/text/troubles.ts';

/** This much is sent ahead of what the host has confirmed. */
const WINDOW_BYTES = 256 * 1024;

interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  sent: number;
  settle(refusal: string | null): void;
}

/** Sends files to the host to keep, one after another. */
export interface Uploader {
  /** `name` is the file's `keptName`. It rejects with a message that a player can read. */
  upload(name: string, bytes: Uint8Array): Promise<void>;
  hear(receipt: Extract<Bulk, { kind: 'received' }>): void;
  /** For a link that has ended. */
  abandon(): void;
}

export function createUploader(currentLink: () => Link): Uploader {
  const queue: Upload[] = [];

  function sendUpTo(end: number): void {
    const upload = queue.at(0);
    while (upload && upload.sent < Math.min(end, upload.bytes.length)) {
      const { name, sent: start } = upload;
      upload.sent += UPLOAD_BYTES;
      currentLink().send(
        'bulk',
        encode(keeperCodec, {
          kind: 'upload',
          name,
          start,
          bytes: upload.bytes.subarray(start, upload.sent),
        }),
      );
    }
  }

  return {
    upload: (name, bytes) =>
      new Promise((resolve, reject) => {
        const settle = (refusal: string | null): void =>
          refusal === null ? resolve() : reject(new Error(refusal));
        if (bytes.length === 0) settle(TROUBLES.emptyFile);
        else if (queue.push({ name, bytes, sent: 0, settle }) === 1) sendUpTo(WINDOW_BYTES);
      }),
    hear({ bytes, refusal }) {
      const isOver = refusal !== null || bytes === queue.at(0)?.bytes.length;
      if (isOver) queue.shift()?.settle(refusal);
      sendUpTo((isOver ? 0 : bytes) + WINDOW_BYTES);
    },
    abandon() {
      for (const { settle } of queue.splice(0)) settle(TROUBLES.notSent);
    },
  };
}
