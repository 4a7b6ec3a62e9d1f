import { proxy } from 'comlink';
import { type Content, createContent } from '#common/space/content.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { parseSpace } from '#common/space/space.ts';
import type { GeneratedLand } from './jobs/land-jobs.ts';
import type { Page } from './page.ts';
import type { Scenery } from './play/scenery.ts';
import { hostSession } from './session/host-session.ts';
import { joinSession } from './session/join-session.ts';
import type { Session } from './session/session.ts';
import { listWorlds } from './storage/worlds.ts';
import type { WorldChoice } from './ui/screens/title.ts';

async function loadContent({ address, gate }: Page): Promise<Content> {
  const bytes = await gate.download(new URL(address.space, address.site), MAX_SPACE_BYTES);
  return createContent(address.space, parseSpace(new TextDecoder().decode(bytes), address.space));
}

/** Resolves when the player has chosen a world. Meanwhile the island appears behind the title. */
async function showTitle(page: Page, scenery: Promise<Scenery>): Promise<WorldChoice> {
  const worlds = await listWorlds();
  const chosen = new AbortController();
  scenery.then((built) => built.showBehindTitle(chosen.signal)).catch(page.fail);
  const choice = await new Promise<WorldChoice>((onPlay) => page.ui.showTitle({ worlds, onPlay }));
  chosen.abort();
  return choice;
}

async function generateLand({ ui }: Page, { jobs, content }: Scenery, seed: number): Promise<GeneratedLand> {
  ui.showLoading('island', 0);
  return jobs.generateLand(
    content.space.land,
    seed,
    proxy((share: number) => ui.showLoading('island', share)),
  );
}

async function openSession(
  page: Page,
  offered: Promise<Content>,
  scenery: Promise<Scenery>,
): Promise<Session> {
  const { address } = page;
  if (address.joinCode !== null) return joinSession(page, address.joinCode);
  const choice = address.skipsTitle ? null : await showTitle(page, scenery);
  const islandSeed = choice?.islandSeed ?? address.islandSeed;
  return hostSession(page, {
    name: choice?.world ?? address.world,
    offered,
    makeLand: async () => (islandSeed === null ? null : generateLand(page, await scenery, islandSeed)),
  });
}

/** From a bare page to play. The picture's code, the space and the world all load side by side. */
export async function launch(page: Page): Promise<void> {
  const code = import('./play/play-code.ts');
  const offered = loadContent(page);
  const early = Promise.all([code, offered]).then(([{ createScenery }, content]) =>
    createScenery(page, content, false),
  );
  const [{ createScenery, play }, session, built] = await Promise.all([
    code,
    openSession(page, offered, early),
    early,
  ]);

  // The world nearly always matches the space on offer. It does not when it has land of its own, or a host is elsewhere.
  const { content } = session.admission;
  const fits =
    JSON.stringify([content.address, content.space]) ===
    JSON.stringify([built.content.address, built.content.space]);
  if (!fits) built.dispose();
  await play(page, session, fits ? built : createScenery(page, content, true));
}
