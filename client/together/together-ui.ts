import './together.css';
import type { MenuAction } from '../input/action.ts';
import { classSetter, element, shownSetter } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import type { Extension } from '../ui/play-interface.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { TEXT } from '../ui/text.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';
import { createChatFeed, createChatScreen } from './chat.ts';
import { createFriendsScreen } from './friends-screen.ts';
import { createOverheads } from './overheads.ts';
import type { Party } from './party.ts';
import { createRescueBanner } from './rescue-banner.ts';
import { WORDS } from '../ui/text/together.ts';
import { createTogetherScreen } from './together-screen.ts';

/** In company, it takes the place of the Invite button, and that button's place on a pad. */
function createMenuButton({ actions, hints }: UiContext): HTMLElement {
  const label = TEXT.actions.together;
  const padChip = element('span', 'for-gamepad', [hints.chip('invite')]);
  const children = [glyph('together'), element('span', '', [label]), hints.chip('together'), padChip];
  const node = element('button', 'hud-button opens-together', children, {
    type: 'button',
    'aria-label': label,
  });
  actions.fingers.bindButton(node, 'together');
  return node;
}

/** It shows whenever the microphone is in use, and lights while friends can hear it. */
function createTalkButton({ actions, hints }: UiContext, { voice }: Party): LivePart {
  const node = element('button', 'hud-button talk-button', [glyph('talk'), hints.chip('talk')], {
    type: 'button',
    'aria-label': WORDS.voice.hold,
  });
  actions.fingers.bindButton(node, 'talk');
  const [setShown, setLive] = [shownSetter(node), classSetter(node, 'live')];
  return {
    element: node,
    refresh() {
      setShown(voice.mode === 'push' || voice.mode === 'open');
      setLive(voice.isSending);
    },
  };
}

export function createTogetherUi(
  ui: UiContext,
  party: Party,
  pings: LivePart,
  invite: () => void,
): Extension {
  const friends = createFriendsScreen(ui, party, invite);
  const together = createTogetherScreen(ui, party, friends);
  const screens = { friends, together, chat: createChatScreen(ui, party.conversation) };
  const parts = [
    createOverheads(party),
    pings,
    createRescueBanner(party.replica),
    createTalkButton(ui, party),
  ];
  const menuButton = createMenuButton(ui);
  const setButtonShown = shownSetter(menuButton);
  const hasCompany = (): boolean => party.replica.known.roster.size > 1;
  const children = [...parts.map((part) => part.element), createChatFeed(party.conversation)];
  return {
    element: element('div', 'together-layer', children),
    hudButton: menuButton,
    refresh() {
      setButtonShown(hasCompany());
      for (const part of parts) part.refresh();
    },
    screenFor(action: MenuAction): Screen | undefined {
      if (action === 'invite') return ui.actions.device === 'gamepad' && hasCompany() ? together : undefined;
      return action === 'friends' || action === 'together' || action === 'chat' ? screens[action] : undefined;
    },
    act(action) {
      if (action === 'ping') party.ping();
      return action === 'ping';
    },
  };
}
