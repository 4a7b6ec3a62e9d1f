import { type Content, createContent } from '#common/space/content.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { parseSpace } from '#common/space/space.ts';
import type { Page } from './page.ts';

const offers = new WeakMap<Page, Promise<Content>>();

async function loadContent({ address, gate }: Page): Promise<Content> {
  const bytes = await gate.download(new URL(address.space, address.site), MAX_SPACE_BYTES);
  return createContent(address.space, parseSpace(new TextDecoder().decode(bytes), address.space));
}

/** The space that the page's address names. It is downloaded once. */
export function offeredSpace(page: Page): Promise<Content> {
  const offer = offers.get(page) ?? loadContent(page);
  offers.set(page, offer);
  return offer;
}
