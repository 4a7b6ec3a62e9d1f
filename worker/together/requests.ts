import { groundDistance } from '#common/math/point.ts';
import type { News } from '#common/protocol/from-host.ts';
import type { Request } from '#common/protocol/from-player.ts';
import { tidyLine } from '#common/protocol/greeting.ts';
import { MAX_CHAT_LENGTH, type TOGETHER_REQUESTS, VOICE_METRES } from '#common/protocol/together.ts';
import { spend } from '../replication/allowances.ts';
import { tell } from '../replication/news.ts';
import { playersIn, spaceOf } from '../spaces/party.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { expel, lock, pardon } from './guest-list.ts';

type TogetherRequest = Extract<Request, { kind: keyof typeof TOGETHER_REQUESTS }>;

/** What a message of speech costs beyond its packets, so that a flood of empty ones is rationed too. */
const SPEECH_OVERHEAD_BYTES = 40;
/** A listener who is this many updates behind would hear speech too late for it to be of use. */
const STALE_UPDATES = 20;

function tellAll(hearers: readonly Player[], speaker: Player, topic: 'chat' | 'pings', news: News): void {
  if (!spend(speaker.feed.allowances, topic)) tell(speaker, { kind: 'hushed' });
  else for (const player of hearers) tell(player, news);
}

function say(world: World, speaker: Player, line: string): void {
  const words = tidyLine(line, MAX_CHAT_LENGTH);
  if (words !== '') tellAll(playersIn(world), speaker, 'chat', { kind: 'said', player: speaker.id, words });
}

function speak(space: SpaceState, speaker: Player, packets: readonly Uint8Array[]): void {
  const cost = packets.reduce((sum, { length }) => sum + length, SPEECH_OVERHEAD_BYTES);
  if (!spend(speaker.feed.allowances, 'voiceBytes', cost)) return;
  for (const player of space.players) {
    const { isListening, updateNumber, acknowledged } = player.feed;
    const canHear = isListening && updateNumber - acknowledged < STALE_UPDATES;
    if (player !== speaker && canHear && groundDistance(player.body, speaker.body) <= VOICE_METRES)
      tell(player, { kind: 'spoke', player: speaker.id, packets });
  }
}

/** None of these touches the simulation, so they need not wait for a tick. */
export function receiveTogether(world: World, player: Player, request: TogetherRequest): void {
  const space = spaceOf(world, player);
  if (!space) return;
  if (request.kind === 'say') say(world, player, request.words);
  else if (request.kind === 'ping')
    tellAll(space.players, player, 'pings', { ...request, kind: 'pinged', player: player.id });
  else if (request.kind === 'listen') player.feed.isListening = request.isListening;
  else if (request.kind === 'speak') speak(space, player, request.packets);
  else if (!player.isOwner) tell(player, { kind: 'refused', refusal: 'not-yours' });
  else if (request.kind === 'lock') lock(world, request.isLocked);
  else if (request.kind === 'expel') expel(world, player, request.player, request.isBan);
  else pardon(world, request.index);
}
