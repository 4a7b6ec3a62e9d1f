import { element } from './dom.ts';
import type { Screen } from './screen-stack.ts';
import { createLettersScreen } from './screens/letters.ts';
import type { UiContext } from './ui-context.ts';

/** A text field that opens the on-screen keyboard for a pad. Either way it fires `input`. */
export function createTextField(ui: UiContext, label: string, maxLength: number): HTMLInputElement {
  const attributes = {
    type: 'text',
    'aria-label': label,
    maxlength: maxLength,
    autocomplete: 'off',
    spellcheck: false,
  };
  const field = element('input', 'field', [], attributes);
  let letters: Screen | undefined;
  field.addEventListener('click', () => {
    if (ui.actions.device === 'gamepad') ui.screens.open((letters ??= createLettersScreen(ui, label, field)));
  });
  return field;
}

export function confirmOnEnter(field: HTMLInputElement, confirm: HTMLElement): void {
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    confirm.click();
  });
}
