import { existsSync, readFileSync } from 'node:fs';
import type { BundledSpace } from '#assets/spaces/bundled.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { parseManifest, type WrittenManifest } from '#common/space/manifest.ts';
import { SPACE_FORMAT } from '#common/space/space.ts';
import { hashedName } from './cache.ts';
import { bakePlainLand } from './plain-land.ts';

const SIZE = 1024;

/** The bytes of a file in assets/spaces/, if it is there. */
export function readPicture(name: string): Uint8Array | null {
  const url = new URL(`../../assets/spaces/${name}.webp`, import.meta.url);
  return existsSync(url) ? readFileSync(url) : null;
}

/** The files of one of the small spaces that come with the game, by name. */
export function bakeBundled(name: string, space: BundledSpace): Map<string, Uint8Array | string> {
  const files = new Map<string, Uint8Array | string>();
  function emit(label: string, bytes: Uint8Array): string {
    files.set(hashedName(label, bytes), bytes);
    return hashedName(label, bytes);
  }
  const picture = readPicture(name);
  const json = JSON.stringify({
    format: SPACE_FORMAT,
    uses: 'fernwild:island',
    picture: picture ? emit('picture.webp', picture) : undefined,
    land: bakePlainLand(
      { size: SIZE, levels: space.levels ?? 1, heightAt: space.heightAt },
      space.biome,
      emit,
    ),
    ...space.manifest,
  } satisfies WrittenManifest);
  parseManifest(json, name);
  return files.set(MANIFEST_FILE, json);
}
