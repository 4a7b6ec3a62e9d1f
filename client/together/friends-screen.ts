import { element, shownSetter, textSetter, whenChanged } from '../ui/dom.ts';
import { focusedIn, focusOn } from '../ui/focus.ts';
import { glyph } from '../ui/glyphs.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { TEXT } from '../ui/text.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';
import { createFriendRow, label } from './friend-row.ts';
import type { Party } from './party.ts';
import { WORDS } from '../ui/text/together.ts';
import { VOICE_MODES, type Voice } from './voice/voice.ts';

function createDoor(party: Party, invite: HTMLElement): LivePart {
  const { known, request } = party.replica;
  const [count, state, deed] = [element('strong'), element('small'), element('span')];
  const lock = button('button', [glyph('lock'), deed], () =>
    request({ kind: 'lock', isLocked: !known.company.isLocked }),
  );
  const [setCount, setState, setDeed] = [count, state, deed].map(textSetter);
  const setLockShown = shownSetter(lock);
  return {
    element: element('div', 'door', [element('p', '', [count, state]), lock, invite]),
    refresh() {
      const { isLocked } = known.company;
      setCount(WORDS.friends.count(known.roster.size));
      setState(isLocked ? WORDS.friends.locked : WORDS.friends.unlocked);
      setDeed(isLocked ? WORDS.friends.unlock : WORDS.friends.lock);
      setLockShown(party.isHost);
    },
  };
}

function bannedRows({ replica }: Party): HTMLElement[] {
  return replica.known.company.banned.map((name, index) => {
    const pardon = button('button', [], () => replica.request({ kind: 'pardon', index }));
    label(pardon, WORDS.friends.pardon, name);
    const who = [element('bdi', '', [name]), element('small', '', [WORDS.headings.banned])];
    return element('li', '', [element('p', '', who), pardon]);
  });
}

function createList(party: Party, onRebuilt: () => void): LivePart {
  const { known } = party.replica;
  const list = element('ul', 'people');
  let rows: LivePart[] = [];
  const rebuild = whenChanged((_version: string) => {
    const others = [...known.roster.keys()].filter((id) => id !== party.replica.playerId);
    rows = others.map((id) => createFriendRow(party, id));
    list.replaceChildren(...rows.map((row) => row.element), ...bannedRows(party));
    onRebuilt();
  });
  return {
    element: list,
    refresh() {
      const names = Array.from(known.roster, ([id, { name }]) => [id, name]);
      rebuild(JSON.stringify([names, known.company.banned, party.isHost]));
      for (const row of rows) row.refresh();
    },
  };
}

function createVoiceChoice(voice: Voice): LivePart {
  const buttons = VOICE_MODES.map((mode) =>
    button('button', [WORDS.voice.modes[mode]], () => voice.setMode(mode)),
  );
  const note = element('small', '', [], { role: 'status' });
  const setNote = textSetter(note);
  const setChosen = whenChanged((chosen: number) => {
    for (const [index, node] of buttons.entries())
      node.setAttribute('aria-pressed', String(index === chosen));
  });
  const parts = [element('h3', '', [WORDS.headings.voice]), element('div', 'button-row', buttons), note];
  return {
    element: element('div', 'voice-choice', parts, { role: 'group', 'aria-label': WORDS.headings.voice }),
    refresh() {
      setChosen(VOICE_MODES.indexOf(voice.mode));
      setNote(voice.trouble ?? WORDS.voice.about);
    },
  };
}

/** Who is playing, and who may. Anyone can mute; only the host can lock, kick and ban. */
export function createFriendsScreen(ui: UiContext, party: Party, showInvite: () => void): Screen {
  const invite = button('button primary', [glyph('invite'), TEXT.actions.invite], showInvite);
  // The row that had the focus may have gone with its friend.
  const keepFocus = (): void => focusOn(focusedIn(node) ?? invite);
  const parts = [createDoor(party, invite), createList(party, keepFocus), createVoiceChoice(party.voice)];
  const body = element(
    'div',
    'scrolls',
    parts.map((part) => part.element),
  );
  const node = panel(ui, TEXT.actions.friends, 'friends', [body]);
  const refresh = (): void => parts.forEach((part) => part.refresh());
  return {
    name: 'friends',
    element: node,
    dismissible: true,
    enter() {
      refresh();
      return invite;
    },
    refresh,
  };
}
