import { transfer } from 'comlink';
import type { BakedLand } from '#bake/island/bake-land.ts';
import type { LandBlock } from '#common/land/block.ts';
import type { Land } from '#common/land/land.ts';
import { finestSpan, leavesUnder, type TileKey } from '#common/land/pyramid.ts';
import type { Tile } from '#common/land/tile.ts';
import { storedChecksum } from '#common/land/tile-codec.ts';
import { createTiledLand, type TiledLand } from '#common/land/tiled-land.ts';
import type { Point } from '#common/math/point.ts';
import type { EmitFile } from '#common/space/files.ts';
import type { LandLook, LandSpec } from '#common/space/land.ts';
import { type LandDetail, type LandMesh, meshLand } from '../land/land-mesh.ts';
import { shadeLand } from '../land/land-shade.ts';
import { sourceOf } from '../land/leaf-samples.ts';
import { createMeshErrors, type MeshErrors, measureErrors, surveyLeaf } from '../land/mesh-errors.ts';
import { type LeafPaint, paintLeaf } from '../land/paint-leaf.ts';
import { traceSkyline } from '../land/skyline.ts';

/** All that the picture needs of the land, from near one spot. */
export interface LandView {
  readonly mesh: LandMesh;
  readonly skyline: Uint8ClampedArray;
  /** For the leaves that have changed since the last view. */
  readonly paints: LeafPaint[];
}

export interface GeneratedLand extends BakedLand {
  /** By file name. A name holds the seed and the tile's checksum, so no two islands share one. */
  tiles: Record<string, Uint8Array>;
}

export interface LandJobs {
  /** A fresh island from any whole number. It leaves the open land alone. */
  generateLand(look: LandLook, seed: number, onProgress: (share: number) => void): Promise<GeneratedLand>;
  /** Forgets any land before it. */
  openLand(spec: LandSpec): void;
  /** Returns the tiles that took effect, decoded. */
  addLandTile(key: TileKey, bytes: Uint8Array): [TileKey, Tile][];
  reshapeLand(block: LandBlock): void;
  /** Needs the root tile. */
  viewLand(eye: Point, detail: LandDetail): LandView;
  /** The shadows of the land as it was last viewed. */
  shadeLand(light: Point): Uint8Array;
}

interface OpenLand {
  readonly spec: LandSpec;
  readonly land: TiledLand;
  readonly errors: MeshErrors;
  readonly changedLeaves: Set<number>;
  detailShare: number;
}

function catchUp({ spec, land, errors, changedLeaves }: OpenLand): LeafPaint[] {
  const sources = [...changedLeaves].map((leaf) => sourceOf(spec, land, leaf));
  changedLeaves.clear();
  for (const source of sources) surveyLeaf(errors, source);
  if (sources.length > 0) measureErrors(errors);
  return sources.map((source) => paintLeaf(spec.biomes, source));
}

async function generateLand(
  look: LandLook,
  seed: number,
  onProgress: (share: number) => void,
): Promise<GeneratedLand> {
  const { bakeLand } = await import('#bake/island/bake-land.ts');
  const tiles: Record<string, Uint8Array> = {};
  const keep: EmitFile = (label, bytes) => {
    const fileName = `island-${seed}/${storedChecksum(bytes).toString(16)}/${label}`;
    tiles[fileName] = bytes;
    return fileName;
  };
  return { ...bakeLand(look, seed, keep, onProgress), tiles };
}

export function createLandJobs(): { api: LandJobs; land(): Land } {
  let current: OpenLand | null = null;

  function opened(): OpenLand {
    if (!current) throw new Error('No land is open');
    return current;
  }

  const api: LandJobs = {
    generateLand,
    openLand(spec) {
      const errors = createMeshErrors(finestSpan(spec));
      current = { spec, land: createTiledLand(spec), errors, changedLeaves: new Set(), detailShare: 1 };
    },
    addLandTile(key, bytes) {
      const { spec, land, changedLeaves } = opened();
      const added = land.addTile(key, bytes);
      for (const leaf of added.flatMap(([addedKey]) => leavesUnder(spec, addedKey))) changedLeaves.add(leaf);
      return added;
    },
    reshapeLand(block) {
      const { land, changedLeaves } = opened();
      for (const leaf of land.reshape(block)) changedLeaves.add(leaf);
    },
    viewLand(eye, detail) {
      const { spec, land, errors, detailShare } = opened();
      const paints = catchUp(opened());
      const mesh = meshLand(land, errors, eye, detail, detailShare);
      opened().detailShare = mesh.detailShare;
      const skyline = traceSkyline(land, spec.biomes, eye);
      const arrays = [
        mesh.positions,
        mesh.blends,
        mesh.waters,
        mesh.ground.indices,
        mesh.water.indices,
        skyline,
      ];
      const buffers = [...arrays, ...paints.flatMap(({ shape, cover }) => [shape, cover])].map(
        ({ buffer }) => buffer,
      );
      return transfer({ mesh, skyline, paints }, buffers);
    },
    shadeLand(light) {
      const { spec, errors } = opened();
      const shade = shadeLand(errors, spec.size, light);
      return transfer(shade, [shade.buffer]);
    },
  };
  return { api, land: () => opened().land };
}
