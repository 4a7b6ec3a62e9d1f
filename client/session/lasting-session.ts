import { FinalError, isFinal, PARTINGS } from '#common/protocol/partings.ts';
import type { Refusal } from '#common/signalling/messages.ts';
import { RefusedError } from '../net/refused-error.ts';
import type { Page } from '../page.ts';
import type { Arrival } from '../replica/greet.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import { joinSession } from './join-session.ts';
import { pauseAfter } from './retry.ts';
import type { Session } from './session.ts';

export interface Loss {
  /** Why the link closed. */
  readonly reason: string;
  /** Counts from 0. */
  readonly attempt: number;
  /** What the co-op server said to the attempt before, if it said anything. */
  readonly lastRefusal: Refusal | null;
}

/** A session that outlives its link. Its fields are those of whichever session is current. */
export interface LastingSession extends Session {
  /** True from the loss of a link until there is another. */
  readonly isAway: boolean;
  /** One attempt to get back into the world. A `FinalError` ends the game; any other error is tried again. */
  findSession: (loss: Loss) => Promise<Session>;
  /** Says that the current link has closed. */
  lose(reason: string): void;
  /** Moves the running game onto another session, and closes the link of the last. */
  swap(next: Session): void;
  /** Says that the host has moved the player to another space. */
  cross(arrival: Arrival): void;
  /** Called whenever there is a new admission, by a swap or a crossing. */
  onSwap(listener: () => void, until?: AbortSignal): void;
}

/** The host is the likelier cause if it said goodbye, or if the server answers and knows of no host. */
function noticeOf({ reason, attempt, lastRefusal }: Loss): string {
  const isHostAway = lastRefusal === 'host-away' || (attempt === 0 && reason === PARTINGS.hostLeft);
  return isHostAway ? TROUBLES.awaitingHost : TROUBLES.rejoining;
}

export function keepSession(page: Page, first: Session): LastingSession {
  const swaps = new EventTarget();
  const show = (text: string | null): void => page.ui.notify({ kind: 'trouble', topic: 'network', text });
  let current = first;
  let { admission } = first;

  async function search(lost: Session, reason: string): Promise<void> {
    const isWanted = (): boolean => current === lost && !lost.hasLeft && !page.failure.aborted;
    let lastRefusal: Refusal | null = null;
    for (let attempt = 0; isWanted(); attempt++) {
      const loss: Loss = { reason, attempt, lastRefusal };
      show(noticeOf(loss));
      try {
        const found = await lasting.findSession(loss);
        if (isWanted()) lasting.swap(found);
        else await found.leave();
      } catch (error) {
        if (error instanceof FinalError) throw error;
        lastRefusal = error instanceof RefusedError ? error.refusal : null;
        await pauseAfter(attempt);
      }
    }
  }

  const lasting = {
    get admission() {
      return admission;
    },
    get carrier() {
      return current.carrier;
    },
    get control() {
      return current.control;
    },
    get custody() {
      return current.custody;
    },
    get invitation() {
      return current.invitation;
    },
    get hasLeft() {
      return current.hasLeft;
    },
    isAway: false,
    invite: () => current.invite(),
    leave: () => current.leave(),
    findSession(_loss: Loss): Promise<Session> {
      const { inviteCode, welcome } = current.admission;
      return current.rejoin?.() ?? joinSession(page, inviteCode, welcome.character);
    },
    lose(reason: string): void {
      if (current.hasLeft || lasting.isAway) return;
      lasting.isAway = true;
      if (isFinal(reason)) page.fail(new Error(reason));
      else search(current, reason).catch(page.fail);
    },
    swap(next: Session): void {
      const last = current;
      current = next;
      admission = next.admission;
      lasting.isAway = false;
      show(null);
      swaps.dispatchEvent(new Event('swap'));
      last.admission.link.close(TROUBLES.swapped);
    },
    cross(arrival: Arrival): void {
      admission = { ...admission, ...arrival };
      swaps.dispatchEvent(new Event('swap'));
    },
    onSwap(listener: () => void, until?: AbortSignal): void {
      swaps.addEventListener('swap', listener, { signal: until });
    },
  };
  return lasting;
}
