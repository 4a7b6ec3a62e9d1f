import type { Content } from '#common/space/content.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { type Library, loadSpace } from '#common/space/load-space.ts';
import type { Page } from './page.ts';

const offers = new WeakMap<Page, Promise<Content>>();

export function libraryOf({ address, gate }: Page): Library {
  return { site: address.site, read: (url) => gate.tryDownload(url, MAX_SPACE_BYTES) };
}

/** The space that the page's address names. It is downloaded once. */
export function offeredSpace(page: Page): Promise<Content> {
  const offer = offers.get(page) ?? loadSpace(page.address.space, libraryOf(page));
  offers.set(page, offer);
  return offer;
}
