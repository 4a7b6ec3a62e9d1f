import { transfer } from 'comlink';
import { cellsAround } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { decodePicture } from '#common/props/picture-file.ts';
import { createScatterer, type Scatterer } from '#common/props/scatter.ts';
import { isTangible } from '#common/props/scatter-rules.ts';
import type { Spawns } from '#common/props/scatter-start.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { type FarForest, type ForestReach, growForest } from '../flora/far-forest.ts';
import { GROUND_MAP_SIDE, type GroundMap, mapGround } from '../flora/ground-map.ts';
import { type BareSpot, packProps } from '../flora/packed-props.ts';

export interface FloraJobs {
  /** Comes before the others, and after the land is opened. */
  plantFlora(props: readonly PropSpec[], landSpec: LandSpec, spawns: Spawns): void;
  /** The undergrowth of a ready cell, as packed props. */
  decorateCell(cell: number): Float32Array;
  growForest(x: number, z: number, reach: ForestReach): FarForest;
  mapGround(x: number, z: number, bareSpots: readonly BareSpot[]): GroundMap;
  decodePicture(file: Uint8Array): Uint8Array;
}

interface Planted {
  props: readonly PropSpec[];
  landSpec: LandSpec;
  land: Land;
  scatterer: Scatterer;
}

export function createFloraJobs(currentLand: () => Land): FloraJobs {
  let current: Planted | null = null;

  function planted(): Planted {
    if (!current) throw new Error('No flora has been planted');
    return current;
  }

  return {
    plantFlora(props, landSpec, spawns) {
      const land = currentLand();
      current = { props, landSpec, land, scatterer: createScatterer(props, landSpec, land, spawns) };
    },
    decorateCell(cell) {
      const { props, land, scatterer } = planted();
      // Tangible kinds go first, as they do in the authority, so that undergrowth keeps clear of them.
      const kinds = scatterer.kinds.toSorted(
        (a, b) => Number(isTangible(b.spec)) - Number(isTangible(a.spec)),
      );
      const packed = packProps(scatterer.scatter(cell, kinds), props, land, (spec) => !isTangible(spec));
      return transfer(packed, [packed.buffer]);
    },
    growForest(x, z, reach) {
      const { land, scatterer } = planted();
      const forest = growForest(scatterer, land, x, z, reach);
      return transfer(forest, [forest.cells.buffer, forest.trees.buffer, forest.landmarks.buffer]);
    },
    mapGround(x, z, bareSpots) {
      const { props, landSpec, land, scatterer } = planted();
      const tangible = scatterer.kinds.filter(({ spec }) => isTangible(spec));
      const pickups = cellsAround(land.grid, x, z, GROUND_MAP_SIDE / 2)
        .flatMap((cell) => scatterer.scatter(cell, tangible))
        .filter(({ kind }) => props[kind].pickup !== null);
      const map = mapGround(landSpec, land, x, z, pickups, bareSpots);
      return transfer(map, [map.shape.buffer, map.colours.buffer]);
    },
    decodePicture(file) {
      const pixels = decodePicture(file);
      return transfer(pixels, [pixels.buffer]);
    },
  };
}
