import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from '#common/errors.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { locate } from '#common/space/address.ts';
import { renameFiles } from '#common/space/file-names.ts';
import { MAX_FILE_BYTES, MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { type Library, loadSpace, readManifest } from '#common/space/load-space.ts';
import { BACK, type Manifest, ManifestSchema } from '#common/space/manifest.ts';
import { manifestPathIn, readLimited } from './folder.ts';

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000).toLocaleString('en')} KB`;

async function read(url: URL): Promise<Uint8Array> {
  const maxBytes = url.pathname.endsWith('.json') ? MAX_SPACE_BYTES : MAX_FILE_BYTES;
  if (url.protocol === 'file:') return readLimited(fileURLToPath(url), maxBytes);
  try {
    const response = await fetch(url, { redirect: 'error' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (response.headers.get('access-control-allow-origin') !== '*')
      throw new Error('its server does not send "Access-Control-Allow-Origin: *"');
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new Error(`Could not download ${url.href}: ${messageOf(error)}.`, { cause: error });
  }
}

/** Each file that the manifest itself names. */
async function readFiles(manifest: Manifest, address: string, site: URL): Promise<Map<string, Uint8Array>> {
  const names = new Set<string>();
  renameFiles(ManifestSchema, manifest, (name) => (names.add(name), name));
  const files = new Map<string, Uint8Array>();
  for (const name of names) files.set(name, await read(locate(name, address, site)));
  return files;
}

function checkLand({ land: spec, spawns }: Manifest, files: ReadonlyMap<string, Uint8Array>): void {
  const land = createTiledLand(spec);
  for (const [key, name] of spec.tiles.entries()) {
    try {
      land.addTile(key, files.get(name) ?? new Uint8Array());
    } catch (error) {
      throw new Error(`The land tile ${name} is damaged: ${messageOf(error)}.`, { cause: error });
    }
  }
  for (const [name, { x, z }] of Object.entries(spawns)) {
    if (Math.max(Math.abs(x), Math.abs(z)) >= spec.size / 2)
      throw new Error(
        `The spawn point "${name}" is off the land, which ends ${spec.size / 2} m from the middle.`,
      );
  }
}

/** Only those that lead to a file on this computer are followed. */
async function checkPortals({ portals }: Manifest, address: string, library: Library): Promise<void> {
  for (const { to } of portals) {
    const url = locate(to, address, library.site);
    if (to === BACK || url.protocol !== 'file:') continue;
    await readManifest(url.href, library).catch((error: unknown) => {
      throw new Error(`The portal to ${to} leads nowhere. ${messageOf(error)}`, { cause: error });
    });
  }
}

/** Loads a space as the game does, and then every file of its own. Returns its sizes, or throws the first fault. */
export async function checkSpace(folder: string, siteFolder: string): Promise<string[]> {
  const url = pathToFileURL(manifestPathIn(folder));
  const library = { site: pathToFileURL(`${siteFolder}/`), read };
  const manifest = await readManifest(url.href, library);
  await loadSpace(url.href, library);
  const files = await readFiles(manifest, url.href, library.site);
  checkLand(manifest, files);
  await checkPortals(manifest, url.href, library);
  const sizes = Array.from(files.values(), ({ length }) => length);
  return [
    `${manifest.title} is a valid space.`,
    `space.json: ${kilobytes((await read(url)).length)}, of ${kilobytes(MAX_SPACE_BYTES)} allowed`,
    `Largest file: ${kilobytes(Math.max(...sizes))}, of ${kilobytes(MAX_FILE_BYTES)} allowed`,
    `Its own files: ${files.size}, holding ${kilobytes(sizes.reduce((sum, size) => sum + size, 0))}`,
  ];
}
