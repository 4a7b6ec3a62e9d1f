import { element } from './dom.ts';
import { glyph } from './glyphs.ts';
import { TEXT } from './text.ts';
import { button } from './widgets.ts';

type Field = HTMLInputElement | HTMLTextAreaElement;

async function copyFrom(field: Field): Promise<boolean> {
  field.select();
  // Pages on plain http, as on a home network, have no `navigator.clipboard`.
  // oxlint-disable-next-line typescript/no-deprecated
  if (!isSecureContext) return document.execCommand('copy');
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}

export function copyButton(label: string, field: Field): HTMLButtonElement {
  const copy = button('button primary', [label], () => {
    void copyFrom(field).then((copied) => {
      const outcome = element('span', '', [copied ? TEXT.invite.copied : TEXT.invite.copyByHand]);
      copy.replaceChildren(glyph(copied ? 'check' : 'warning'), outcome);
      if (copied) copy.focus();
    });
  });
  return copy;
}
