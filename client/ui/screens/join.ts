import { parseInviteCode } from '#common/protocol/invite-code.ts';
import { element } from '../dom.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import { createTextField } from '../text-field.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

const MAX_LINK_LENGTH = 2000;

/** The part after the # that joins by a typed code or a pasted link. An installed game cannot open links itself. */
function invitePartOf(typed: string): string | null {
  const call = /#(call=[\w-]+)/.exec(typed)?.[1];
  const code = parseInviteCode(/#join=(\w+)/.exec(typed)?.[1] ?? typed);
  return call ?? (code && `join=${code}`);
}

export function createJoinScreen(ui: UiContext): Screen {
  const field = createTextField(ui, TEXT.join.code, MAX_LINK_LENGTH);
  const note = element('p', 'reach', [TEXT.join.about], { role: 'status' });
  Object.assign(field, { placeholder: TEXT.join.code, autocapitalize: 'characters', enterKeyHint: 'go' });

  function join(): void {
    const part = invitePartOf(field.value);
    if (part === null) note.textContent = TEXT.join.notACode;
    else location.hash = part;
  }

  const form = element('form', 'invite-details', [
    field,
    note,
    button('button primary', [TEXT.join.join], join),
  ]);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    join();
  });
  return {
    name: 'join',
    element: panel(ui, TEXT.join.heading, 'form', [element('div', 'scrolls', [form])]),
    dismissible: true,
    enter: () => field,
  };
}
