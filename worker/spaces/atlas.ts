import { messageOf } from '#common/errors.ts';
import type { Space } from '#common/space/space.ts';
import { toTicks } from '#common/time.ts';
import { createLandLoader, type LandLoader } from '../land-loader.ts';
import { openSpace } from '../records/open-world.ts';
import { recordWorld } from '../records/record-world.ts';
import type { SpaceState, World } from '../world.ts';

/** A space with nobody in it stays open this long, for whoever is on their way in or has dropped out. */
const LINGERING_TICKS = toTicks(60);
const MAX_OPEN_SPACES = 8;

/** How a world reaches the spaces that it is played in. Each rejects with a message that a player can read. */
export interface SpaceSource {
  /** `asker` is the name of the guest who wants it, if it is not the owner. */
  loadSpace(address: string, asker: string | null): Promise<Space>;
  download(address: string, fileName: string): Promise<Uint8Array>;
}

/** Opens and closes a world's spaces between ticks. The first stays open for good. */
export interface Atlas {
  /** Resolves once the space is open and has the land at its start. */
  open(address: string, asker: string | null): Promise<SpaceState>;
  /** Once a tick. Rejects if the first space's land cannot be had. */
  tend(): Promise<unknown>;
}

interface Leaf {
  readonly landLoader: LandLoader;
  lastWantedTick: number;
}

export function createAtlas(
  world: World,
  source: SpaceSource,
  onLost: (space: SpaceState, cause: string) => void,
): Atlas {
  const leaves = new Map<SpaceState, Leaf>();
  const loading = new Map<string, Promise<SpaceState>>();

  function add(space: SpaceState): Leaf {
    const download = (fileName: string): Promise<Uint8Array> =>
      source.download(space.content.address, fileName);
    const leaf = { landLoader: createLandLoader(world, space, download), lastWantedTick: world.tick };
    leaves.set(space, leaf);
    return leaf;
  }

  function close(space: SpaceState): void {
    space.unsaved.ledger = null;
    recordWorld(world);
    leaves.delete(space);
    world.spaces.splice(world.spaces.indexOf(space), 1);
  }

  function makeRoom(): void {
    if (world.spaces.length < MAX_OPEN_SPACES) return;
    const empty = world.spaces.slice(1).find(({ players }) => players.length === 0);
    if (!empty) throw new Error(`The party is in ${MAX_OPEN_SPACES} spaces already, which is the most.`);
    close(empty);
  }

  async function load(address: string, asker: string | null): Promise<SpaceState> {
    const offered = await source.loadSpace(address, asker);
    makeRoom();
    const space = openSpace(world, address, offered, offered.population);
    await add(space)
      .landLoader.loadStart()
      .catch((error: unknown) => {
        if (leaves.has(space)) close(space);
        throw error;
      });
    return space;
  }

  async function tend(space: SpaceState, leaf: Leaf): Promise<void> {
    const isFirst = space === world.spaces[0];
    if (isFirst || space.players.length > 0) leaf.lastWantedTick = world.tick;
    if (world.tick - leaf.lastWantedTick > LINGERING_TICKS) return close(space);
    try {
      await leaf.landLoader.pump();
    } catch (error) {
      if (isFirst) throw error;
      onLost(space, messageOf(error));
      if (leaves.has(space)) close(space);
    }
  }

  add(world.spaces[0]);
  return {
    open(address, asker) {
      const arriving = loading.get(address);
      if (arriving) return arriving;
      for (const [space, leaf] of leaves) {
        if (space.content.address !== address) continue;
        leaf.lastWantedTick = world.tick;
        return Promise.resolve(space);
      }
      const opening = load(address, asker).finally(() => loading.delete(address));
      loading.set(address, opening);
      return opening;
    },
    tend: () => Promise.all(Array.from(leaves, ([space, leaf]) => tend(space, leaf))),
  };
}
