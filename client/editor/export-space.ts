import * as v from 'valibot';
import { BACKUP_PORT_FILE } from '#common/saves/backups.ts';
import { FILE_LIST, SERVICE_WORKER_FILE, SPACE_META } from '#common/site-release.ts';
import { locate, referenceTo } from '#common/space/address.ts';
import { renameFiles } from '#common/space/file-names.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { KEPT_NAMES, KEPT_PREFIX, keptName } from '#common/space/kept.ts';
import type { Built } from '#common/space/layout.ts';
import { MAX_FILE_BYTES } from '#common/space/limits.ts';
import { readManifest } from '#common/space/load-space.ts';
import { BACK, filesNamedBy, type Manifest, ManifestSchema, parseManifest } from '#common/space/manifest.ts';
import { layoutOfThings } from '#common/space/things.ts';
import { withMaker } from '../imports/maker.ts';
import { libraryOf } from '../offered-space.ts';
import type { Page } from '../page.ts';
import type { FrameParts } from '../play/frame.ts';
import { EDITOR_TEXT } from '../ui/text/editor.ts';

const PAGE = 'index.html';
const DOWNLOADS_AT_ONCE = 48;

type Files = Map<string, Uint8Array>;

/** The game itself, with a page that opens in the exported space. */
async function gatherSite({ address: { site }, gate }: Page): Promise<Files> {
  const read = (path: string): Promise<Uint8Array> => gate.tryDownload(new URL(path, site), MAX_FILE_BYTES);
  if (!import.meta.env.PROD) throw new Error(EDITOR_TEXT.unbuilt);
  const listed = v.parse(
    v.pipe(v.string(), v.parseJson(), v.array(v.string())),
    new TextDecoder().decode(await read(FILE_LIST)),
  );
  const files: Files = new Map();
  const waiting = [...listed, SERVICE_WORKER_FILE].values();
  const gather = async (): Promise<void> => {
    for (const path of waiting) files.set(path, await read(path));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, gather));
  const page = new TextDecoder()
    .decode(await read('./'))
    .replace('<title>', `<meta name="${SPACE_META}" content="${MANIFEST_FILE}" /><title>`);
  // A static host keeps no backups.
  files.set(BACKUP_PORT_FILE, new TextEncoder().encode('null'));
  return files.set(PAGE, new TextEncoder().encode(page));
}

/** The space's own manifest, with all that this world has done to it. Its files still have their present names. */
async function editedManifest(
  { page, replica }: FrameParts,
  title: string,
  built: readonly Built[],
): Promise<Manifest> {
  const { content, edits } = replica.known;
  const { site } = page.address;
  const { $schema: _schema, ...base } = await readManifest(content.address, libraryOf(page));
  const added = layoutOfThings(edits.things);
  const fromAnywhere = (reference: string): string =>
    reference === BACK || reference.startsWith('fernwild:') || !URL.canParse(reference, site)
      ? reference
      : referenceTo(locate(reference, content.address, site), site);
  return {
    ...base,
    title,
    description: title === base.title ? base.description : undefined,
    lasting: false,
    uses: base.uses && fromAnywhere(base.uses),
    land: content.space.land,
    spawns: edits.layout.spawns,
    imports: [...(base.imports ?? []), ...added.imports],
    placed: [...base.placed, ...added.placed],
    portals: [...base.portals, ...added.portals].map((portal) => ({
      ...portal,
      to: fromAnywhere(portal.to),
    })),
    surfaces: [...base.surfaces, ...added.surfaces],
    ranges: [...base.ranges, ...added.ranges],
    built: [...base.built, ...built],
  };
}

/** A zip of a static site: the game, and this space as it is now. */
export async function exportSpace(
  parts: FrameParts,
  title: string,
  built: readonly Built[],
): Promise<Uint8Array> {
  const { page, scenery, replica } = parts;
  const [files, manifest] = await Promise.all([gatherSite(page), editedManifest(parts, title, built)]);
  const { land } = manifest;
  const pathOf = (kept: string): string => kept.replace(KEPT_PREFIX, 'files/');
  function store(label: string, bytes: Uint8Array): string {
    const path = pathOf(keptName(label, bytes));
    files.set(path, bytes);
    return path;
  }
  const sources = await Promise.all(land.tiles.map(scenery.files.loadTile));
  const tiles = await withMaker((maker) =>
    maker.recutLand(land, sources, [...replica.known.edits.blocks.values()]),
  );
  const paths = new Map(land.tiles.map((name, key) => [name, store('land.bin', tiles[key])]));
  // What the manifest names on other sites stays there.
  const own = filesNamedBy(manifest).filter((name) => !paths.has(name) && !/^(https?|fernwild):/i.test(name));
  for (const name of new Set([...own, ...(JSON.stringify(manifest).match(KEPT_NAMES) ?? [])]))
    paths.set(name, store(name, await scenery.files.load(name)));
  const renamed = renameFiles(ManifestSchema, manifest, (name) => paths.get(name) ?? name);
  const json = JSON.stringify(renamed, null, 1).replaceAll(KEPT_NAMES, pathOf);
  parseManifest(json, MANIFEST_FILE);
  files.set(MANIFEST_FILE, new TextEncoder().encode(json));
  return withMaker((maker) => maker.zip(files));
}
