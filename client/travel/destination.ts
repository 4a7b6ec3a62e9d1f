import { addressOf, isScene, locate } from '#common/space/address.ts';
import { BACK } from '#common/space/manifest.ts';

const BARE_HOST = /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/;

export interface SpaceDestination {
  readonly kind: 'space';
  readonly address: string;
  readonly spawn: string | null;
}

export type Destination =
  SpaceDestination | { readonly kind: 'back' } | { readonly kind: 'page'; readonly url: URL };

/** Where a portal in the space at `from` leads. Null unless that is an http or https address. */
export function destinationOf(inscription: string, from: string, site: URL): Destination | null {
  if (inscription === BACK) return { kind: 'back' };
  let url: URL;
  try {
    const given = locate(inscription, from, site);
    // People pass on the address at which they play a space, more often than the space's own.
    url = new URL(given.searchParams.get('space')?.concat(given.hash) ?? given, given);
  } catch {
    return null;
  }
  if (inscription === '' || (url.protocol !== 'http:' && url.protocol !== 'https:')) return null;
  if (!url.pathname.endsWith('.json') && !isScene(url)) return { kind: 'page', url };
  return {
    kind: 'space',
    address: addressOf(url, site),
    spawn: new URLSearchParams(url.hash.slice(1)).get('at'),
  };
}

/** What a player types may lack a scheme. */
export function withScheme(typed: string): string {
  const text = typed.trim();
  return BARE_HOST.test(text) ? `https://${text}` : text;
}
