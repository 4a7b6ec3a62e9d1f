import type { StoodSolids } from '../collision/stood-solids.ts';
import { messageOf } from '../errors.ts';
import type { LoadFile } from '../space/files.ts';
import { FLOATS_PER_TRIANGLE, unpackFloats } from './files.ts';

/** Returns what fetches each collider that is wanted and not yet on its way. */
export function createColliderLoader(solids: StoodSolids, loadFile: LoadFile): () => Promise<unknown> {
  const loading = new Map<string, Promise<void>>();

  async function load({ file, triangles }: StoodSolids['wanted'][number]): Promise<void> {
    const bytes = await loadFile(file);
    try {
      solids.setCollider(file, unpackFloats(bytes, triangles * FLOATS_PER_TRIANGLE));
    } catch (error) {
      throw new Error(`The collider ${file} is damaged: ${messageOf(error)}.`, { cause: error });
    }
  }

  return () => {
    for (const collider of solids.wanted)
      if (!loading.has(collider.file)) loading.set(collider.file, load(collider));
    return Promise.all(loading.values());
  };
}
