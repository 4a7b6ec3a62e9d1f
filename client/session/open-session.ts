import { messageOf } from '#common/errors.ts';
import { FinalError } from '#common/protocol/partings.ts';
import type { Content } from '#common/space/content.ts';
import type { WorldOptions } from '#worker/authority.ts';
import type { GeneratedLand } from '../jobs/land-jobs.ts';
import { offeredSpace } from '../offered-space.ts';
import type { Page } from '../page.ts';
import { claimWorld } from '../storage/stored-world.ts';
import { entryNamed, listWorlds, newEntry } from '../storage/worlds.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import { hostSession } from './host-session.ts';
import { joinSession } from './join-session.ts';
import { createRunner } from './run-world.ts';
import type { Session } from './session.ts';

export interface WantedWorld {
  readonly name: string;
  /** The space to open it in, unless that is the one that the page's address names. */
  readonly content?: Content;
  /** What matters only if the world is new. */
  readonly ifNew?: Partial<WorldOptions>;
  /** Called only if the world is new. Null leaves it the land on offer. */
  makeLand(): Promise<GeneratedLand | null>;
}

/** A friend may be running a shared world just now, and to open the stored copy would start a second one. */
async function joinIfHosted(page: Page, name: string): Promise<Session | null> {
  const entry = entryNamed(await listWorlds(), name);
  if (!entry?.isShared || !entry.outline) return null;
  return joinSession(page, entry.outline.invite).catch((error: unknown) => {
    if (!(error instanceof FinalError)) return null;
    const text = TROUBLES.ownCopy(error.message);
    page.ui.notify({ kind: 'trouble', topic: 'world', text });
    return null;
  });
}

/** Opens the saved world of a name, or creates it. */
export async function openSession(
  page: Page,
  { name, ifNew, makeLand, content: wanted }: WantedWorld,
): Promise<Session> {
  const { address } = page;
  page.ui.showLoading('world', 0.2);
  const runner = createRunner(page);
  const [content, joined] = await Promise.all([wanted ?? offeredSpace(page), joinIfHosted(page, name)]);
  if (joined) {
    runner.stop();
    return joined;
  }
  page.failure.throwIfAborted();
  // Without this a browser may clear the world to make room. Plain http has no such request.
  if (isSecureContext) void navigator.storage.persist();
  const stored = await claimWorld((entries) => entryNamed(entries, name) ?? newEntry(name), true);
  const made = stored.entry.outline ? null : await makeLand();
  const session = await hostSession(page, {
    stored,
    runner,
    content,
    spawn: address.spawn,
    ifNew: {
      ...(address.seed !== null && { seed: address.seed }),
      ...(address.population !== null && { population: address.population }),
      ...(made && { space: { ...content.space, land: made.land, spawns: made.spawns }, tiles: made.tiles }),
      ...ifNew,
    },
  });
  if (address.hosts) {
    await session.invite().catch((error: unknown) => {
      page.ui.notify({ kind: 'trouble', topic: 'invite', text: messageOf(error) });
    });
  }
  return session;
}
