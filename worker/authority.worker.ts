import { expose, proxy, type ProxyMarked } from 'comlink';
import { linkOverPort } from '#common/protocol/port-link.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { type Authority, createAuthority, type Machine, type WorldOptions } from './authority.ts';

const TICK_MILLISECONDS = TICK_SECONDS * 1000;
/** After a stall this many ticks are made up, and the rest of the lost time is let go. */
const MAX_LATE_TICKS = 5;

/** What the page does for the worker. */
export type PageServices = Pick<Machine, 'download' | 'commit' | 'onSaveTrouble'>;

/** The page's handle on its running world. */
export interface WorldControl extends Pick<Authority, 'setPaused' | 'cheat' | 'save' | 'takeProfile'> {
  readonly invite: string;
  accept(port: MessagePort, visitor: Parameters<Authority['accept']>[1]): void;
}

/** Ticks on the worker's own clock, which a hidden page does not slow. A tick that throws is the last. */
function keepTicking(authority: Authority, dueAt: number): void {
  authority.tick();
  const now = performance.now();
  const nextAt = Math.max(dueAt + TICK_MILLISECONDS, now - MAX_LATE_TICKS * TICK_MILLISECONDS);
  setTimeout(() => keepTicking(authority, nextAt), nextAt - now);
}

const api = {
  open(options: WorldOptions, page: PageServices & ProxyMarked) {
    const authority = createAuthority(options, {
      download: (fileName) => page.download(fileName),
      commit: (records) => page.commit(records),
      onSaveTrouble: (message) => page.onSaveTrouble(message),
      // This raises the worker's error event, as a crash does.
      onFailure: (error) => reportError(error),
      now: () => performance.now(),
      randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    });
    setTimeout(() => keepTicking(authority, performance.now()));
    const { setPaused, cheat, save, takeProfile } = authority;
    return proxy<WorldControl>({
      invite: authority.world.invite,
      accept: (port, visitor) => authority.accept(linkOverPort(port), visitor),
      setPaused,
      cheat,
      save,
      takeProfile,
    });
  },
};

export type AuthorityApi = typeof api;

expose(api);
