import { messageOf } from '../errors.ts';
import { addressOf, locate, referenceTo } from './address.ts';
import { type Content, createContent } from './content.ts';
import { renameFiles } from './file-names.ts';
import { furnish } from './furnish.ts';
import { type Manifest, parseManifest } from './manifest.ts';
import { type Pack, PackSchema, parseSpace } from './space.ts';

/** How many spaces may stand behind one, each using the next. */
const MAX_LENDERS = 4;

export interface Library {
  /** The folder that the game is served from. */
  readonly site: URL;
  /** Rejects with a message that a player can read. */
  read(url: URL): Promise<Uint8Array>;
}

export async function readManifest(address: string, { site, read }: Library): Promise<Manifest> {
  return parseManifest(new TextDecoder().decode(await read(new URL(address, site))), address);
}

/** The lender's content comes first, so that its entries keep their places and their ids. */
function joinPacks(lent: Pack | null, own: Manifest, address: string): Pack {
  const hunter = own.hunter ?? lent?.hunter;
  if (!hunter) throw new Error(`${address} has no hunter. Add "uses": "fernwild:island".`);
  return {
    hunter,
    species: [...(lent?.species ?? []), ...(own.species ?? [])],
    props: [...(lent?.props ?? []), ...(own.props ?? [])],
    items: [...(lent?.items ?? []), ...(own.items ?? [])],
    recipes: [...(lent?.recipes ?? []), ...(own.recipes ?? [])],
    pieces: [...(lent?.pieces ?? []), ...(own.pieces ?? [])],
    sounds: [...(lent?.sounds ?? []), ...(own.sounds ?? [])],
    imports: [...(lent?.imports ?? []), ...(own.imports ?? [])],
    models: { ...lent?.models, ...own.models },
    lenders: lent?.lenders ?? [],
  };
}

/** A pack as another space has it: its files named from anywhere, and without its own start's scenery. */
function asLent(pack: Pack, address: string, site: URL): Pack {
  const { species, props, items, pieces, lenders } = pack;
  const counts = { species: species.length, props: props.length, items: items.length, pieces: pieces.length };
  const lent = {
    ...pack,
    props: props.map((prop) => ({ ...prop, scatter: { ...prop.scatter, atStart: [] } })),
    lenders: [...lenders, { address, ...counts }],
  };
  return renameFiles(PackSchema, lent, (name) => referenceTo(locate(name, address, site), site));
}

async function packOf(manifest: Manifest, address: string, library: Library, depth: number): Promise<Pack> {
  if (manifest.uses === undefined) return joinPacks(null, manifest, address);
  if (depth === MAX_LENDERS) throw new Error(`More than ${MAX_LENDERS} spaces use each other in a row.`);
  const lender = addressOf(locate(manifest.uses, address, library.site), library.site);
  const pack = await packOf(await readManifest(lender, library), lender, library, depth + 1);
  return joinPacks(asLent(pack, lender, library.site), manifest, address);
}

/** Makes a manifest whole with the content that it uses, and checks every reference. */
export async function completeSpace(manifest: Manifest, address: string, library: Library): Promise<Content> {
  const pack = await packOf(manifest, address, library, 0);
  let furnished;
  try {
    furnished = furnish(manifest, pack);
  } catch (error) {
    throw new Error(`${address} is not a valid space. ${messageOf(error)}`, { cause: error });
  }
  // The parts were each within their limits, and now the whole must be.
  return createContent(address, parseSpace(JSON.stringify({ ...manifest, ...furnished }), address));
}

export async function loadSpace(address: string, library: Library): Promise<Content> {
  return completeSpace(await readManifest(address, library), address, library);
}
