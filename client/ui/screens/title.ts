import type { WorldSettings } from '#common/rules/world-settings.ts';
import { loadCode } from '../../load-code.ts';
import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, masthead } from '../widgets.ts';
import type { Shelf, Stock } from '../worlds/shelf.ts';
import { createJoinScreen } from './join.ts';
import { createNewWorldScreen } from './new-world.ts';

export interface WorldChoice {
  /** For a new world. */
  settings?: WorldSettings;
  /** Null when there is no saved world yet and the player has simply pressed Play. */
  world: string | null;
  /** For a new world on a fresh island: a whole number below 2^32. */
  islandSeed?: number;
}

export interface TitleOptions {
  /** The latest first. */
  worlds: readonly { readonly name: string; readonly day: number; readonly rival: string | null }[];
  openShelf(): Promise<Shelf>;
  onPlay: (choice: WorldChoice) => void;
  /** Why the last choice failed. */
  trouble?: string;
}

export function createTitleScreen(ui: UiContext, settingsScreen: Screen, options: TitleOptions): Screen {
  const note = element('p', 'title-note');
  let { worlds } = options;

  function show(latestFirst: TitleOptions['worlds']): void {
    worlds = latestFirst;
    const latest = worlds.at(0);
    note.textContent = latest ? TEXT.title.savedWorld(latest.name, latest.day) : TEXT.title.newWorld;
  }

  async function showWorlds(wanted?: string): Promise<void> {
    const loading = loadCode(import('../worlds/worlds-screen.ts'));
    const [{ openWorlds }, shelf] = await Promise.all([loading, options.openShelf()]);
    if (ui.screens.top !== screen) return;
    const onStock = (stock: Stock): void => show(stock.worlds.filter(({ isDeleted }) => !isDeleted));
    await openWorlds(ui, { shelf, onStock, onPlay: (world) => options.onPlay({ world }) }, wanted);
  }

  function play(): void {
    const latest = worlds.at(0);
    if (latest?.rival) void showWorlds(latest.name);
    else options.onPlay({ world: latest?.name ?? null });
  }

  const item = (label: string, onPress: () => void): HTMLElement => button('menu-item', [label], onPress);
  const heading = masthead();
  heading.append(element('span', 'tagline', [TEXT.title.tagline]));
  const choices = element('div', 'title-choices', [
    button('button primary grand', [ui.hints.padChip('south'), TEXT.title.play], play),
    note,
    element('div', 'title-menu', [
      item(TEXT.newWorld.heading, () => ui.screens.open(createNewWorldScreen(ui, { ...options, worlds }))),
      item(TEXT.join.heading, () => ui.screens.open(createJoinScreen(ui))),
      item(TEXT.settings.heading, () => ui.screens.open(settingsScreen)),
      item(TEXT.worlds.heading, () => void showWorlds()),
      item(TEXT.title.benchmark, () => location.assign(`${location.search || '?'}&benchmark`)),
    ]),
  ]);
  const screen = {
    name: 'title',
    element: element('section', 'screen title', [heading, choices]),
    dismissible: false,
  };
  show(worlds);
  if (options.trouble) note.replaceChildren(element('strong', '', [options.trouble], { role: 'alert' }));
  return screen;
}
