import { isScene, locate } from '#common/space/address.ts';
import { readManifest } from '#common/space/load-space.ts';
import { libraryOf } from '../offered-space.ts';
import type { Page } from '../page.ts';
import type { Card } from '../render/portals/cards.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import { decodePicture } from './decode-picture.ts';
import type { SpaceDestination } from './destination.ts';

const PICTURE = { side: 680, maxBytes: 4 * 1024 * 1024 };

/** What portals show of other spaces. Nothing is fetched from an origin that the player has not allowed. */
export interface Previews {
  cardOf(destination: SpaceDestination): Card;
}

export function createPreviews(page: Page): Previews {
  const { site } = page.address;
  const cards = new Map<string, Card>();
  const asked = new Set<string>();

  async function fetchCard(address: string, subtitle: string): Promise<void> {
    // A scene has no card but its name, and is too large to fetch for that.
    if (isScene(new URL(address, site)))
      return void cards.set(address, { title: TRAVEL_TEXT.scene, subtitle, picture: null });
    const manifest = await readManifest(address, libraryOf(page)).catch(() => null);
    const title = manifest?.title ?? TRAVEL_TEXT.broken;
    cards.set(address, { title, subtitle, picture: null });
    if (!manifest?.picture) return;
    const url = locate(manifest.picture, address, site);
    if (!page.gate.isTrusted(url)) return;
    const picture = await decodePicture(await page.gate.tryDownload(url, PICTURE.maxBytes), PICTURE.side);
    cards.set(address, { title, subtitle, picture });
  }

  return {
    cardOf({ address }) {
      const url = new URL(address, site);
      const isTrusted = page.gate.isTrusted(url);
      const card = cards.get(address) ?? {
        title: isTrusted ? '' : TRAVEL_TEXT.unvisited,
        subtitle: url.host,
        picture: null,
      };
      cards.set(address, card);
      // A portal works as well without its picture.
      if (isTrusted && !asked.has(address)) void Promise.allSettled([fetchCard(address, url.host)]);
      if (isTrusted) asked.add(address);
      return card;
    },
  };
}
