import type { Remote } from 'comlink';
import { CELL_SIZE } from '#common/grid.ts';
import type { LandBlock } from '#common/land/block.ts';
import { createDecodedLand } from '#common/land/decoded-land.ts';
import type { Land } from '#common/land/land.ts';
import { placeOf, remoteness, type TileKey, tileFile, tilesByNeed } from '#common/land/pyramid.ts';
import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { SITE_RADIUS } from '#common/sites/cave-plan.ts';
import type { LoadFile } from '#common/space/files.ts';
import type { LandSpec } from '#common/space/land.ts';
import type { LandJobs } from '../jobs/land-jobs.ts';

const DOWNLOADS_AT_ONCE = 4;
/** Play waits for the finest tiles within this distance. It must hold every cell whose plants play waits for. */
const NEAR_METRES = 200;
/** It also waits for a cave or pool that is close, which is made from all the cells of a square around it. */
const SITE_METRES = (SITE_RADIUS + CELL_SIZE) * Math.SQRT2;
/** A tile is fetched once the focus is within this many of its own widths. */
const WANTED_WIDTHS = 2.6;
const REFOCUS_METRES = 32;

/** Fetches a land's tiles as they are needed, and has the helper worker decode them. */
export interface LandStream {
  readonly spec: LandSpec;
  /** It holds a tile only once the helper worker does. `revision` rises with each. */
  readonly land: Land & { readonly revision: number };
  readonly jobs: Remote<LandJobs>;
  /** Fetches what is near this point. Cheap enough for every frame. */
  focus(x: number, z: number): void;
  /** From now on it also fetches what can be seen from the focus, which would have held up the first picture. */
  lookFar(): void;
  /** Whether the finest tiles around the focus have arrived. */
  hasNearTiles(): boolean;
  /** Whether all that the focus calls for has arrived. */
  isIdle(): boolean;
  reshape(block: LandBlock): void;
  dispose(): void;
}

export function createLandStream(spec: LandSpec, loadTile: LoadFile, jobs: Remote<LandJobs>): LandStream {
  const land = { ...createDecodedLand(spec), revision: 0 };
  const requested = new Set<TileKey>();
  const centre: GroundPoint = { x: Infinity, z: Infinity };
  let near: TileKey[] = [];
  let wanted: TileKey[] = [];
  let downloads = 0;
  let looksFar = false;
  let isDisposed = false;
  void jobs.openLand(spec);

  const hasTile = (key: TileKey): boolean => land.tileOf(key) !== undefined;
  const hasNearTiles = (): boolean => near.length > 0 && near.every(hasTile);

  const metresTo = (key: TileKey, { x, z }: GroundPoint): number =>
    (remoteness(spec, key, x, z) * spec.size) >> placeOf(key).level;

  async function download(key: TileKey): Promise<void> {
    requested.add(key);
    downloads++;
    const bytes = await loadTile(tileFile(spec, key));
    if (isDisposed) return;
    for (const [addedKey, tile] of await jobs.addLandTile(key, bytes)) {
      land.setTile(addedKey, tile);
      land.revision++;
    }
    downloads--;
    downloadMore();
  }

  function downloadMore(): void {
    // Distant tiles would only slow the ones that play is waiting for.
    for (const key of looksFar && hasNearTiles() ? wanted : near) {
      if (isDisposed || downloads >= DOWNLOADS_AT_ONCE) return;
      if (!requested.has(key)) void download(key);
    }
  }

  return {
    spec,
    land,
    jobs,
    focus(x, z) {
      if (length2(x - centre.x, z - centre.z) < REFOCUS_METRES) return;
      centre.x = x;
      centre.z = z;
      const widthsTo = (key: TileKey): number => remoteness(spec, key, x, z);
      wanted = tilesByNeed(spec, x, z).filter((key) => key === 0 || widthsTo(key) < WANTED_WIDTHS);
      const sites = spec.sites?.filter((site) => groundDistance(site, centre) < SITE_RADIUS + REFOCUS_METRES);
      near = wanted.filter(
        (key) =>
          key === 0 ||
          metresTo(key, centre) < NEAR_METRES ||
          sites?.some((site) => metresTo(key, site) < SITE_METRES),
      );
      downloadMore();
    },
    lookFar() {
      if (looksFar) return;
      looksFar = true;
      downloadMore();
    },
    hasNearTiles,
    isIdle: () => wanted.length > 0 && wanted.every(hasTile),
    reshape(block) {
      void jobs.reshapeLand(block);
      land.reshape(block);
      land.revision++;
    },
    dispose() {
      isDisposed = true;
    },
  };
}
