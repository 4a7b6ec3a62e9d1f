import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeMesh } from '#bake/mesh-file.ts';
import { messageOf } from '#common/errors.ts';
import { FLOATS_PER_MATRIX, FLOATS_PER_TRIANGLE, unpackFloats, unpackLevel } from '#common/imports/files.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { locate } from '#common/space/address.ts';
import { countFrames } from '#common/space/import.ts';
import { MAX_FILE_BYTES, MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { type Library, completeSpace, readManifest } from '#common/space/load-space.ts';
import { BACK, filesNamedBy, type Manifest } from '#common/space/manifest.ts';
import { manifestPathIn, readLimited } from './folder.ts';

const DOWNLOAD_MS = 120_000;
/** What the low preset draws in a frame, and so what a phone is known to manage. */
const PHONE_TRIANGLES = 150_000;

const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000).toLocaleString('en')} KB`;

async function read(url: URL): Promise<Uint8Array> {
  const maxBytes = url.pathname.endsWith('.json') ? MAX_SPACE_BYTES : MAX_FILE_BYTES;
  if (url.protocol === 'file:') return readLimited(fileURLToPath(url), maxBytes);
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (response.headers.get('access-control-allow-origin') !== '*')
      throw new Error('its server does not send "Access-Control-Allow-Origin: *"');
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of Readable.fromWeb(
      response.body as ReadableStream,
    ) as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw new Error(`Could not download ${url.href}: ${messageOf(error)}.`, { cause: error });
  }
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

async function checkImports(
  { imports = [] }: Manifest,
  files: ReadonlyMap<string, Uint8Array>,
): Promise<void> {
  const bytesOf = (name: string): Uint8Array => files.get(name) ?? new Uint8Array();
  for (const { name, levels, collider, poses } of imports) {
    try {
      for (const mesh of levels.flatMap(({ file }) => unpackLevel(bytesOf(file))))
        if (mesh.length > 0) await decodeMesh(mesh);
      if (collider) unpackFloats(bytesOf(collider.file), collider.triangles * FLOATS_PER_TRIANGLE);
      if (poses)
        unpackFloats(bytesOf(poses.file), countFrames(poses.clips) * poses.bones * FLOATS_PER_MATRIX);
    } catch (error) {
      throw new Error(`A file of the model "${name}" is damaged: ${messageOf(error)}. Add it again.`, {
        cause: error,
      });
    }
  }
}

function reportImports({ imports = [] }: Manifest): string[] {
  return imports.map(({ name, levels: [{ triangles }] }) => {
    const verdict = triangles > PHONE_TRIANGLES ? 'over' : 'within';
    return `${name}: ${triangles.toLocaleString('en')} triangles, ${verdict} a phone's budget of ${PHONE_TRIANGLES.toLocaleString('en')} a frame`;
  });
}

/** Only those that lead to a file on this computer are followed. */
async function checkPortals({ portals }: Manifest, address: string, library: Library): Promise<void> {
  for (const { to } of portals) {
    const url = locate(to, address, library.site);
    if (to === BACK || url.protocol !== 'file:' || !url.pathname.endsWith('.json')) continue;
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
  await completeSpace(manifest, url.href, library);
  const files = new Map<string, Uint8Array>();
  for (const name of filesNamedBy(manifest))
    files.set(name, await read(locate(name, url.href, library.site)));
  await checkImports(manifest, files);
  checkLand(manifest, files);
  await checkPortals(manifest, url.href, library);
  const sizes = Array.from(files.values(), ({ length }) => length);
  return [
    `${manifest.title} is a valid space.`,
    `space.json: ${kilobytes((await read(url)).length)}, of ${kilobytes(MAX_SPACE_BYTES)} allowed`,
    `Largest file: ${kilobytes(Math.max(...sizes))}, of ${kilobytes(MAX_FILE_BYTES)} allowed`,
    `Its own files: ${files.size}, holding ${kilobytes(sizes.reduce((sum, size) => sum + size, 0))}`,
    ...reportImports(manifest),
  ];
}
