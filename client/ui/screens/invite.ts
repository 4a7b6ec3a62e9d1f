import { messageOf } from '#common/errors.ts';
import { element } from '../dom.ts';
import { focusOn } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import type { Invitation, PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  // Pages on plain http, as on a home network, have no `navigator.clipboard`.
  // oxlint-disable-next-line typescript/no-deprecated
  if (!isSecureContext) return document.execCommand('copy');
  return navigator.clipboard.writeText(field.value).then(
    () => true,
    () => false,
  );
}

function createOffer({ link, reach }: Invitation): { parts: HTMLElement[]; copy: HTMLElement } {
  const field = element('input', 'field', [], {
    type: 'text',
    value: link,
    readonly: '',
    'aria-label': TEXT.invite.link,
  });
  field.addEventListener('click', () => field.select());
  const copy = button('button primary', [TEXT.invite.copy], () => {
    void copyFrom(field).then((copied) => {
      const outcome = element('span', '', [copied ? TEXT.invite.copied : TEXT.invite.copyByHand]);
      copy.replaceChildren(glyph(copied ? 'check' : 'warning'), outcome);
      if (copied) copy.focus();
    });
  });
  const buttons = element('div', 'button-row', [copy]);
  if ('share' in navigator) {
    // It rejects when the player shuts the share sheet.
    const share = (): void =>
      void navigator.share({ text: TEXT.invite.shareText, url: link }).catch(() => {});
    buttons.append(button('button', [TEXT.invite.share], share));
  }
  const code = element('div', 'qr-code');
  import('./qr-code.ts').then(
    ({ drawQrCode }) => code.append(drawQrCode(link)),
    // The link is of use without its picture.
    () => code.remove(),
  );
  const details = element('div', 'invite-details', [
    element('p', 'lead', [TEXT.invite.lead]),
    field,
    buttons,
    element('p', 'reach', [glyph('reach'), TEXT.invite.reach[reach]]),
  ]);
  return { parts: [details, code], copy };
}

export function createInviteScreen(
  ui: UiContext,
  view: PlayView,
  commands: PlayCommands,
  showFriends: () => void,
): Screen {
  const offer = element('div', 'invite-offer', [], { 'aria-live': 'polite' });
  const friendList = element('ul', 'friend-list');
  const friends = element('div', 'invite-friends', [
    element('h3', '', [TEXT.invite.friends]),
    friendList,
    button('button', [glyph('friends'), TEXT.actions.friends], showFriends),
  ]);
  let listed: string[] | null = null;

  async function openWorld(): Promise<void> {
    offer.replaceChildren(element('p', 'lead waiting', [TEXT.invite.opening]));
    try {
      const { parts, copy } = createOffer(await commands.invite());
      offer.replaceChildren(...parts);
      focusOn(copy);
    } catch (error) {
      const retry = button('button primary', [TEXT.retry], () => void openWorld());
      offer.replaceChildren(
        element('div', 'invite-trouble', [element('p', 'lead', [messageOf(error)]), retry]),
      );
      focusOn(retry);
    }
  }

  return {
    name: 'invite',
    element: panel(ui, TEXT.invite.heading, 'invite', [element('div', 'scrolls', [offer, friends])]),
    dismissible: true,
    enter() {
      void openWorld();
      return undefined;
    },
    refresh() {
      if (
        listed?.length === view.friends.length &&
        listed.every((name, index) => name === view.friends[index].name)
      )
        return;
      listed = view.friends.map((friend) => friend.name);
      const items = listed.map((name) => element('li', 'friend', [name]));
      friendList.replaceChildren(...(items.length > 0 ? items : [element('li', '', [TEXT.invite.alone])]));
    },
  };
}
