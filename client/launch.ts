import { proxy } from 'comlink';
import { messageOf } from '#common/errors.ts';
import { DEFAULT_SETTINGS } from '#common/rules/world-settings.ts';
import { dayAt } from '#common/saves/outline.ts';
import type { Content } from '#common/space/content.ts';
import { PREVIEW_CHANGES, PREVIEW_FOLDER } from '#common/space/preview.ts';
import { onDrop } from './drops.ts';
import type { GeneratedLand } from './jobs/land-jobs.ts';
import { offeredSpace } from './offered-space.ts';
import { loadCode, type Page } from './page.ts';
import type * as playCode from './play/play-code.ts';
import type { Scenery } from './play/scenery.ts';
import { joinWhenHosted } from './session/join-session.ts';
import { keepSession } from './session/lasting-session.ts';
import { openSession, type WantedWorld } from './session/open-session.ts';
import type { Session } from './session/session.ts';
import { followSuccession } from './session/succession.ts';
import { rivalOf } from './storage/copies.ts';
import { listWorlds } from './storage/worlds.ts';
import type { WorldChoice } from './ui/screens/title.ts';
import type { Shelf } from './ui/worlds/shelf.ts';

type PlayCode = typeof playCode;
/** `scene` is the world for one that was dropped on the title screen. */
type Choice = WorldChoice & { scene?: WantedWorld };

/** Resolves when the player has chosen a world. Meanwhile the island appears behind the title. */
async function showTitle(page: Page, scenery: Promise<Scenery>): Promise<Choice> {
  const entries = await listWorlds();
  const worlds = entries
    .filter(({ deletedAt }) => deletedAt === null)
    .map((entry) => ({
      name: entry.name,
      day: dayAt(entry.outline?.tick ?? 0),
      rival: rivalOf(entries, entry)?.id ?? null,
    }));
  const openShelf = async (): Promise<Shelf> =>
    (await loadCode(import('./storage/shelf.ts'))).openShelf(page.address.site);
  const chosen = new AbortController();
  scenery.then((built) => built.showBehindTitle(chosen.signal)).catch(page.fail);
  const choice = await new Promise<Choice>((onPlay) => {
    const show = (trouble?: string): void => page.ui.showTitle({ worlds, openShelf, onPlay, trouble });
    async function openDropped(files: File[]): Promise<void> {
      page.ui.showLoading('scene', 0.3);
      const scene = await (await loadCode(import('./imports/dropped-scene.ts'))).worldOfScene(page, files);
      onPlay({ world: scene.name, scene, settings: { ...DEFAULT_SETTINGS, difficulty: 'creative' } });
    }
    onDrop(({ files }) => {
      if (page.ui.screen === 'title' && files.length > 0)
        openDropped([...files]).catch((error: unknown) => show(messageOf(error)));
    }, chosen.signal);
    show();
  });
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

/** Whether a world is on the very space that the site offers, and not on land of its own or a friend's other space. */
function isOnOffer(world: Content, offered: Content): boolean {
  return JSON.stringify([world.address, world.space]) === JSON.stringify([offered.address, offered.space]);
}

/** Builds the picture while the world opens. It nearly always fits the world, and is built again if not. */
async function host(
  page: Page,
  code: Promise<PlayCode>,
  offered: Promise<Content>,
): Promise<[Session, Scenery]> {
  const { address } = page;
  const early = Promise.all([code, offered]).then(([{ createScenery }, content]) => {
    const scenery = createScenery(page, content, false);
    if (address.skipsTitle) scenery.dressing.hold();
    return scenery;
  });
  early.catch(page.fail);
  const choice = address.skipsTitle ? null : await showTitle(page, early);
  const islandSeed = choice?.islandSeed ?? address.islandSeed;
  const session = await openSession(
    page,
    choice?.scene ?? {
      name: choice?.world ?? address.world,
      makeLand: async () => (islandSeed === null ? null : generateLand(page, await early, islandSeed)),
    },
  );
  if (choice?.settings) await session.control?.changeSettings(choice.settings);
  const { content } = session.admission;
  const scenery = await early;
  if (isOnOffer(content, scenery.content)) return [session, scenery];
  return [session, scenery.replaceWith(content)];
}

/** Connects before it touches the GPU, whose start can block the page for longer than a handshake will wait. */
async function join(
  page: Page,
  code: Promise<PlayCode>,
  offered: Promise<Content>,
  joining: Promise<Session>,
): Promise<[Session, Scenery]> {
  page.ui.showLoading('friend', 0.2);
  const [session, { createScenery }, home] = await Promise.all([joining, code, offered]);
  const { content } = session.admission;
  const scenery = createScenery(page, content, !isOnOffer(content, home));
  scenery.dressing.hold();
  return [session, scenery];
}

/** Null unless the address is an invite. */
function answerInvite(page: Page): Promise<Session> | null {
  const { joinCode, call } = page.address;
  if (call === null) return joinCode === null ? null : joinWhenHosted(page, joinCode);
  return loadCode(import('./serverless/answer.ts')).then(({ answerSession }) => answerSession(page, call));
}

function reloadOnChange(site: URL): void {
  new EventSource(new URL(PREVIEW_CHANGES, site)).addEventListener('message', () => location.reload());
}

/** From a bare page to play. The picture's code, the space and the world all load side by side. */
export async function launch(page: Page): Promise<void> {
  const code = loadCode(import('./play/play-code.ts'));
  const offered = offeredSpace(page);
  if (page.address.space.startsWith(`${PREVIEW_FOLDER}/`)) reloadOnChange(page.address.site);
  if (page.address.benchmark) {
    const [{ runBenchmark }, { createScenery }, content] = await Promise.all([
      loadCode(import('./benchmark/benchmark.ts')),
      code,
      offered,
    ]);
    return runBenchmark(page, createScenery(page, content, false));
  }
  const joining = answerInvite(page);
  const [session, scenery] = await (joining === null
    ? host(page, code, offered)
    : join(page, code, offered, joining));
  const lasting = keepSession(page, session);
  followSuccession(page, lasting);
  await (await code).play(page, lasting, scenery);
  // Offline, a game that is running goes on without its thumbnail and backup.
  const tending = await import('./session/tending.ts').catch(() => null);
  tending?.tendWorld(page, lasting);
}
