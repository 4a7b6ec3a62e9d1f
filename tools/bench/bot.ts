import { RESTING_INPUT } from '#common/movement/body.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { updateCodec } from '#common/protocol/from-host.ts';
import { reportCodec } from '#common/protocol/from-player.ts';
import { answerChallenge, challengeCodec, identityCodec } from '#common/protocol/greeting.ts';
import { createInbox } from '#common/protocol/inbox.ts';
import type { Lane } from '#common/protocol/link.ts';
import { STEPS_PER_SECOND, TICKS_PER_SECOND } from '#common/time.ts';
import type { Authority } from '#worker/authority.ts';

const STEPS_PER_TICK = STEPS_PER_SECOND / TICKS_PER_SECOND;
const ALL_ACKNOWLEDGED = 0xffffffff;
/** Radians a step, which makes a walker circle with a radius of about 30 m. */
const TURN = 0.002;

/** A player who walks in circles, over the real protocol. Its own work and the host's can be timed apart. */
export interface Bot {
  /** Decodes what the host has sent, and encodes the answers. */
  think(): void;
  /** Hands the answers to the host. */
  speak(): void;
  readonly seen: { updates: number; creatureChanges: number; bytes: number };
}

/** An authority, or something that leads to one. */
type Host = Pick<Authority, 'accept'> & { readonly world: { readonly invite: string } };

export function joinBot(authority: Host, number: number): Bot {
  const hostInbox = createInbox();
  const heard: [Lane, Uint8Array][] = [];
  const answers: [Lane, Uint8Array][] = [];
  const seen = { updates: 0, creatureChanges: 0, bytes: 0 };
  let isGreeted = false;
  let firstStep = 0;

  function greet(bytes: Uint8Array): void {
    const { challenge } = decode(challengeCodec, bytes);
    const proof = answerChallenge(new Uint8Array(32).fill(number), challenge, authority.world.invite);
    answers.push(['reliable', encode(identityCodec, { ...proof, name: `Bot ${number}`, character: null })]);
    isGreeted = true;
  }

  function report(bytes: Uint8Array): void {
    const update = decode(updateCodec, bytes);
    seen.updates++;
    seen.creatureChanges += update.creatures.length;
    const inputs = Array.from({ length: STEPS_PER_TICK }, (_, step) => ({
      ...RESTING_INPUT,
      moveY: 1,
      yaw: number + (firstStep + step) * TURN,
    }));
    const acknowledgement = { newestUpdate: update.number, earlierUpdates: ALL_ACKNOWLEDGED };
    answers.push(['fast', encode(reportCodec, { ...acknowledgement, stay: 0, firstStep, inputs })]);
    firstStep += STEPS_PER_TICK;
  }

  authority.accept(
    { listen: hostInbox.listen, close: hostInbox.close, send: (lane, bytes) => heard.push([lane, bytes]) },
    { isOwner: false, spawn: null },
  );

  return {
    seen,
    think() {
      for (const [lane, bytes] of heard.splice(0)) {
        seen.bytes += bytes.length;
        if (!isGreeted) greet(bytes);
        else if (lane === 'fast') report(bytes);
      }
    },
    speak() {
      for (const [lane, bytes] of answers.splice(0)) hostInbox.deliver(lane, bytes);
    },
  };
}
