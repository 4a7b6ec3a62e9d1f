import type { Link } from '#common/protocol/link.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { loadCode, type Page } from '../page.ts';
import type { Invitation } from '../ui/play-view.ts';

/** Where a host's guests come in. It can be open before the world is, and stay open while the world restarts. */
export interface Venue {
  /** Null until it is open. */
  readonly invitation: Invitation | null;
  /** Takes the host's seat. An heir is refused for a while by a server that has just started. */
  open(role: 'host' | 'heir'): Promise<Invitation>;
  /** `invitation` is what they came by, if that was not the seat. */
  admit(link: Link, invitation?: Invitation): void;
  /** Says who receives the guests. Those who came meanwhile have waited. */
  serve(host: VenueHost): void;
  /** Sends the guests away, to come back by themselves. */
  clear(): void;
  close(): void;
}

export interface VenueHost {
  receive(link: Link): void;
  /** The seat went to an heir while this device was cut off. */
  onUnseated(): void;
}

export function createVenue(page: Page, code: string): Venue {
  const guests: Link[] = [];
  let host: VenueHost | null = null;
  let opening: Promise<Invitation> | null = null;
  let closeRoom: (() => void) | null = null;

  async function takeSeat(role: 'host' | 'heir'): Promise<Invitation> {
    const { openRoom } = await loadCode(import('./co-op.ts'));
    const { invite, reach, close } = await openRoom({
      server: page.address.server,
      code,
      isHeir: role === 'heir',
      onGuest: venue.admit,
      onUnseated: () => host?.onUnseated(),
      onTrouble: (text) => page.ui.notify({ kind: 'trouble', topic: 'invite', text }),
    });
    closeRoom = close;
    venue.invitation = { link: invite, reach };
    return venue.invitation;
  }

  const venue = {
    invitation: null as Invitation | null,
    open(role: 'host' | 'heir'): Promise<Invitation> {
      opening ??= takeSeat(role).catch((error: unknown) => {
        opening = null;
        throw error;
      });
      return opening;
    },
    admit(link: Link, invitation?: Invitation): void {
      venue.invitation ??= invitation ?? null;
      guests.push(link);
      host?.receive(link);
    },
    serve(next: VenueHost): void {
      host = next;
      for (const link of guests) next.receive(link);
    },
    clear(): void {
      host = null;
      for (const link of guests.splice(0)) link.close(PARTINGS.hostLeft);
    },
    close(): void {
      // The seat is free by the time that an heir hears of it.
      closeRoom?.();
      venue.clear();
    },
  };
  return venue;
}
