import { proxy, type Remote, transfer, wrap } from 'comlink';
import type { Link } from '#common/protocol/link.ts';
import { linkOverPort } from '#common/protocol/port-link.ts';
import { loadSpace } from '#common/space/load-space.ts';
import type { AuthorityApi, PageServices, WorldControl } from '#worker/authority.worker.ts';
import type { WorldOptions } from '#worker/authority.ts';
import { libraryOf } from '../offered-space.ts';
import { fileUrl, loadCode, type Page, watched } from '../page.ts';
import type { Generation } from '../storage/database.ts';
import { openNewestSound } from '../storage/fall-back.ts';
import { type StoredWorld, WorldTakenError } from '../storage/stored-world.ts';
import { TROUBLES } from '../ui/text/troubles.ts';

const COMMIT_DEADLINE_MS = 30_000;

/** A worker for one world. It starts to load at once. */
export interface Runner {
  open(stored: StoredWorld, options: Omit<WorldOptions, 'saved'>): Promise<Remote<WorldControl>>;
  stop(): void;
}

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
    async loadSpace(address, asker) {
      const url = new URL(address, page.address.site);
      const { mayVisit, refusalOf } = await loadCode(import('../travel/consent.ts'));
      if (!(await mayVisit(page, url, asker))) throw refusalOf(url);
      return (await loadSpace(address, libraryOf(page))).space;
    },
    download: (address, fileName) => page.gate.download(fileUrl(page, address, fileName)),
    async commit(records) {
      try {
        await withinDeadline(stored.commit(records));
      } catch (error) {
        if (error instanceof WorldTakenError) page.fail(error);
        throw error;
      }
    },
    onSaveTrouble(cause) {
      const text = cause === null ? null : TROUBLES.notSaved(cause);
      page.ui.notify({ kind: 'trouble', topic: 'save', text });
    },
  };
}

function tellOfFallBack({ ui }: Page, { savedAt }: Generation): void {
  const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const text = TROUBLES.damagedSave(when);
  ui.notify({ kind: 'trouble', topic: 'world', text });
}

export function createRunner(page: Page): Runner {
  const worker = new Worker(new URL('../../worker/authority.worker.ts', import.meta.url), { type: 'module' });
  const api = wrap<AuthorityApi>(watched(worker, 'simulation', page));
  return {
    async open(stored, options) {
      const { opened, fellBackTo } = await openNewestSound(stored, (saved) =>
        api.open({ ...options, saved }, proxy(servicesFor(page, stored)), page.address.records),
      );
      if (fellBackTo) tellOfFallBack(page, fellBackTo);
      return opened;
    },
    stop: () => worker.terminate(),
  };
}

export function linkInto(
  control: Remote<WorldControl>,
  visitor: Parameters<WorldControl['accept']>[1],
): Link {
  const { port1, port2 } = new MessageChannel();
  void control.accept(transfer(port2, [port2]), visitor);
  return linkOverPort(port1);
}
