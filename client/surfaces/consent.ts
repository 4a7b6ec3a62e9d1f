import { keptSize } from '#common/space/kept.ts';
import type { Showing } from '#common/space/surface.ts';
import { fileUrl, type Page } from '../page.ts';
import { SURFACE_TEXT } from '../ui/text/surfaces.ts';

/** A page can load anything from anywhere, so even a trusted origin's is asked about. */
const allowedPages = new Set<string>();

/** Null for what is fetched from no address. Throws unless it is an http or https one. */
export function urlOf(page: Page, spaceAddress: string, { kind, source }: Showing): URL | null {
  if (kind === 'text' || kind === 'map' || (kind !== 'page' && keptSize(source) !== null)) return null;
  const url = URL.canParse(source, page.address.site) ? fileUrl(page, spaceAddress, source) : null;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new Error(SURFACE_TEXT.notWeb);
  return url;
}

export function isAllowed({ gate }: Page, { kind }: Showing, url: URL): boolean {
  return kind === 'page' ? allowedPages.has(url.href) : gate.isTrusted(url);
}

export function allow({ gate }: Page, { kind }: Showing, url: URL): void {
  if (kind === 'page') allowedPages.add(url.href);
  else gate.trust(url);
}
