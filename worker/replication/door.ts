import { bytesToHex } from '@noble/curves/utils.js';
import { decode, encode } from '#common/protocol/codec.ts';
import {
  challengeCodec,
  identityCodec,
  isAnswerTrue,
  PROTOCOL_VERSION,
  tidyName,
} from '#common/protocol/greeting.ts';
import type { Link } from '#common/protocol/link.ts';
import { MISMATCHES, PARTINGS } from '#common/protocol/partings.ts';
import { toTicks } from '#common/time.ts';
import { recordWorld } from '../records/record-world.ts';
import { playersIn } from '../spaces/party.ts';
import { tellOwnerOfRefusal } from '../together/company.ts';
import { LOCKED, objectionTo, welcomeBack } from '../together/guest-list.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { admit, type Visitor } from './admit.ts';
import { listenWarily } from './listen.ts';

const GREETING_PATIENCE = toTicks(30);
/** A link that says nothing for this long, while its key knocks again, is taken for dead. */
const TWIN_PATIENCE = toTicks(3);
const REPLACED = 'You joined again elsewhere.';
const KNOCKS_PER_PLACE = 2;

interface Knock extends Omit<Visitor, 'name'> {
  ticksWaited: number;
  proof: { publicKey: string; name: string; character: number | null } | null;
  /** Players with the same key, and how much each had said when the proof came. */
  twins: Map<Player, number>;
}

export interface Door {
  readonly maxPlayers: number;
  /** Those who have a link to the world but are not in it yet. */
  readonly knocks: Set<Knock>;
}

/** Challenges a newcomer to prove their key. `challenge` must be unguessable. */
export function knock(world: World, door: Door, visitor: Omit<Visitor, 'name'>, challenge: Uint8Array): void {
  const { link } = visitor;
  if (door.knocks.size >= KNOCKS_PER_PLACE * door.maxPlayers) {
    link.close(PARTINGS.crowded);
    return;
  }
  const entry: Knock = { ...visitor, ticksWaited: 0, proof: null, twins: new Map() };
  door.knocks.add(entry);
  link.send('reliable', encode(challengeCodec, { version: PROTOCOL_VERSION, challenge }));
  listenWarily(link, {
    onClose(reason) {
      door.knocks.delete(entry);
      for (const cause of ['older', 'newer'] as const)
        if (reason === MISMATCHES[cause]) tellOwnerOfRefusal(world, '', cause);
    },
    onMessage(_lane, bytes) {
      if (entry.proof) return;
      const answer = decode(identityCodec, bytes);
      if (!isAnswerTrue(answer, challenge, world.invite)) {
        link.close('The host did not accept your key.');
        return;
      }
      const publicKey = bytesToHex(answer.publicKey);
      const objection = entry.isOwner ? null : objectionTo(world, publicKey);
      if (objection === LOCKED) tellOwnerOfRefusal(world, tidyName(answer.name), 'locked');
      if (objection) {
        link.close(objection);
        return;
      }
      const twins = playersIn(world).filter(({ identity }) => identity.startsWith(publicKey));
      const { character } = answer;
      const stale = twins.find(
        ({ identity, isOwner }) => !isOwner && identity === `${publicKey} ${character}`,
      );
      stale?.link.close(REPLACED);
      entry.proof = { publicKey, name: tidyName(answer.name), character };
      if (character === null) entry.twins = new Map(twins.map((twin) => [twin, twin.messagesHeard]));
      entry.ticksWaited = 0;
    },
  });
}

function silentTwins({ twins }: Knock): Link[] {
  return [...twins]
    .filter(([twin, heard]) => !twin.isOwner && !twin.hasLeft && twin.messagesHeard === heard)
    .map(([twin]) => twin.link);
}

/** The character that was asked for, or else the key's first that is not in play. So a second tab gets a second. */
function freeIdentity(world: World, publicKey: string, wanted: number | null): string {
  const inPlay = new Set(playersIn(world).map(({ identity }) => identity));
  if (wanted && !inPlay.has(`${publicKey} ${wanted}`)) return `${publicKey} ${wanted}`;
  let number = 1;
  while (inPlay.has(`${publicKey} ${number}`)) number++;
  return `${publicKey} ${number}`;
}

function seeOut(world: World, space: SpaceState): void {
  if (!space.players.some(({ hasLeft }) => hasLeft)) return;
  recordWorld(world);
  const staying = space.players.filter(({ hasLeft }) => !hasLeft);
  space.players.splice(0, space.players.length, ...staying);
}

/** Lets out those whose link has closed, and lets in those who have proved their key. */
export function tendDoor(world: World, door: Door): void {
  for (const space of world.spaces) seeOut(world, space);
  for (const entry of door.knocks) {
    const { link, proof } = entry;
    const silent = silentTwins(entry);
    entry.ticksWaited++;
    if (!proof) {
      // The owner's own page may be busy for long, and has nowhere else to go.
      if (!entry.isOwner && entry.ticksWaited > GREETING_PATIENCE) link.close(PARTINGS.late);
    } else if (silent.length > 0) {
      if (entry.ticksWaited > TWIN_PATIENCE) for (const twin of silent) twin.close(REPLACED);
    } else if (playersIn(world).length >= door.maxPlayers) {
      tellOwnerOfRefusal(world, proof.name, 'full');
      link.close(`This world is full: it holds ${door.maxPlayers} players.`);
    } else {
      door.knocks.delete(entry);
      welcomeBack(world, proof.publicKey);
      admit(world, { ...entry, name: proof.name }, freeIdentity(world, proof.publicKey, proof.character));
    }
  }
}
