import { encode } from '#common/protocol/codec.ts';
import { bulkCodec, type FromKeeper } from '#common/protocol/copies.ts';
import { keptName, keptSize, MAX_KEPT_BYTES } from '#common/space/kept.ts';
import { filesInUse } from '../editor/edits.ts';
import { keepFile, makeRoom } from '../records/kept-files.ts';
import { recordWorld } from '../records/record-world.ts';
import { spaceOf } from '../spaces/party.ts';
import type { Player, World } from '../world.ts';
import { spend } from './allowances.ts';

/** The sender waits to hear of each so many bytes, so that its link never holds more. */
const RECEIPT_BYTES = 64 * 1024;
const FULL = `A world keeps at most ${MAX_KEPT_BYTES / 2 ** 20} MB of pictures, videos and models. Take some down, or give an address instead.`;
const TOO_OFTEN = 'Wait a moment before you bring in another file.';
const DAMAGED = 'The file did not arrive whole.';

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  length: number;
}

function hasRoom(world: World, size: number): boolean {
  recordWorld(world);
  return makeRoom(world.records, size, filesInUse(world));
}

/** Returns why the file is refused, if it is. */
function take(
  world: World,
  player: Player,
  { name, start, bytes }: Extract<FromKeeper, { kind: 'upload' }>,
): string | null {
  const { feed } = player;
  const size = keptSize(name);
  if (start === 0) {
    if (!player.isOwner && !spend(feed.allowances, 'uploads')) return TOO_OFTEN;
    if (size === null || !hasRoom(world, size)) return FULL;
    feed.upload = { name, bytes: new Uint8Array(size), length: 0 };
  }
  const { upload } = feed;
  if (upload?.name !== name || start !== upload.length || start + bytes.length > upload.bytes.length)
    return DAMAGED;
  upload.bytes.set(bytes, start);
  upload.length += bytes.length;
  if (upload.length < upload.bytes.length) return null;
  feed.upload = null;
  if (keptName(name, upload.bytes) !== name) return DAMAGED;
  if (!hasRoom(world, upload.length)) return FULL;
  keepFile(world.records, spaceOf(world, player)?.content.address ?? '', name, upload.bytes);
  return null;
}

export function receiveUpload(
  world: World,
  player: Player,
  piece: Extract<FromKeeper, { kind: 'upload' }>,
): void {
  // The rest of a refused file is on its way already.
  if (piece.start > 0 && !player.feed.upload) return;
  const refusal = take(world, player, piece);
  const end = piece.start + piece.bytes.length;
  if (refusal) player.feed.upload = null;
  if (!player.feed.upload || Math.floor(end / RECEIPT_BYTES) > Math.floor(piece.start / RECEIPT_BYTES))
    player.link.send('bulk', encode(bulkCodec, { kind: 'received', bytes: end, refusal }));
}
