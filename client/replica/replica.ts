import { MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { bulkCodec } from '#common/protocol/copies.ts';
import { type News, newsCodec, type Update, updateCodec, type Welcome } from '#common/protocol/from-host.ts';
import {
  ACKNOWLEDGED_HISTORY,
  type Intent,
  type Request,
  reportCodec,
  requestCodec,
} from '#common/protocol/from-player.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { holdMessages } from '#common/protocol/inbox.ts';
import type { Lane, Link } from '#common/protocol/link.ts';
import { dayOffsetFor } from '#common/time.ts';
import { advanceFriend, type Friends, forgetLeavers, seeFriends } from './friends.ts';
import { type Admission, type Arrival, arrivalOf } from './greet.ts';
import { advanceHerd, type Herd, type SeenCreature, seeCreature, seeMove } from './herd.ts';
import { createHostClock, type HostClock } from './host-clock.ts';
import { createPrediction, type Prediction } from './prediction.ts';
import { applyNews, createKnownWorld, entryAt, forgetHost, type Ground, type KnownWorld } from './state.ts';
import { createUploader, type Uploader } from './uploader.ts';

export interface ReplicaEvents {
  /** After the news has been applied. */
  onNews(news: News): void;
  onActivity(creature: SeenCreature): void;
  onClose(reason: string): void;
  /** The player is in another space now, and this replica hears no more. */
  onCrossed(arrival: Arrival): void;
}

/** A player's copy of the world around them. It uses no browser feature, so tests and bots play through it too. */
export interface Replica {
  /** It changes with the link. */
  readonly playerId: number;
  /** False from the loss of a link until the first update on the next. */
  readonly isLinked: boolean;
  readonly known: KnownWorld;
  readonly prediction: Prediction;
  readonly clock: HostClock;
  readonly herd: Herd;
  readonly friends: Friends;
  /** 0 until the first, which is when the player has a place. */
  readonly newestUpdate: number;
  readonly creaturesAlive: number;
  /** Moves friends and creatures on to the moment that the picture should show. */
  advance(seconds: number): void;
  /** Sends the pending inputs. Each update is also answered with them, so none is lost for good. */
  report(): void;
  intend(intent: Intent): void;
  /** Chat, pings, voice, and the owner's say over who plays. */
  request(message: Request): void;
  introduce(name: string, look: number): void;
  upload: Uploader['upload'];
  /** A land tile, or a part of a kept file, from the world's own copy. */
  requestFile(name: string): Promise<Uint8Array | null>;
  /** Carries on over another link to the same space, with the same host or a new one. */
  reseat(admission: Pick<Admission, 'link' | 'welcome'>): void;
}

/** `now` gives seconds, on the same clock as `advance`. */
export function createReplica(
  firstLink: Link,
  welcome: Welcome,
  ground: Ground,
  events: ReplicaEvents,
  now: () => number,
): Replica {
  const { content, terrain } = ground;
  const prediction = createPrediction(content, terrain);
  const known = createKnownWorld(ground, prediction.body, welcome.selectedSlot);
  const clock = createHostClock();
  const herd: Herd = new Map();
  const friends: Friends = new Map();
  /** The host answers in the order that it was asked. */
  const awaitedFiles: { name: string; resolve(bytes: Uint8Array | null): void }[] = [];
  const request = (message: Request): void => link.send('reliable', encode(requestCodec, message));
  const uploader = createUploader(() => link);
  let link = firstLink;
  let { stay } = welcome;
  /** Each link numbers steps from 0. This many were taken before the present one. */
  let earlierSteps = 0;
  let introduction: Request | null = null;
  let earlierUpdates = 0;
  let advancedTo = now();

  const replica = {
    playerId: welcome.playerId,
    isLinked: false,
    known,
    prediction,
    clock,
    herd,
    friends,
    newestUpdate: 0,
    creaturesAlive: 0,
    advance(seconds: number): void {
      const deltaSeconds = seconds - advancedTo;
      if (deltaSeconds <= 0) return;
      advancedTo = seconds;
      const lastTick = clock.shownTick;
      clock.advance(seconds, deltaSeconds);
      const { hour } = content.space.sky;
      if (hour !== undefined) known.dayOffset = dayOffsetFor(hour, clock.shownTick);
      advanceHerd(herd, terrain.land, { lastTick, tick: clock.shownTick, deltaSeconds }, events.onActivity);
      for (const friend of friends.values()) advanceFriend(friend, content, clock.shownTick, deltaSeconds);
    },
    report(): void {
      const { newestUpdate } = replica;
      const inputs = prediction.pending;
      const firstStep = prediction.firstPendingStep - earlierSteps;
      link.send('fast', encode(reportCodec, { stay, newestUpdate, earlierUpdates, firstStep, inputs }));
    },
    intend(intent: Intent): void {
      if (intent.kind === 'select') known.self.selectedSlot = intent.slot;
      request({ kind: 'intent', stay, step: prediction.stepsTaken - earlierSteps, intent });
    },
    request,
    upload: uploader.upload,
    introduce(name: string, look: number): void {
      introduction = { kind: 'introduce', name: tidyName(name), look };
      request(introduction);
    },
    requestFile(name: string): Promise<Uint8Array | null> {
      request({ kind: 'file', name });
      return new Promise((resolve) => awaitedFiles.push({ name, resolve }));
    },
    reseat(admission: Pick<Admission, 'link' | 'welcome'>): void {
      Object.assign(replica, { playerId: admission.welcome.playerId, isLinked: false, newestUpdate: 0 });
      link = admission.link;
      stay = admission.welcome.stay;
      earlierUpdates = 0;
      earlierSteps = prediction.stepsTaken;
      prediction.dropPending();
      herd.clear();
      friends.clear();
      forgetHost(known);
      known.self.selectedSlot = admission.welcome.selectedSlot;
      if (introduction) request(introduction);
      for (const { name } of awaitedFiles) request({ kind: 'file', name });
      listenTo(link);
    },
  };

  function receiveUpdate(update: Update): void {
    const gap = update.number - replica.newestUpdate;
    // An overtaken update is dropped whole. It is never acknowledged, so the host sends its creatures again.
    if (gap <= 0 || update.stay !== stay) return;
    earlierUpdates = gap > ACKNOWLEDGED_HISTORY ? 0 : (((earlierUpdates << 1) | 1) << (gap - 1)) >>> 0;
    replica.newestUpdate = update.number;
    replica.isLinked = true;
    replica.creaturesAlive = update.creaturesAlive;
    clock.hear(update.tick, now());
    prediction.reconcile(update.body, earlierSteps + update.appliedSteps);
    seeFriends(friends, known.roster, update.friends, update.tick);
    for (const { id, state, move } of update.creatures) {
      if (state) seeCreature(herd, id, state, entryAt(content.species.all, state.species));
      else if (move) seeMove(herd.get(id), move);
      else herd.delete(id);
    }
    replica.report();
  }

  function receive(lane: Lane, bytes: Uint8Array): void {
    if (lane === 'fast') {
      receiveUpdate(decode(updateCodec, bytes));
    } else if (lane === 'reliable') {
      const news = decode(newsCodec, bytes);
      applyNews(known, news);
      if (news.kind === 'roster') forgetLeavers(friends, known.roster);
      if (news.kind === 'crossed') events.onCrossed({ ...arrivalOf(news.welcome), link: holdMessages(link) });
      else events.onNews(news);
    } else {
      const bulk = decode(bulkCodec, bytes);
      if (bulk.kind === 'received') uploader.hear(bulk);
      if (bulk.kind === 'file' && bulk.name === awaitedFiles.at(0)?.name)
        awaitedFiles.shift()?.resolve(bulk.bytes);
    }
  }

  function listenTo(source: Link): void {
    source.listen({
      onClose(reason) {
        if (source !== link) return;
        replica.isLinked = false;
        uploader.abandon();
        events.onClose(reason);
      },
      onMessage(lane, bytes) {
        try {
          if (source === link) receive(lane, bytes);
        } catch (error) {
          if (!(error instanceof MalformedError)) throw error;
          link.close(`The host sent a message that makes no sense. ${error.message}.`);
        }
      },
    });
  }

  listenTo(link);
  return replica;
}
