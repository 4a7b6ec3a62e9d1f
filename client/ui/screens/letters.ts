import { MAX_NAME_LENGTH } from '../../settings.ts';
import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

/** An on-screen keyboard, with which a pad spells the player's name. Each word starts with a capital. */
export function createLettersScreen(ui: UiContext): Screen {
  const spelt = element('p', 'field spelt', [], { role: 'status' });
  let name = '';

  function setName(text: string): void {
    name = text.slice(0, MAX_NAME_LENGTH);
    spelt.textContent = name;
    ui.settings.change({ name });
  }

  function type(letter: string): void {
    const startsWord = name === '' || name.endsWith(' ');
    setName(name + (startsWord ? letter : letter.toLowerCase()));
  }

  const keys = Array.from(TEXT.letters.keys, (letter) => button('button', [letter], () => type(letter)));
  const commands = element('div', 'button-row', [
    button('button', [TEXT.letters.space], () => type(' ')),
    button('button', [TEXT.letters.erase], () => setName(Array.from(name).slice(0, -1).join(''))),
    button('button primary', [TEXT.letters.done], () => ui.screens.close()),
  ]);
  const body = element('div', 'scrolls', [spelt, element('div', 'keys', keys), commands]);
  return {
    name: 'letters',
    element: panel(ui, TEXT.settings.labels.name, 'letters', [body]),
    dismissible: true,
    enter() {
      name = ui.settings.current.name;
      spelt.textContent = name;
      return keys[0];
    },
  };
}
