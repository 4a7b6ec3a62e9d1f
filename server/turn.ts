import { createHmac, randomUUID } from 'node:crypto';
import type { Ice } from '#common/signalling/messages.ts';

/** Long enough for one sitting, since a browser keeps using them while it relays. */
const LIFETIME_SECONDS = 12 * 60 * 60;

export interface TurnOptions {
  urls: string[];
  /** coturn's `static-auth-secret`. It never leaves the server. */
  secret: string;
}

/** Short-lived credentials, in the form that coturn checks under `use-auth-secret`. */
export function turnCredentials({ urls, secret }: TurnOptions): NonNullable<Ice['turn']> {
  const username = `${Math.floor(Date.now() / 1000) + LIFETIME_SECONDS}:${randomUUID()}`;
  return { urls, username, credential: createHmac('sha1', secret).update(username).digest('base64') };
}
