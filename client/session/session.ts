import type { Remote } from 'comlink';
import type { WorldControl } from '#worker/authority.worker.ts';
import type { Admission } from '../replica/greet.ts';
import type { Invitation } from '../ui/play-view.ts';
import type { Custody } from './custody.ts';

/** A player's place in a world, whether it runs on this device or on a friend's. */
export interface Session {
  readonly admission: Admission;
  readonly carrier: 'local' | 'webrtc' | 'relay';
  /** Null for a guest. */
  readonly control: Remote<WorldControl> | null;
  readonly custody: Custody<Session>;
  /** Null until the world is open to friends. */
  readonly invitation: Invitation | null;
  /** Set once the player has chosen to go, so that the closing link is no failure. */
  readonly hasLeft: boolean;
  invite(): Promise<Invitation>;
  /** The way back in after a loss, for a session that did not come by the invite code. */
  rejoin?(): Promise<Session>;
  /** Saves, if the world is here, and says goodbye to everyone. */
  leave(): Promise<void>;
}

export function roleOf({ control, invitation }: Session): 'solo' | 'host' | 'guest' {
  if (!control) return 'guest';
  return invitation ? 'host' : 'solo';
}
