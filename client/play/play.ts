import { messageOf } from '#common/errors.ts';
import { HOME_SPACE } from '#common/space/address.ts';
import { onFailure, type Page } from '../page.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { roleOf } from '../session/session.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { Scenery } from './scenery.ts';
import type { Status } from './status.ts';
import { beginStay, type Stay } from './stay.ts';

declare global {
  interface Window {
    fernwild?: { run(line: string): Promise<string>; status(): Promise<Status> };
  }
}

/** Plays in whichever space the session is in. Resolves once the first is on screen. */
export async function play(page: Page, session: LastingSession, first: Scenery): Promise<void> {
  let stay: Stay = beginStay(page, session, first);
  let retreatCause: string | null = null;

  /** A space that has been walked into cannot end the game: the player goes back, with the reason. */
  function retreat(to: string, error: unknown): void {
    retreatCause = messageOf(error);
    stay.replica.request({ kind: 'travel', address: to, spawn: null, isNow: true });
    stay.scenery.onBroken = () => {};
  }

  function moveOn(): void {
    const { content } = session.admission;
    const { scenery } = stay;
    const text = retreatCause;
    retreatCause = null;
    stay.end();
    stay = beginStay(page, session, scenery.replaceWith(content));
    void stay.shown.then(() => text !== null && page.ui.warn(text));
    const left = scenery.content.address;
    if (content.address !== HOME_SPACE) stay.scenery.onBroken = (error) => retreat(left, error);
  }

  session.onSwap(() => {
    const { spaceJson, content } = session.admission;
    if (spaceJson === stay.spaceJson && content.address === stay.scenery.content.address)
      stay.replica.reseat(session.admission);
    // The replica that heard of a crossing has to return first.
    else queueMicrotask(moveOn);
  });
  onFailure(page, () => stay.end());
  const shown = async (): Promise<Stay> => ((await stay.shown) ? stay : shown());
  await shown();

  first.stage.onSlow(() => page.ui.notify({ kind: 'trouble', topic: 'speed', text: TROUBLES.slow }));
  // Back may be pressed while a space is still loading.
  addEventListener('popstate', () => void shown().then((current) => current.retrace()));
  addEventListener('beforeunload', (event) => {
    const { friends, known } = stay.replica;
    const hasGuests = roleOf(session) === 'host' && friends.size + known.elsewhere.length > 0;
    if (hasGuests && !session.hasLeft) event.preventDefault();
  });
  if (page.address.debug) {
    window.fernwild = {
      run: async (line) => (await shown()).run(line),
      status: async () => (await shown()).status(),
    };
  }
  performance.mark('playable');
  void stay.untilSettled().then(() => performance.mark('settled'));
}
