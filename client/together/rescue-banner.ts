import { RESCUE_SECONDS } from '#common/rules/rescue.ts';
import { toTicks } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import { element, shownSetter, textSetter, variableSetter } from '../ui/dom.ts';
import type { LivePart } from '../ui/ui-context.ts';
import { secondsUntil } from './overheads.ts';
import { nameOf } from './party.ts';
import { WORDS } from '../ui/text/together.ts';

/** For a player who is down or is reviving a friend: how long is left, or how far it has got. */
export function createRescueBanner(replica: Replica): LivePart {
  const words = element('p');
  const bar = element('div', 'bar');
  const banner = element('div', 'rescue', [words, bar]);
  const [setShown, setBarShown] = [shownSetter(banner), shownSetter(bar)];
  const setWords = textSetter(words);
  const setFill = variableSetter(bar, '--fill', 0.01);
  return {
    element: banner,
    refresh() {
      const { playerId, known, clock } = replica;
      const fall = known.company.downed.find(({ player, rescue }) =>
        [player, rescue?.helper].includes(playerId),
      );
      setShown(fall !== undefined);
      if (!fall) return;
      const { player, rescue, untilTick } = fall;
      setBarShown(rescue !== null);
      if (!rescue) setWords(WORDS.rescue.waiting(secondsUntil(replica, untilTick)));
      else if (player === playerId) setWords(WORDS.rescue.helped(nameOf(replica, rescue.helper)));
      else setWords(WORDS.rescue.helping(nameOf(replica, player)));
      setFill(rescue ? Math.min(1, 1 - (rescue.doneTick - clock.newestTick) / toTicks(RESCUE_SECONDS)) : 0);
    },
  };
}
