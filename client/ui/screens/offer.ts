import { copyButton } from '../copy-button.ts';
import { type Child, element } from '../dom.ts';
import { glyph } from '../glyphs.ts';
import type { Invitation } from '../play-view.ts';
import { TEXT } from '../text.ts';
import { button } from '../widgets.ts';

interface Offer {
  readonly parts: HTMLElement[];
  /** The button that should take the focus. */
  readonly copy: HTMLElement;
}

/** Some words to pass to a friend, with buttons that copy and share them. */
export function createCopier(
  words: string,
  label: string,
  copyLabel: string,
  shared: ShareData = { text: words },
): Offer {
  const field = element('input', 'field', [], {
    type: 'text',
    value: words,
    readonly: '',
    'aria-label': label,
  });
  field.addEventListener('click', () => field.select());
  const copy = copyButton(copyLabel, field);
  const buttons = element('div', 'button-row', [copy]);
  if ('share' in navigator) {
    // It rejects when the player shuts the share sheet.
    buttons.append(button('button', [TEXT.invite.share], () => void navigator.share(shared).catch(() => {})));
  }
  return { parts: [field, buttons], copy };
}

/** In two halves, which are easier to read out. A link with no code that could be typed gets nothing. */
function typedCodeOf(link: string): HTMLElement[] {
  const halves = /#join=(\w{5})(\w{5})$/.exec(link)?.slice(1);
  const code = halves && element('strong', 'invite-code', [halves.join('-')]);
  return code ? [element('p', 'typed-code', [TEXT.invite.code, ' ', code])] : [];
}

/** An invite as a link, a QR code and a code to type, and who can reach it. */
export function createOffer({ link, reach }: Invitation, lead: readonly Child[]): Offer {
  const shared = { text: TEXT.invite.shareText, url: link };
  const { parts, copy } = createCopier(link, TEXT.invite.link, TEXT.invite.copy, shared);
  const picture = element('div', 'qr-code');
  import('./qr-code.ts').then(
    ({ drawQrCode }) => picture.append(drawQrCode(link)),
    // The link is of use without its picture.
    () => picture.remove(),
  );
  const details = element('div', 'invite-details', [
    element('p', 'lead', lead),
    ...parts,
    ...typedCodeOf(link),
    element('p', 'reach', [glyph('reach'), TEXT.invite.reach[reach]]),
  ]);
  return { parts: [details, picture], copy };
}
