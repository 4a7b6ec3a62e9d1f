import { MAX_REFERENCE_LENGTH } from '#common/space/limits.ts';
import { element } from '../ui/dom.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { settingRow } from '../ui/screens/setting-rows.ts';
import { confirmOnEnter, createTextField } from '../ui/text-field.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';
import { withScheme } from './destination.ts';

const WORDS = TRAVEL_TEXT.address;
const HUB = 'fernwild:hub';

/** Asks where a player's own portal leads. */
export function createAddressScreen(
  ui: UiContext,
  present: string,
  inscribe: (address: string) => void,
): Screen {
  const field = Object.assign(createTextField(ui, WORDS.label, MAX_REFERENCE_LENGTH), { value: present });
  function finish(address: string): void {
    inscribe(withScheme(address));
    ui.screens.close();
  }
  const confirm = button('button primary', [WORDS.set], () => finish(field.value));
  confirmOnEnter(field, confirm);
  const body = element('div', 'scrolls', [
    element('p', '', [WORDS.lead]),
    settingRow(WORDS.label, [field]),
    element('div', 'button-row', [button('button', [WORDS.hub], () => finish(HUB)), confirm]),
  ]);
  return {
    name: 'portal',
    element: panel(ui, WORDS.heading, 'form', [body]),
    dismissible: true,
    enter: () => (ui.actions.device === 'keyboard' ? field : confirm),
  };
}
