import { distance } from '#common/math/point.ts';
import { TICK_SECONDS } from '#common/time.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { classSetter, element, shownSetter, textSetter } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import type { LivePart } from '../ui/ui-context.ts';
import { placerOf } from './marks.ts';
import type { Party } from './party.ts';
import { WORDS } from '../ui/text/together.ts';

/** The same as a name tag's, which these sit on top of. */
const CLEARANCE_METRES = 0.3;
const BUBBLE_METRES = 60;

export function secondsUntil({ clock }: Replica, tick: number): number {
  return Math.max(0, Math.ceil((tick - clock.newestTick) * TICK_SECONDS));
}

/** Such as "Away". It is empty for a player who is simply playing. */
export function conditionOf(replica: Replica, player: number): string {
  const { downed, away } = replica.known.company;
  const fall = downed.find((entry) => entry.player === player);
  if (fall) return WORDS.rescue.down(secondsUntil(replica, fall.untilTick));
  return away.includes(player) ? WORDS.friends.away : '';
}

function createOverhead(party: Party, hunter: SeenHunter): LivePart {
  const { replica, conversation, voice, self } = party;
  const isSelf = hunter === self;
  const bubble = element('p', 'bubble');
  const condition = element('small', 'condition');
  const speaking = element('span', 'speaking', [glyph('talk')]);
  const node = element('div', `mark overhead${isSelf ? ' own' : ''}`, [bubble, speaking, condition]);
  const place = placerOf(node);
  const [setShown, setSpeaking] = [shownSetter(node), shownSetter(speaking)];
  const [setBubble, setCondition] = [textSetter(bubble), textSetter(condition)];
  const setDown = classSetter(node, 'down');
  const height = replica.known.content.space.hunter.build.height + CLEARANCE_METRES;
  return {
    element: node,
    refresh() {
      const words = distance(hunter, self) < BUBBLE_METRES ? conversation.bubbleOf(hunter.id) : '';
      const state = isSelf ? '' : conditionOf(replica, hunter.id);
      const isSpeaking = !isSelf && voice.isSpeaking(hunter.id);
      const isShown = (words !== '' || state !== '' || isSpeaking) && !(isSelf && party.isAtEyes);
      setShown(isShown);
      if (!isShown) return;
      setBubble(words);
      setCondition(state);
      setSpeaking(isSpeaking);
      setDown(hunter.dead);
      place(party.project({ x: hunter.x, y: hunter.y + height, z: hunter.z }));
    },
  };
}

/** Over each head: what they have just said, and whether they are speaking, away or down. */
export function createOverheads(party: Party): LivePart {
  const { friends } = party.replica;
  const own = createOverhead(party, party.self);
  const layer = element('div', 'marks', [own.element], { 'aria-hidden': true });
  const overheads = new Map<SeenHunter, LivePart>();
  return {
    element: layer,
    refresh() {
      for (const friend of friends.values()) {
        if (overheads.has(friend)) continue;
        const overhead = createOverhead(party, friend);
        overheads.set(friend, overhead);
        layer.append(overhead.element);
      }
      for (const [hunter, overhead] of overheads) {
        if (friends.get(hunter.id) === hunter) overhead.refresh();
        else if (overheads.delete(hunter)) overhead.element.remove();
      }
      own.refresh();
    },
  };
}
