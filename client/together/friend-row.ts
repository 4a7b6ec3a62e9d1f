import { distance } from '#common/math/point.ts';
import { element, textSetter, whenChanged } from '../ui/dom.ts';
import { TEXT } from '../ui/text.ts';
import type { LivePart } from '../ui/ui-context.ts';
import { button } from '../ui/widgets.ts';
import { conditionOf } from './overheads.ts';
import { nameOf, type Party } from './party.ts';
import { WORDS } from '../ui/text/together.ts';

export function label(node: HTMLElement, deed: string, name: string): void {
  node.replaceChildren(element('span', '', [deed]));
  node.setAttribute('aria-label', WORDS.friends.act(deed, name));
}

/** It asks first, since a slip of the thumb would throw a friend out. */
function expelButton({ replica }: Party, player: number, isBan: boolean): HTMLElement {
  const deed = isBan ? WORDS.friends.ban : WORDS.friends.kick;
  const setAsking = (isAsking: boolean): void => {
    node.classList.toggle('primary', isAsking);
    label(node, isAsking ? WORDS.friends.sure : deed, nameOf(replica, player));
  };
  const node = button('button', [], () => {
    if (node.classList.contains('primary')) replica.request({ kind: 'expel', player, isBan });
    else setAsking(true);
  });
  node.addEventListener('blur', () => setAsking(false));
  setAsking(false);
  return node;
}

/** One friend on the Friends screen. */
export function createFriendRow(party: Party, player: number): LivePart {
  const { replica, conversation, voice } = party;
  const name = nameOf(replica, player);
  const note = element('small');
  const mute = button('button', [], () => conversation.setMuted(player, !conversation.isMuted(player)));
  const expels = party.isHost ? [false, true].map((isBan) => expelButton(party, player, isBan)) : [];
  const setNote = textSetter(note);
  const setMuted = whenChanged((isMuted: boolean) =>
    label(mute, isMuted ? WORDS.friends.unmute : WORDS.friends.mute, name),
  );
  return {
    element: element('li', '', [element('p', '', [element('bdi', 'friend', [name]), note]), mute, ...expels]),
    refresh() {
      const friend = replica.friends.get(player);
      const where = friend ? TEXT.metres(Math.round(distance(friend, party.self))) : '';
      setNote(voice.isSpeaking(player) ? WORDS.friends.speaking : conditionOf(replica, player) || where);
      setMuted(conversation.isMuted(player));
    },
  };
}
