import { cellsAround } from '#common/grid.ts';
import { createColliderLoader } from '#common/imports/load-colliders.ts';
import { tileFile, tilesByNeed } from '#common/land/pyramid.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { isVisit } from '#common/rules/visiting.ts';
import type { LoadFile } from '#common/space/files.ts';
import { keptSize } from '#common/space/kept.ts';
import { forgetObstacles } from './creatures/creatures.ts';
import { KEYS } from './records/format.ts';
import { readKept } from './records/kept-files.ts';
import type { SpaceState, World } from './world.ts';

const TILES_AT_ONCE = 4;

/** Brings in a space's land and colliders between ticks, from the save or else by download, and keeps it in the save. */
export interface LandLoader {
  /** Starts on the next few tiles, unless some are on their way. Rejects if one cannot be had. */
  pump(): Promise<void>;
  /** Resolves once a player could stand at the start. */
  loadStart(): Promise<void>;
}

/** Where land is wanted next. The far land waits until play has begun, to leave it the bandwidth. */
function nextFocus({ players, terrain }: SpaceState): GroundPoint | null {
  const spots = players.map((player) => player.destination ?? player.body);
  const stranded = spots.find(({ x, z }) => !terrain.isReadyAt(x, z));
  return stranded ?? players.find(({ appliedSteps }) => appliedSteps > 0)?.body ?? null;
}

export function createLandLoader(world: World, space: SpaceState, download: LoadFile): LandLoader {
  const { address } = space.content;
  const { land: spec, spawns } = space.layout;
  const missing = new Set(spec.tiles.keys());
  const loadColliders = createColliderLoader(space.terrain.stood, async (fileName) =>
    keptSize(fileName) === null ? download(fileName) : readKept(world.records, address, fileName),
  );
  let isBusy = false;
  let awaitsColliders = false;

  function loadSaved(key: number, fileName: string): boolean {
    const bytes = world.records.get(KEYS.tile(address, fileName));
    try {
      return bytes !== undefined && space.land.addTile(key, bytes).length > 0;
    } catch {
      // A file's name holds a hash of its bytes, so a fresh download mends the save.
      return false;
    }
  }

  async function load(key: number, parentsLoaded: Promise<unknown>): Promise<void> {
    const fileName = tileFile(spec, key);
    const downloading = world.records.get(KEYS.tile(address, fileName)) ? null : download(fileName);
    await Promise.all([parentsLoaded, downloading]);
    if (!loadSaved(key, fileName)) {
      const bytes = await (downloading ?? download(fileName));
      space.land.addTile(key, bytes);
      if (!isVisit(space)) world.records.put(KEYS.tile(address, fileName), bytes);
    }
    missing.delete(key);
  }

  async function loadAround(focus: GroundPoint): Promise<void> {
    isBusy = true;
    const keys = tilesByNeed(spec, focus.x, focus.z).filter((key) => missing.has(key));
    // They download side by side, but are added in order, so that a damaged tile is met when it is added.
    await keys.slice(0, TILES_AT_ONCE).reduce((earlier, key) => load(key, earlier), Promise.resolve());
    isBusy = false;
  }

  /** Creatures have been walking through what waited for its collider. */
  async function loadLateColliders(): Promise<void> {
    const { models, wanted } = space.terrain.stood;
    const late = models.filter(({ spec: { collider } }) => collider && wanted.includes(collider));
    awaitsColliders = true;
    await loadColliders();
    awaitsColliders = false;
    const cells = late.flatMap(({ x, z, radius }) => cellsAround(space.land.grid, x, z, radius));
    for (const cell of new Set(cells)) forgetObstacles(space.creatures, cell);
  }

  return {
    async pump() {
      const focus = isBusy || missing.size === 0 ? null : nextFocus(space);
      if (focus) await loadAround(focus);
      if (!awaitsColliders && space.terrain.stood.wanted.length > 0) await loadLateColliders();
    },
    async loadStart() {
      await loadColliders();
      while (missing.size > 0 && !space.terrain.isReadyAt(spawns.start.x, spawns.start.z))
        await loadAround(spawns.start);
    },
  };
}
