import { decode, encode } from '#common/protocol/codec.ts';
import { type Bulk, bulkCodec, type FromKeeper, HEIR_COUNT, keeperCodec } from '#common/protocol/copies.ts';
import type { Link } from '#common/protocol/link.ts';
import { isTile, type SavedRecord, TILE_PREFIX } from '#common/saved-record.ts';
import { toTicks } from '#common/time.ts';
import { isKeptPart } from '../records/kept-files.ts';
import { recordWorld } from '../records/record-world.ts';
import { listenWarily } from '../replication/listen.ts';
import { receiveUpload } from '../replication/uploads.ts';
import { playersIn } from '../spaces/party.ts';
import type { World } from '../world.ts';
import { type Batch, createBatch, takePiece } from './batch.ts';

const HEIR_INTERVAL = toTicks(5);
const FRIEND_INTERVAL = toTicks(180);
/** An heir who leaves a batch unanswered for this long gives way to another. */
const ANSWER_PATIENCE = toTicks(8);
/** Everyone is waiting for a hand-over, so its pieces go this many to a tick. */
const HAND_OVER_PIECES = 32;
/** Land rides along a little at a time, so that it never holds up an heir's changes for long. */
const LAND_BYTES_PER_BATCH = 12_000;

/** A guest who keeps a copy of the world. Times count the calls of `sendCopies`, which go on through a pause. */
export interface Keeper {
  readonly link: Link;
  readonly strength: number;
  /** Whether their site offers the land. Kept files they get all the same. */
  readonly hasLand: boolean;
  readonly sentTiles: Set<string>;
  /** The revision of the records in the last batch begun, and in the last that they confirmed. */
  sentRevision: number;
  keptRevision: number;
  batch: Batch | null;
  begunAt: number;
  /** When the last piece went, until it is confirmed. */
  awaitedSince: number | null;
  isHurried: boolean;
  heir: number | null;
}

export interface Keepers {
  /** Null for a world that hands out no copies. */
  readonly worldName: string | null;
  readonly all: Map<Link, Keeper>;
  /** The one whom the host has picked to take over. */
  chosen: Keeper | null;
  now: number;
}

export function createKeepers(worldName: string | null): Keepers {
  return { worldName, all: new Map(), chosen: null, now: 0 };
}

function send({ link }: Keeper, message: Bulk): void {
  link.send('bulk', encode(bulkCodec, message));
}

function hear(keepers: Keepers, link: Link, message: FromKeeper): void {
  const known = keepers.all.get(link);
  if (message.kind === 'kept' && known && known.awaitedSince !== null) {
    Object.assign(known, { keptRevision: known.sentRevision, awaitedSince: null });
  } else if (message.kind === 'keep' && !known && keepers.worldName !== null) {
    const keeper: Keeper = {
      link,
      strength: message.strength,
      hasLand: message.hasLand,
      sentTiles: new Set(),
      sentRevision: -1,
      keptRevision: -1,
      batch: null,
      begunAt: keepers.now,
      awaitedSince: null,
      isHurried: true,
      heir: null,
    };
    keepers.all.set(link, keeper);
    send(keeper, { kind: 'standing', worldName: keepers.worldName, heir: null });
  }
}

/** The same link, less its bulk lane: what the far end says about copies, and uploads. Only a player who has been let in is heard. */
export function withKeeper(world: World, keepers: Keepers, carrier: Link): Link {
  function hearBulk(bytes: Uint8Array): void {
    const player = playersIn(world).find((each) => each.link === link);
    if (!player && !keepers.all.has(link)) return;
    const message = decode(keeperCodec, bytes);
    if (message.kind !== 'upload') hear(keepers, link, message);
    else if (player) receiveUpload(world, player, message);
  }
  const link: Link = {
    send: (lane, bytes) => carrier.send(lane, bytes),
    close: (reason) => carrier.close(reason),
    listen({ onMessage, onClose }) {
      listenWarily(carrier, {
        onMessage(lane, bytes) {
          if (lane !== 'bulk') onMessage(lane, bytes);
          else hearBulk(bytes);
        },
        onClose(reason) {
          keepers.all.delete(link);
          onClose(reason);
        },
      });
    },
  };
  return link;
}

function chooseHeirs(keepers: Keepers): void {
  const { chosen, now } = keepers;
  const worldName = keepers.worldName ?? '';
  const merit = (keeper: Keeper): number => (keeper === chosen ? Infinity : keeper.strength);
  const heirs = [...keepers.all.values()]
    .filter(
      ({ keptRevision, awaitedSince }) => keptRevision >= 0 && now - (awaitedSince ?? now) < ANSWER_PATIENCE,
    )
    .toSorted((a, b) => merit(b) - merit(a))
    .slice(0, HEIR_COUNT);
  for (const keeper of keepers.all.values()) {
    const heir = heirs.includes(keeper) ? heirs.indexOf(keeper) : null;
    if (heir !== keeper.heir) send(keeper, { kind: 'standing', worldName, heir });
    keeper.heir = heir;
  }
}

function takeTiles({ records }: World, { hasLand, sentTiles }: Keeper): SavedRecord[] {
  const tiles: SavedRecord[] = [];
  let size = 0;
  for (const tile of records.startingWith(TILE_PREFIX)) {
    if (sentTiles.has(tile.key) || size >= LAND_BYTES_PER_BATCH || (hasLand && !isKeptPart(tile.key)))
      continue;
    sentTiles.add(tile.key);
    tiles.push(tile);
    size += tile.bytes.length;
  }
  return tiles;
}

/** `isUrgent` leaves the land for later. */
function beginBatch(world: World, keeper: Keeper, isUrgent: boolean): void {
  recordWorld(world);
  const changes = world.records.changedSince(keeper.sentRevision).filter((record) => !isTile(record));
  const isFirst = keeper.sentRevision < 0;
  const tiles = !isFirst && !isUrgent ? takeTiles(world, keeper) : [];
  keeper.batch = createBatch([...changes, ...tiles]);
  keeper.sentRevision = world.records.revision;
  keeper.isHurried = isFirst || tiles.length > 0;
}

function sendPieces(keeper: Keeper, count: number, now: number): void {
  for (let left = count; keeper.batch && left > 0; left--) {
    const piece = takePiece(keeper.batch);
    send(keeper, { kind: 'piece', ...piece });
    if (piece.isLast) Object.assign(keeper, { batch: null, awaitedSince: now });
  }
}

/** Sends each keeper one piece at most. While the host is handing over, the heirs get every change at once. */
export function sendCopies(world: World, keepers: Keepers, isHandingOver: boolean): void {
  const now = ++keepers.now;
  if (keepers.all.size === 0) return;
  chooseHeirs(keepers);
  for (const keeper of keepers.all.values()) {
    const isUrgent = isHandingOver && keeper.heir !== null;
    const interval = keeper.heir === null ? FRIEND_INTERVAL : HEIR_INTERVAL;
    const isDue = isUrgent
      ? keeper.sentRevision < world.records.revision
      : keeper.isHurried || now - keeper.begunAt >= interval;
    if (isDue && !keeper.batch && keeper.awaitedSince === null) {
      beginBatch(world, keeper, isUrgent);
      keeper.begunAt = now;
    }
    sendPieces(keeper, isUrgent || keeper === keepers.chosen ? HAND_OVER_PIECES : 1, now);
  }
}

/** For when the host may be about to vanish. */
export function hurryHeirs({ all }: Keepers): void {
  for (const keeper of all.values()) keeper.isHurried ||= keeper.heir !== null;
}
