import { type Reach, reachOf } from '#common/signalling/reach.ts';

const NARROWEST_FIRST: Reach[] = ['this-device', 'network', 'internet'];

export interface Invite {
  invite: string;
  reach: Reach;
}

/** The link that friends open. The server's `inviteOrigin` stands in for an address that fewer can reach. */
export function inviteLink(page: URL, server: URL, code: string, inviteOrigin: string | null): Invite {
  const isOwnServer = server.origin === page.origin && !page.searchParams.has('server');
  const link = new URL(isOwnServer ? (inviteOrigin ?? page.origin) : page.origin);
  link.pathname = page.pathname;
  if (!isOwnServer) link.searchParams.set('server', server.href);
  link.hash = `join=${code}`;
  const reaches = (isOwnServer ? [link] : [link, server]).map(({ hostname }) => reachOf(hostname));
  return { invite: link.href, reach: NARROWEST_FIRST.find((reach) => reaches.includes(reach)) ?? 'internet' };
}
