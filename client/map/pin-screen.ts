import { element } from '../ui/dom.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { settingRow } from '../ui/screens/setting-rows.ts';
import { createTextField } from '../ui/text-field.ts';
import { TEXT } from '../ui/text.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';

const MAX_LABEL_LETTERS = 24;

/** Asks what to call a new pin. The common labels take one press. */
export function createPinScreen(ui: UiContext, place: (label: string) => void): Screen {
  const field = createTextField(ui, TEXT.map.pinLabel, MAX_LABEL_LETTERS);

  function finish(label: string): void {
    field.value = '';
    place(label.trim());
    ui.screens.close();
  }

  const confirm = button('button primary', [TEXT.map.placePin], () => finish(field.value));
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    // Or the same key would go on to press the button that takes the focus next.
    event.preventDefault();
    confirm.click();
  });
  const suggestions = TEXT.map.suggestions.map((label) => button('button', [label], () => finish(label)));
  const body = element('div', 'scrolls', [
    element('div', 'button-row', suggestions),
    settingRow(TEXT.map.pinLabel, [field]),
    confirm,
  ]);
  return {
    name: 'pin',
    element: panel(ui, TEXT.map.addPin, 'form', [body]),
    dismissible: true,
    enter: () => (ui.actions.device === 'keyboard' ? field : confirm),
  };
}
