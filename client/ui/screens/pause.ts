import { element, textSetter, whenChanged } from '../dom.ts';
import { focusedIn, focusOn } from '../focus.ts';
import type { PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { button, dialog, ornament } from '../widgets.ts';

export interface PauseChoice {
  label: string;
  choose: () => void;
  /** It goes near the end of the menu. */
  isLate?: boolean;
}

export function createPauseScreen(
  view: PlayView,
  choices: readonly (PauseChoice | HTMLElement)[],
  ways: () => readonly PauseChoice[],
): Screen {
  const note = element('p');
  const items = choices.map((choice) =>
    choice instanceof HTMLElement ? choice : button('menu-item', [choice.label], choice.choose),
  );
  const menu = element('div', 'menu', items);
  const screen = dialog(TEXT.pause.heading, 'veiled notice pause', [
    element('div', 'pause-heading', [element('h2', '', [TEXT.pause.heading]), ornament(), note]),
    menu,
  ]);
  const setNote = textSetter(note);
  // Their code may arrive, or a friend move on, while the screen is open.
  const showWays = whenChanged((_labels: string) => {
    const focused = focusedIn(menu);
    const [early, late] = [false, true].map((isLate) =>
      ways()
        .filter((way) => Boolean(way.isLate) === isLate)
        .map(({ label }) =>
          button('menu-item', [label], () =>
            ways()
              .find((now) => now.label === label)
              ?.choose(),
          ),
        ),
    );
    menu.replaceChildren(items[0], ...early, ...items.slice(1, -1), ...late, ...items.slice(-1));
    if (focused) focusOn(focused.isConnected ? focused : items[0]);
  });
  function refresh(): undefined {
    setNote(TEXT.pause.note[view.role === 'solo' ? 'solo' : 'shared']);
    showWays(String(ways().map(({ label }) => label)));
  }
  return { name: 'pause', element: screen, dismissible: true, enter: refresh, refresh };
}
