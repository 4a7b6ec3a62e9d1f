import { MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { bulkCodec } from '#common/protocol/copies.ts';
import {
  MAX_PENDING_INPUTS,
  MAX_PLAYER_MESSAGE_BYTES,
  type Report,
  type Request,
  reportCodec,
  requestCodec,
} from '#common/protocol/from-player.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import type { Link, LinkListener } from '#common/protocol/link.ts';
import { KEYS } from '../records/format.ts';
import { spaceOf } from '../spaces/party.ts';
import { skipGoal } from '../rules/goals.ts';
import { receiveTogether } from '../together/requests.ts';
import type { Player, World } from '../world.ts';
import { spend } from './allowances.ts';
import { acknowledgeCreatures } from './creature-delivery.ts';

const MAX_WAITING_INTENTS = 256;

/** A message that is too long or makes no sense ends its link, and touches nothing else. */
export function listenWarily(link: Link, { onMessage, onClose }: LinkListener): void {
  link.listen({
    onClose,
    onMessage(lane, bytes) {
      try {
        if (bytes.length > MAX_PLAYER_MESSAGE_BYTES) throw new MalformedError('A message is too long');
        onMessage(lane, bytes);
      } catch (error) {
        if (!(error instanceof MalformedError)) throw error;
        link.close(`The host could not understand your game. ${error.message}.`);
      }
    },
  });
}

function receiveReport(player: Player, report: Report): void {
  const { feed } = player;
  if (report.stay !== player.stay) return;
  if (report.newestUpdate > feed.updateNumber)
    throw new MalformedError('It acknowledges what was never sent');
  feed.acknowledged = Math.max(feed.acknowledged, report.newestUpdate);
  acknowledgeCreatures(feed.creatures, report);
  const alreadyHeld = player.appliedSteps + player.inputs.length - report.firstStep;
  if (alreadyHeld < 0) throw new MalformedError('Some steps are missing');
  const room = MAX_PENDING_INPUTS - player.inputs.length;
  player.inputs.push(...report.inputs.slice(alreadyHeld, alreadyHeld + room));
}

function sendTile(world: World, player: Player, name: string): void {
  const key = KEYS.tile(spaceOf(world, player)?.content.address ?? '', name);
  const bytes = player.feed.files.has(name) ? undefined : world.records.get(key);
  if (bytes) player.feed.files.add(name);
  player.link.send('bulk', encode(bulkCodec, { kind: 'file', name, bytes: bytes ?? null }));
}

/** Everyone is told of a change, so it is rationed. */
function introduce(player: Player, { name, look }: { name: string; look: number }): void {
  const wanted = { name: tidyName(name) || player.name, look };
  const isNew = wanted.name !== player.name || look !== player.look;
  if (isNew && spend(player.feed.allowances, 'introductions')) Object.assign(player, wanted);
}

function skipGoalWhereverIn(world: World, player: Player): void {
  const space = spaceOf(world, player);
  if (space) skipGoal(player, space.content);
}

function receiveRequest(world: World, player: Player, request: Request): void {
  if (request.kind === 'file') sendTile(world, player, request.name);
  else if (request.kind === 'introduce') introduce(player, request);
  else if (request.kind === 'skip-goal') skipGoalWhereverIn(world, player);
  else if (request.kind === 'travel') player.journey = player.journey?.isNow ? player.journey : request;
  else if (request.kind !== 'intent') receiveTogether(world, player, request);
  else if (request.stay === player.stay && player.intents.push(request) > MAX_WAITING_INTENTS)
    throw new MalformedError('Too many actions came at once');
}

/** Queues what a player sends. Only the tick acts on it. */
export function listenToPlayer(world: World, player: Player): void {
  listenWarily(player.link, {
    onMessage(lane, bytes) {
      player.messagesHeard++;
      if (!player.isOwner && !spend(player.feed.allowances, lane === 'fast' ? 'reports' : 'requests'))
        throw new MalformedError('Too many messages came at once');
      if (lane === 'fast') receiveReport(player, decode(reportCodec, bytes));
      else receiveRequest(world, player, decode(requestCodec, bytes));
    },
    onClose() {
      player.hasLeft = true;
    },
  });
}
