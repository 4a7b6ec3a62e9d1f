import type { LoadFile } from '#common/space/files.ts';
import { joinKept, keptSize, partNames } from '#common/space/kept.ts';
import { fileUrl, type Page } from '../page.ts';

/** So many parts are asked for at once, which bounds what the host's link has to hold. */
const PARTS_AT_ONCE = 32;

type AskHost = (fileName: string) => Promise<Uint8Array | null>;

/** A space's files, wherever each lives. Loading rejects with a message that a player can read. */
export interface SpaceFiles {
  readonly load: LoadFile;
  /** With `hasOwnLand`, the site may not have a tile, so the host is asked for it first. */
  readonly loadTile: LoadFile;
  /** Until this is called, whatever only the host has waits. */
  reachHost(ask: AskHost): void;
}

export function createSpaceFiles(page: Page, address: string, hasOwnLand: boolean): SpaceFiles {
  let reachHost: SpaceFiles['reachHost'] = () => {};
  const host = new Promise<AskHost>((resolve) => (reachHost = resolve));
  const askHost: AskHost = async (name) => (await host)(name);
  /** The host sends each once. */
  const kept = new Map<string, Promise<Uint8Array>>();
  const ownTiles = new Map<string, ReturnType<AskHost>>();

  async function fetchKept(name: string): Promise<Uint8Array> {
    const [names, parts]: [string[], Awaited<ReturnType<AskHost>>[]] = [partNames(name), []];
    while (names.length > 0) parts.push(...(await Promise.all(names.splice(0, PARTS_AT_ONCE).map(askHost))));
    return joinKept(name, parts);
  }

  function load(name: string): Promise<Uint8Array> {
    if (keptSize(name) === null) return page.gate.download(fileUrl(page, address, name));
    const file = kept.get(name) ?? fetchKept(name);
    kept.set(name, file);
    return file;
  }

  return {
    load,
    reachHost,
    async loadTile(name) {
      if (hasOwnLand && !ownTiles.has(name)) ownTiles.set(name, askHost(name));
      // With no `await` before it, a download begins while the GPU starts.
      return ownTiles.has(name) ? ((await ownTiles.get(name)) ?? load(name)) : load(name);
    },
  };
}
