import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

/** An on-screen keyboard, with which a pad fills in a text field. Each word starts with a capital. */
export function createLettersScreen(ui: UiContext, label: string, field: HTMLInputElement): Screen {
  const spelt = element('p', 'field spelt', [], { role: 'status' });

  function setText(text: string): void {
    field.value = text.slice(0, field.maxLength);
    spelt.textContent = field.value;
    field.dispatchEvent(new Event('input'));
  }

  function type(letter: string): void {
    const startsWord = field.value === '' || field.value.endsWith(' ');
    setText(field.value + (startsWord ? letter : letter.toLowerCase()));
  }

  const keys = Array.from(TEXT.letters.keys, (letter) => button('button', [letter], () => type(letter)));
  const commands = element('div', 'button-row', [
    button('button', [TEXT.letters.space], () => type(' ')),
    button('button', [TEXT.letters.erase], () => setText(Array.from(field.value).slice(0, -1).join(''))),
    button('button primary', [TEXT.letters.done], () => ui.screens.close()),
  ]);
  const body = element('div', 'scrolls', [spelt, element('div', 'keys', keys), commands]);
  return {
    name: 'letters',
    element: panel(ui, label, 'letters', [body]),
    dismissible: true,
    enter() {
      spelt.textContent = field.value;
      return keys[0];
    },
  };
}
