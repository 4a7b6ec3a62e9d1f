import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { createInbox } from '#common/protocol/inbox.ts';
import { TICKS_PER_SECOND } from '#common/time.ts';
import { createAuthority } from '../authority.ts';
import { hashCreatures } from '../creatures/creatures.ts';
import type { World } from '../world.ts';
import type { Input, Recording } from './recording.ts';

const HASH_DIGITS = 12;

/** Of every creature, player, piece and tame. It is the same only within one JavaScript engine. */
export function stateHash({ tick, weather, spaces }: World): string {
  const state = spaces.map(({ creatures, players, pieces, tames }) => [
    hashCreatures(creatures),
    players.map(({ body, slots, health, food }) => [body, slots, health, food]),
    [...pieces.values()],
    Array.from(tames.all.values(), ({ place, health, load }) => [place, health, load]),
  ]);
  return bytesToHex(sha256(new TextEncoder().encode(JSON.stringify([tick, weather, state])))).slice(
    0,
    HASH_DIGITS,
  );
}

/** Returns a new world, and what gives it one input. Nothing leaves it. */
function createPlayer({ options, randomness }: Recording): [World, (input: Input) => void] {
  const inboxes: ReturnType<typeof createInbox>[] = [];
  const loads: { resolve(loaded: never): void; reject(error: unknown): void }[] = [];
  const load = (): Promise<never> => new Promise((resolve, reject) => loads.push({ resolve, reject }));
  let draws = 0;
  const authority = createAuthority(options, {
    loadSpace: load,
    download: load,
    commit: () => Promise.resolve(),
    onSaveTrouble() {},
    onFailure() {},
    now: () => 0,
    randomBytes: () => randomness[draws++],
  });

  function give(input: Input): void {
    if (input.kind === 'tick') {
      authority.tick();
    } else if (input.kind === 'accept') {
      const { listen, close } = inboxes[inboxes.push(createInbox()) - 1];
      authority.accept({ send() {}, listen, close }, input.visitor);
    } else if (input.kind === 'message') inboxes[input.link].deliver(input.lane, input.bytes.slice());
    else if (input.kind === 'close') inboxes[input.link].close(input.reason);
    // A call that was refused then is refused again.
    else if (input.kind === 'call')
      void Promise.allSettled([
        new Promise((done) => done(Reflect.apply(authority[input.name], authority, input.given))),
      ]);
    else if (input.outcome.status === 'fulfilled') loads[input.load].resolve(input.outcome.value as never);
    else loads[input.load].reject(input.outcome.reason);
  }
  return [authority.world, give];
}

/**
 * Plays a recording in a world of its own, as many ticks to a frame as that rate calls for, and returns its hash.
 * `nextTask` resolves once every promise that can settle has.
 */
export async function replay(
  recording: Recording,
  framesPerSecond: number,
  nextTask: () => Promise<unknown>,
): Promise<string> {
  const inputs = recording.inputs.slice();
  const [world, give] = createPlayer(recording);
  let ticksDue = 0;
  for (const input of inputs) {
    for (; input.kind === 'tick' && ticksDue < 1; ticksDue += TICKS_PER_SECOND / framesPerSecond)
      await nextTask();
    if (input.kind === 'tick') ticksDue--;
    give(input);
    if (input.kind !== 'message') await nextTask();
  }
  return stateHash(world);
}
