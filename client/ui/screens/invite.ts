import { messageOf } from '#common/errors.ts';
import { element } from '../dom.ts';
import { focusOn } from '../focus.ts';
import { glyph } from '../glyphs.ts';
import type { PlayCommands, PlayView } from '../play-view.ts';
import type { Screen } from '../screen-stack.ts';
import { TEXT } from '../text.ts';
import type { UiContext } from '../ui-context.ts';
import { button, panel } from '../widgets.ts';
import { createOffer } from './offer.ts';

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
  let call: Promise<Screen> | undefined;
  let listed: string[] | null = null;

  async function inviteWithoutServer(): Promise<void> {
    ui.screens.show(await (call ??= commands.callScreen(ui)));
  }

  async function openWorld(): Promise<void> {
    offer.replaceChildren(element('p', 'lead waiting', [TEXT.invite.opening]));
    try {
      const { parts, copy } = createOffer(await commands.invite(), [TEXT.invite.lead]);
      offer.replaceChildren(...parts);
      focusOn(copy);
    } catch (error) {
      const retry = button('button primary', [TEXT.retry], () => void openWorld());
      const serverless = button('button', [TEXT.invite.withoutServer], () => void inviteWithoutServer());
      const choices = element('div', 'button-row', view.role === 'guest' ? [retry] : [retry, serverless]);
      offer.replaceChildren(
        element('div', 'invite-trouble', [element('p', 'lead', [messageOf(error)]), choices]),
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
