import { type Content, createContent } from '#common/space/content.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { parseSpace } from '#common/space/space.ts';
import type { Page } from './page.ts';
import type { Scenery } from './play/scenery.ts';
import { hostSession } from './session/host-session.ts';
import { joinSession } from './session/join-session.ts';
import type { Session } from './session/session.ts';
import { hasWorld } from './storage/worlds.ts';

async function loadContent({ address, gate }: Page): Promise<Content> {
  const bytes = await gate.download(new URL(address.space, address.site), MAX_SPACE_BYTES);
  return createContent(address.space, parseSpace(new TextDecoder().decode(bytes), address.space));
}

/** Resolves when the player presses Play. Meanwhile the island appears behind the title. */
async function showTitle(page: Page, scenery: Promise<Scenery>): Promise<void> {
  const hasSave = await hasWorld(page.address.world);
  const pressed = new AbortController();
  scenery.then((built) => built.showBehindTitle(pressed.signal)).catch(page.fail);
  await new Promise<void>((onPlay) => page.ui.showTitle({ hasSave, onPlay }));
  pressed.abort();
}

async function openSession(
  page: Page,
  offered: Promise<Content>,
  scenery: Promise<Scenery>,
): Promise<Session> {
  const { joinCode, skipsTitle } = page.address;
  if (joinCode !== null) return joinSession(page, joinCode);
  if (!skipsTitle) await showTitle(page, scenery);
  return hostSession(page, offered);
}

/** From a bare page to play. The picture's code, the space and the world all load side by side. */
export async function launch(page: Page): Promise<void> {
  const code = import('./play/play-code.ts');
  const offered = loadContent(page);
  const early = Promise.all([code, offered]).then(([{ createScenery }, content]) =>
    createScenery(page, content),
  );
  const [{ createScenery, play }, session, built] = await Promise.all([
    code,
    openSession(page, offered, early),
    early,
  ]);

  // The world nearly always matches the space on offer. It does not when it keeps older land, or a host is elsewhere.
  const { content } = session.admission;
  const fits =
    JSON.stringify([content.address, content.space]) ===
    JSON.stringify([built.content.address, built.content.space]);
  if (!fits) built.dispose();
  await play(page, session, fits ? built : createScenery(page, content));
}
