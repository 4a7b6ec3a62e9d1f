import type { SavedRecord } from '#common/saved-record.ts';
import type { Link } from '#common/protocol/link.ts';
import type { WorldEntry } from '../storage/database.ts';
import type { StoredWorld } from '../storage/stored-world.ts';
import type { Invitation } from '../ui/play-view.ts';

/** What any member has of a world. */
interface Holding {
  /** Null until a guest's copy has been stored. */
  readonly entry: WorldEntry | null;
  /** The latest state, from memory. Empty until a guest's copy has arrived. */
  records(): SavedRecord[];
}

export interface HostCustody<Next> extends Holding {
  readonly role: 'host';
  /** Lets in a guest, however their link was made. */
  admit(link: Link, invitation: Invitation): void;
  /** Moves the simulation to a guest's device. This session's link then closes, and its player rejoins as a guest. */
  handOver(playerId: number): Promise<void>;
  /** Opens the world again with two characters exchanged. The guests rejoin by themselves. */
  swapCharacters(first: string, second: string): Promise<Next>;
}

export interface GuestCustody extends Holding {
  readonly role: 'guest';
  /** This guest's turn to take over, from 0. Null if their copy is not fresh and whole enough. */
  heirRank(): number | null;
  /** Makes the copy a world that this tab may run. */
  inherit(): Promise<StoredWorld>;
}

export type Custody<Next> = HostCustody<Next> | GuestCustody;
