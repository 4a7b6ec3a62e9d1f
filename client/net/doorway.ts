import type { Link } from '#common/protocol/link.ts';
import type { Signal } from '#common/signalling/messages.ts';
import { setDeadline } from './deadline.ts';
import { type DirectCall, startDirectCall } from './direct-call.ts';

const MAX_VISITS = 32;
const VISIT_SECONDS = 60;
/** How long a direct path gets, once the guest has answered, before the relay is offered beside it. */
const DIRECT_SECONDS = 2;

/** The host's side of the guests who are on their way in. */
export interface Doorway {
  greet(ticket: string, iceServers: RTCIceServer[]): void;
  accept(ticket: string, signal: Signal): void;
  close(): void;
}

export interface DoorwayOptions {
  reply(ticket: string, signal: Signal): void;
  openRelay(ticket: string): void;
  onGuest(link: Link): void;
}

interface Visit {
  call: DirectCall;
  isRelayOffered: boolean;
  cancelDeadlines: (() => void)[];
}

export function createDoorway({ reply, openRelay, onGuest }: DoorwayOptions): Doorway {
  const visits = new Map<string, Visit>();

  function forget(ticket: string): void {
    const visit = visits.get(ticket);
    if (!visit) return;
    visits.delete(ticket);
    visit.call.abandon();
    for (const cancel of visit.cancelDeadlines) cancel();
  }

  /** The call goes on, since the guest may be taking it at this very moment. */
  function offerRelay(ticket: string): void {
    const visit = visits.get(ticket);
    if (!visit || visit.isRelayOffered) return;
    visit.isRelayOffered = true;
    openRelay(ticket);
  }

  function giveUpCall(ticket: string): void {
    offerRelay(ticket);
    forget(ticket);
  }

  return {
    greet(ticket, iceServers) {
      const [oldest] = visits.keys();
      if (visits.size === MAX_VISITS) forget(oldest);
      const call = startDirectCall({
        role: 'host',
        iceServers,
        onSignal: (signal) => reply(ticket, signal),
        onOpen(link) {
          forget(ticket);
          onGuest(link);
        },
        onFail: () => giveUpCall(ticket),
      });
      if (call) {
        const cancelDeadlines = [setDeadline(VISIT_SECONDS, () => forget(ticket))];
        visits.set(ticket, { call, isRelayOffered: false, cancelDeadlines });
      } else openRelay(ticket);
    },
    accept(ticket, signal) {
      const visit = visits.get(ticket);
      if (signal.type === 'decline') giveUpCall(ticket);
      else if (signal.type === 'impatient') offerRelay(ticket);
      else visit?.call.accept(signal);
      if (signal.type === 'answer')
        visit?.cancelDeadlines.push(setDeadline(DIRECT_SECONDS, () => offerRelay(ticket)));
    },
    close() {
      for (const ticket of visits.keys()) forget(ticket);
    },
  };
}
