import { expose, proxy, type ProxyMarked } from 'comlink';
import { keepTicking } from '#common/keep-ticking.ts';
import { linkOverPort } from '#common/protocol/port-link.ts';
import { type Authority, createAuthority, type Machine, type WorldOptions } from './authority.ts';
import { createRecordedAuthority } from './replay/recording.ts';
import { replay, stateHash } from './replay/replay.ts';

/** What the page does for the worker. */
export type PageServices = Pick<Machine, 'loadSpace' | 'download' | 'commit' | 'onSaveTrouble'>;

/** The page's handle on its running world. */
export interface WorldControl extends Omit<Authority, 'world' | 'tick' | 'accept'> {
  readonly invite: string;
  /** Plays all that has happened again. Resolves to the world's own state hash and the replay's. */
  replay(framesPerSecond: number): Promise<[string, string]>;
  accept(port: MessagePort, visitor: Parameters<Authority['accept']>[1]): void;
}

/** Unlike a timer's, a message's turn comes with no delay. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

const api = {
  open(options: WorldOptions, page: PageServices & ProxyMarked, isRecorded: boolean) {
    const machine: Machine = {
      loadSpace: (address, asker) => page.loadSpace(address, asker),
      download: (address, fileName) => page.download(address, fileName),
      commit: (records) => page.commit(records),
      onSaveTrouble: (message) => page.onSaveTrouble(message),
      // This raises the worker's error event, as a crash does.
      onFailure: (error) => reportError(error),
      now: () => performance.now(),
      randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    };
    const [authority, recording] = isRecorded
      ? createRecordedAuthority(options, machine)
      : [createAuthority(options, machine)];
    // The worker has a clock of its own, which a hidden page does not slow.
    keepTicking(authority.tick);
    const { world, tick: _tick, accept, ...calls } = authority;
    return proxy<WorldControl>({
      ...calls,
      invite: world.invite,
      async replay(framesPerSecond) {
        if (!recording) throw new Error('Nothing has been recorded. Add &record to the address.');
        return [stateHash(world), await replay(recording, framesPerSecond, nextTask)];
      },
      accept: (port, visitor) => accept(linkOverPort(port), visitor),
    });
  },
};

export type AuthorityApi = typeof api;

expose(api);
