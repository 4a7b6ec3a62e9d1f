import { type Reach, reachOf } from '#common/signalling/reach.ts';

const NARROWEST_FIRST: Reach[] = ['this-device', 'network', 'internet'];

export interface Invite {
  invite: string;
  reach: Reach;
}

/** The link that friends open. `lanOrigin` stands in for a page on localhost, which only its owner can open. */
export function inviteLink(page: URL, server: URL, code: string, lanOrigin: string | null): Invite {
  const isOwnServer = server.origin === page.origin && !page.searchParams.has('server');
  const link = new URL(isOwnServer ? (lanOrigin ?? page.origin) : page.origin);
  link.pathname = page.pathname;
  if (!isOwnServer) link.searchParams.set('server', server.href);
  link.hash = `join=${code}`;
  const reaches = (isOwnServer ? [link] : [link, server]).map(({ hostname }) => reachOf(hostname));
  return { invite: link.href, reach: NARROWEST_FIRST.find((reach) => reaches.includes(reach)) ?? 'internet' };
}
