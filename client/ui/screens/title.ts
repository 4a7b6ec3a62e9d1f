import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, masthead } from '../widgets.ts';

export interface TitleOptions {
  hasSave: boolean;
  onPlay: () => void;
}

export function createTitleScreen(
  ui: UiContext,
  settingsScreen: Screen,
  { hasSave, onPlay }: TitleOptions,
): Screen {
  const heading = masthead();
  heading.append(element('span', 'tagline', [TEXT.title.tagline]));
  const choices = element('div', 'title-choices', [
    button('button primary grand', [ui.hints.padChip('south'), TEXT.title.play], onPlay),
    element('p', 'title-note', [hasSave ? TEXT.title.savedWorld('Home', 1) : TEXT.title.newWorld]),
    button('menu-item', [TEXT.settings.heading], () => ui.screens.open(settingsScreen)),
  ]);
  return {
    name: 'title',
    element: element('section', 'screen title', [heading, choices]),
    dismissible: false,
  };
}
