import { expose, proxy, type ProxyMarked } from 'comlink';
import { keepTicking } from '#common/keep-ticking.ts';
import { linkOverPort } from '#common/protocol/port-link.ts';
import { type Authority, createAuthority, type Machine, type WorldOptions } from './authority.ts';

/** What the page does for the worker. */
export type PageServices = Pick<Machine, 'loadSpace' | 'download' | 'commit' | 'onSaveTrouble'>;

/** The page's handle on its running world. */
export interface WorldControl extends Omit<Authority, 'world' | 'tick' | 'accept'> {
  readonly invite: string;
  accept(port: MessagePort, visitor: Parameters<Authority['accept']>[1]): void;
}

const api = {
  open(options: WorldOptions, page: PageServices & ProxyMarked) {
    const authority = createAuthority(options, {
      loadSpace: (address, asker) => page.loadSpace(address, asker),
      download: (address, fileName) => page.download(address, fileName),
      commit: (records) => page.commit(records),
      onSaveTrouble: (message) => page.onSaveTrouble(message),
      // This raises the worker's error event, as a crash does.
      onFailure: (error) => reportError(error),
      now: () => performance.now(),
      randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    });
    // The worker has a clock of its own, which a hidden page does not slow.
    keepTicking(authority.tick);
    const { world, tick: _tick, accept, ...calls } = authority;
    return proxy<WorldControl>({
      ...calls,
      invite: world.invite,
      accept: (port, visitor) => accept(linkOverPort(port), visitor),
    });
  },
};

export type AuthorityApi = typeof api;

expose(api);
