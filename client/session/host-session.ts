import { proxy, type Remote, transfer, wrap } from 'comlink';
import { messageOf } from '#common/errors.ts';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import type { Link } from '#common/protocol/link.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { joinLinks, linkOverPort } from '#common/protocol/port-link.ts';
import type { SavedRecord } from '#common/saved-record.ts';
import type { Content } from '#common/space/content.ts';
import type { AuthorityApi, PageServices, WorldControl } from '#worker/authority.worker.ts';
import type { GeneratedLand } from '../jobs/land-jobs.ts';
import { fileUrl, loadCode, onFailure, type Page, watched } from '../page.ts';
import { greet } from '../replica/greet.ts';
import { loadPlayerKey } from '../storage/player-key.ts';
import { claimWorld, type StoredWorld, WorldTakenError } from '../storage/worlds.ts';
import type { Invitation } from '../ui/play-view.ts';
import type { Session } from './session.ts';

const COMMIT_DEADLINE_MS = 30_000;

/** A commit that never ends would stop all saving without a word. */
function withinDeadline(committing: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('The browser’s storage does not answer.')),
      COMMIT_DEADLINE_MS,
    );
    committing
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
      .catch(reject);
  });
}

function servicesFor(page: Page, stored: StoredWorld): PageServices {
  return {
    download: (fileName) => page.gate.download(fileUrl(page, page.address.space, fileName)),
    async commit(records: SavedRecord[]) {
      try {
        await withinDeadline(stored.commit(records));
      } catch (error) {
        if (error instanceof WorldTakenError) page.fail(error);
        throw error;
      }
    },
    onSaveTrouble(cause) {
      page.ui.notify({
        kind: 'trouble',
        topic: 'save',
        text: cause === null ? null : `Your world is not being saved. ${cause}`,
      });
    },
  };
}

function linkInto(control: Remote<WorldControl>, visitor: Parameters<WorldControl['accept']>[1]): Link {
  const { port1, port2 } = new MessageChannel();
  void control.accept(transfer(port2, [port2]), visitor);
  return linkOverPort(port1);
}

export interface WantedWorld {
  readonly name: string;
  readonly offered: Promise<Content>;
  /** Called only if the world is new. Null leaves it the land on offer. */
  makeLand(): Promise<GeneratedLand | null>;
}

/** Opens a world in a worker, and joins it as any guest would. */
export async function hostSession(page: Page, { name, offered, makeLand }: WantedWorld): Promise<Session> {
  const { address } = page;
  page.ui.showLoading('world', 0.2);
  const worker = new Worker(new URL('../../worker/authority.worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<AuthorityApi>(watched(worker, 'simulation', page));
  const [content, secretKey] = await Promise.all([offered, loadPlayerKey()]);
  page.failure.throwIfAborted();
  const stored = await claimWorld(name);
  const made = stored.saved.length === 0 ? await makeLand() : null;
  const options = {
    saved: stored.saved,
    address: content.address,
    space: made ? { ...content.space, land: made.land, spawns: made.spawns } : content.space,
    tiles: made?.tiles,
    seed: address.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    invite: createInviteCode(),
    population: address.population ?? content.space.population,
  };
  const control = await api.open(options, proxy(servicesFor(page, stored)));
  const inviteCode = await control.invite;
  const ownLink = linkInto(control, { isOwner: true, spawn: address.spawn });
  const admission = await greet(ownLink, { secretKey, name: page.settings.current.name, inviteCode });

  const goodbyes: (() => void)[] = [];
  const sayGoodbye = (): void => goodbyes.splice(0).forEach((goodbye) => goodbye());
  let opening: Promise<Invitation> | null = null;

  async function openToFriends(): Promise<Invitation> {
    const { openRoom } = await loadCode(import('./co-op.ts'));
    const { invite, reach, close } = await openRoom({
      server: address.server,
      code: inviteCode,
      onGuest(link) {
        goodbyes.push(() => link.close(PARTINGS.hostLeft));
        joinLinks(link, linkInto(control, { isOwner: false, spawn: null }));
      },
      onTrouble: (text) => page.ui.notify({ kind: 'trouble', topic: 'network', text }),
    });
    goodbyes.push(close);
    session.invitation = { link: invite, reach };
    return session.invitation;
  }

  const session = {
    admission,
    carrier: 'local' as const,
    control,
    hasLeft: false,
    invitation: null as Invitation | null,
    invite(): Promise<Invitation> {
      opening ??= openToFriends().catch((error: unknown) => {
        opening = null;
        throw error;
      });
      return opening;
    },
    async leave(): Promise<void> {
      await control.save();
      session.hasLeft = true;
      sayGoodbye();
    },
  };
  if (address.hosts) {
    await session.invite().catch((error: unknown) => {
      page.ui.notify({ kind: 'trouble', topic: 'network', text: messageOf(error) });
    });
  }
  addEventListener('pagehide', sayGoodbye);
  // A save that fails here is reported by the next autosave.
  const saveQuietly = (): Promise<unknown> => Promise.allSettled([control.save()]);
  document.addEventListener('visibilitychange', () => document.hidden && void saveQuietly());
  onFailure(page, sayGoodbye);
  return session;
}
