import { transfer } from 'comlink';
import type { Land } from '#common/land/land.ts';
import type { LandLook } from '#common/space/land.ts';
import { type MapSquare, paintMap, TILE_PIXELS } from '../map/paint-map.ts';

export interface MapJobs {
  paintMapTile(look: LandLook, explored: Uint8Array, square: MapSquare): Promise<ImageBitmap>;
}

export function createMapJobs(land: () => Land): MapJobs {
  return {
    async paintMapTile(look, explored, square) {
      const picture = await createImageBitmap(
        new ImageData(paintMap(land(), look, explored, square), TILE_PIXELS),
      );
      return transfer(picture, [picture]);
    },
  };
}
