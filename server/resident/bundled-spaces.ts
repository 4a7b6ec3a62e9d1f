import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { locate } from '#common/space/address.ts';
import { loadSpace } from '#common/space/load-space.ts';
import type { SpaceSource } from '#worker/spaces/atlas.ts';

/** The spaces in a site's own folder. A server has nobody to ask before it fetches any other. */
export function bundledSpaces(siteFolder: string): SpaceSource {
  const site = pathToFileURL(join(siteFolder, '/'));
  const shelf = new URL('spaces/', site).href;

  async function read(url: URL): Promise<Uint8Array> {
    if (!url.href.startsWith(shelf))
      throw new Error('This server hosts only the spaces that come with the game.');
    return readFile(url).catch((cause: unknown) => {
      throw new Error(`This server has no ${url.href.slice(site.href.length)}.`, { cause });
    });
  }

  return {
    loadSpace: async (address) => (await loadSpace(address, { site, read })).space,
    download: (address, fileName) => read(locate(fileName, address, site)),
  };
}
