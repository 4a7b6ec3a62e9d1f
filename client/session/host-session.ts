import type { Remote } from 'comlink';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { joinLinks } from '#common/protocol/port-link.ts';
import type { Content } from '#common/space/content.ts';
import type { WorldOptions } from '#worker/authority.ts';
import type { WorldControl } from '#worker/authority.worker.ts';
import { loadCode, onFailure, type Page } from '../page.ts';
import { type Admission, greet } from '../replica/greet.ts';
import { loadPlayerKey } from '../storage/player-key.ts';
import type { StoredWorld } from '../storage/stored-world.ts';
import { amendWorld } from '../storage/worlds.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { HostCustody } from './custody.ts';
import { createRunner, linkInto, type Runner } from './run-world.ts';
import type { Session } from './session.ts';
import { createVenue, type Venue } from './venue.ts';

export interface Hosting {
  readonly stored: StoredWorld;
  readonly content: Pick<Content, 'address' | 'space'>;
  /** What matters only to a world that is new. */
  readonly ifNew?: Partial<WorldOptions>;
  readonly spawn?: string | null;
  /** The character that this page was already playing. */
  readonly character?: number;
  /** One that is open already. */
  readonly venue?: Venue;
  /** One that is loading already. */
  readonly runner?: Runner;
}

interface Running {
  readonly page: Page;
  readonly stored: StoredWorld;
  readonly runner: Runner;
  readonly control: Remote<WorldControl>;
  readonly admission: Admission;
  readonly venue: Venue;
  /** Aborts when this worker is done with. */
  readonly ended: AbortController;
}

function stop({ runner, ended }: Running): void {
  ended.abort();
  runner.stop();
}

/** Leaves the world to whoever has the seat next. The closing link sends this page to look for them. */
async function stepDown(running: Running): Promise<void> {
  await Promise.allSettled([running.control.save()]);
  running.venue.close();
  stop(running);
  running.admission.link.close(PARTINGS.hostLeft);
}

function custodyOf(running: Running): HostCustody<Session> {
  const { page, stored, control, admission, venue } = running;
  return {
    role: 'host',
    entry: stored.entry,
    records: stored.records,
    admit: venue.admit,
    async handOver(playerId) {
      if (!(await control.handOver(playerId))) throw new Error(TROUBLES.notHandedOver);
      await stepDown(running);
    },
    async swapCharacters(first, second) {
      const { swapCharacters } = await loadCode(import('#common/saves/characters.ts'));
      await control.handOver(null);
      // The records reach memory even if storage refuses them.
      await Promise.allSettled([control.save()]);
      stop(running);
      venue.clear();
      stored.replace(swapCharacters(stored.records(), first, second), 'replaced');
      return hostSession(page, {
        stored,
        venue,
        content: admission.content,
        character: admission.welcome.character,
      });
    },
  };
}

function receiveGuests(running: Running): void {
  const { page, stored, control, venue, ended } = running;
  venue.serve({
    receive(link) {
      joinLinks(link, linkInto(control, { isOwner: false, spawn: null }));
      // If storage fails here, the autosave says so.
      void Promise.allSettled([amendWorld(stored.entry.id, () => ({ isShared: true }))]);
    },
    onUnseated: () => void stepDown(running),
  });
  const saveQuietly = (): void => void Promise.allSettled([control.save()]);
  const { signal } = ended;
  document.addEventListener('visibilitychange', () => document.hidden && saveQuietly(), { signal });
  addEventListener('beforeunload', saveQuietly, { signal });
  addEventListener('pagehide', venue.close, { signal });
  onFailure(page, venue.close);
}

function sessionOf(running: Running): Session {
  const { control, admission, venue, ended } = running;
  const session = {
    admission,
    carrier: 'local' as const,
    control,
    custody: custodyOf(running),
    hasLeft: false,
    get invitation() {
      return venue.invitation;
    },
    invite: () => venue.open('host'),
    async leave(): Promise<void> {
      if (!ended.signal.aborted) {
        // A save that fails keeps the world running, since the player may yet make room or export it.
        await control.save();
        await control.handOver(null);
        await Promise.allSettled([control.save()]);
      }
      session.hasLeft = true;
      venue.close();
    },
  };
  return session;
}

/** Opens a world in a worker, and joins it as any guest would. */
export async function hostSession(page: Page, hosting: Hosting): Promise<Session> {
  const { stored, content, character, runner = createRunner(page) } = hosting;
  const control = await runner.open(stored, {
    address: content.address,
    space: content.space,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    invite: createInviteCode(),
    population: content.space.population,
    sharedAs: stored.entry.name,
    ...hosting.ifNew,
  });
  const [inviteCode, secretKey] = await Promise.all([control.invite, loadPlayerKey()]);
  const ownLink = linkInto(control, { isOwner: true, spawn: hosting.spawn ?? null });
  const admission = await greet(ownLink, {
    secretKey,
    name: page.settings.current.name,
    inviteCode,
    character,
  });
  const venue = hosting.venue ?? createVenue(page, inviteCode);
  const running = { page, stored, runner, control, admission, venue, ended: new AbortController() };
  receiveGuests(running);
  return sessionOf(running);
}
