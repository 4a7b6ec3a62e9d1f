import { existsSync, readFileSync } from 'node:fs';
import { islandLook } from '#assets/land/island.ts';
import type { BundledSpace } from '#assets/spaces/bundled.ts';
import { cutTiles } from '#bake/tiles/cut-tiles.ts';
import { TILE_SPAN } from '#common/land/pyramid.ts';
import { parseManifest, type WrittenManifest } from '#common/space/manifest.ts';
import { SPACE_FORMAT } from '#common/space/space.ts';
import { hashedName } from './cache.ts';

const SIZE = 1024;
const BEACH_METRES = 2.5;

/** The bytes of a file in assets/spaces/, if it is there. */
export function readPicture(name: string): Uint8Array | null {
  const url = new URL(`../../assets/spaces/${name}.jpg`, import.meta.url);
  return existsSync(url) ? readFileSync(url) : null;
}

function cutLand({ heightAt, biome }: BundledSpace): Uint8Array {
  const side = TILE_SPAN + 1;
  const placeOf = (sample: number): number => (sample / TILE_SPAN - 0.5) * SIZE;
  const heights = Float32Array.from({ length: side * side }, (_, at) =>
    heightAt(placeOf(at % side), placeOf(Math.floor(at / side))),
  );
  const biomeNames = islandLook.biomes.map(({ name }) => name);
  const covers = Uint8Array.from(heights, (height) =>
    biomeNames.indexOf(height < BEACH_METRES ? 'beach' : biome),
  );
  const [waters, flows] = [new Float32Array(heights.length), new Uint8Array(heights.length)];
  return cutTiles({ span: TILE_SPAN, heights, waters, covers, flows }, 1)[0];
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
    picture: picture ? emit('picture.jpg', picture) : undefined,
    land: { ...islandLook, size: SIZE, levels: 1, tiles: [emit('land/0.bin', cutLand(space))] },
    ...space.manifest,
  } satisfies WrittenManifest);
  parseManifest(json, name);
  return files.set('space.json', json);
}
