import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, masthead, panel } from '../widgets.ts';
import { createNewWorldScreen } from './new-world.ts';

export interface WorldChoice {
  /** Null when there is no saved world yet and the player has simply pressed Play. */
  world: string | null;
  /** For a new world on a fresh island: a whole number below 2^32. */
  islandSeed?: number;
}

export interface TitleOptions {
  /** The latest first. */
  worlds: readonly { readonly name: string; readonly day: number }[];
  onPlay: (choice: WorldChoice) => void;
}

function createWorldsScreen(ui: UiContext, { worlds, onPlay }: TitleOptions): Screen {
  const rows = worlds.map(({ name, day }) =>
    button('button world', [name, ' ', element('small', '', [TEXT.worlds.day(day)])], () =>
      onPlay({ world: name }),
    ),
  );
  return {
    name: 'worlds',
    element: panel(ui, TEXT.worlds.heading, 'form', [element('div', 'scrolls', rows)]),
    dismissible: true,
    enter: () => rows[0],
  };
}

export function createTitleScreen(ui: UiContext, settingsScreen: Screen, options: TitleOptions): Screen {
  const latest = options.worlds.at(0);
  const opener = (label: string, screen: Screen): HTMLElement =>
    button('menu-item', [label], () => ui.screens.open(screen));
  const heading = masthead();
  heading.append(element('span', 'tagline', [TEXT.title.tagline]));
  const play = (): void => options.onPlay({ world: latest?.name ?? null });
  const choices = element('div', 'title-choices', [
    button('button primary grand', [ui.hints.padChip('south'), TEXT.title.play], play),
    element('p', 'title-note', [
      latest ? TEXT.title.savedWorld(latest.name, latest.day) : TEXT.title.newWorld,
    ]),
    element('div', 'title-menu', [
      opener(TEXT.newWorld.heading, createNewWorldScreen(ui, options)),
      opener(TEXT.settings.heading, settingsScreen),
      ...(latest ? [opener(TEXT.worlds.heading, createWorldsScreen(ui, options))] : []),
    ]),
  ]);
  return {
    name: 'title',
    element: element('section', 'screen title', [heading, choices]),
    dismissible: false,
  };
}
