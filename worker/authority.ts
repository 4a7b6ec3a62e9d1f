import { messageOf } from '#common/errors.ts';
import type { Link } from '#common/protocol/link.ts';
import { MAX_PLAYERS } from '#common/protocol/from-host.ts';
import { CHALLENGE_BYTES } from '#common/protocol/greeting.ts';
import { createProfiler, type ProfileReport } from '#common/profiler.ts';
import type { WorldSettings } from '#common/rules/world-settings.ts';
import type { Built } from '#common/space/layout.ts';
import type { Space } from '#common/space/space.ts';
import type { Thing } from '#common/space/things.ts';
import { toTicks } from '#common/time.ts';
import { handOver, type Present, presentIn } from './copies/hand-over.ts';
import { createKeepers, hurryHeirs, sendCopies, withKeeper } from './copies/keepers.ts';
import { takeDecisionCounts } from './creatures/creatures.ts';
import { builtIn, type Edit, edit, type History } from './editor/edit.ts';
import { recordThing } from './editor/records.ts';
import { KEYS } from './records/format.ts';
import { recordOpening } from './records/history.ts';
import { openSpace, openWorld } from './records/open-world.ts';
import { recordWorld } from './records/record-world.ts';
import type { SavedRecord } from '#common/saved-record.ts';
import { type Commit, createSaver } from './records/saver.ts';
import { type Door, knock } from './replication/door.ts';
import { type Cheat, cheat } from './rules/cheats.ts';
import { createAtlas, type SpaceSource } from './spaces/atlas.ts';
import { evacuate, startJourneys } from './spaces/journeys.ts';
import { playersIn } from './spaces/party.ts';
import { tick } from './tick.ts';
import type { World } from './world.ts';

const SAVE_RETRY_TICKS = toTicks(2);
/** Creatures that a cheat has made are found by the next search around the player, which is this soon. */
const CHEAT_SETTLING_TICKS = 5;

export interface WorldOptions {
  saved: SavedRecord[];
  address: string;
  space: Space;
  /** Land that was made for this world, by file name, and so cannot be downloaded. */
  tiles?: Record<string, Uint8Array>;
  /** What the editor has added to that land. */
  things?: readonly Thing[];
  /** These three matter only to a world, or a space, that is new. */
  seed: number;
  invite: string;
  population: number;
  /** The name under which guests keep their copies. Without one they get none. */
  sharedAs?: string;
  maxPlayers?: number;
}

/** All that the simulation needs of the machine that it runs on. */
export interface Machine extends SpaceSource {
  commit: Commit;
  /** Null once saving works again. */
  onSaveTrouble(message: string | null): void;
  /** The world cannot go on. */
  onFailure(error: unknown): void;
  /** For the profiler alone. */
  now(): number;
  randomBytes(count: number): Uint8Array;
}

export interface TickProfile {
  report: ProfileReport;
  decisions: Record<string, number>;
}

/** One running world. Whoever makes it calls `tick` twenty times a second. */
export interface Authority {
  readonly world: World;
  accept(link: Link, visitor: { isOwner: boolean; spawn: string | null }): void;
  tick(): void;
  /** A pause holds only while the owner is alone. */
  setPaused(isPaused: boolean): void;
  changeSettings(settings: WorldSettings): void;
  /** Resolves once the owner has been sent the outcome, with the number of that update. */
  cheat(name: Cheat, words: string[], yaw: number): Promise<{ text: string; updateNumber: number }>;
  edit(wish: Edit): History;
  builtIn(address: string): Built[];
  /** Resolves once the world is stored. */
  save(): Promise<void>;
  members(): Present[];
  /** Stops the world for good, for a chosen player or else the first heir. Says whether they have all of it. */
  handOver(playerId: number | null): Promise<boolean>;
  takeProfile(): TickProfile;
}

export function createAuthority(options: WorldOptions, machine: Machine): Authority {
  const world = openWorld(options.saved, { seed: options.seed, invite: options.invite });
  for (const [name, bytes] of Object.entries(options.tiles ?? {}))
    world.records.put(KEYS.tile(options.address, name), bytes);
  for (const [id, thing] of options.things?.entries() ?? [])
    recordThing(world.records, options.address, id, thing);
  openSpace(world, options.address, options.space, options.population);
  recordOpening(world, machine.randomBytes);
  const door: Door = { maxPlayers: options.maxPlayers ?? MAX_PLAYERS, knocks: new Set() };
  const keepers = createKeepers(options.sharedAs ?? null);
  const profiler = createProfiler(machine.now);
  const atlas = createAtlas(world, machine, (space, cause) => evacuate(world, space, cause));
  const saver = createSaver(world.records, machine.commit);
  const afterTick: (() => void)[] = [];
  const nextTick = (): Promise<void> => new Promise((resolve) => afterTick.push(resolve));
  let wantsPause = false;
  let isHandingOver = false;
  let cheatsUnderWay = 0;
  let ticksUntilSave = 0;
  let isSaveFailing = false;

  async function autosave(): Promise<void> {
    try {
      await saver.flush();
      if (isSaveFailing) machine.onSaveTrouble(null);
      isSaveFailing = false;
    } catch (error) {
      machine.onSaveTrouble(messageOf(error));
      isSaveFailing = true;
      ticksUntilSave = SAVE_RETRY_TICKS;
    }
  }

  return {
    world,
    accept(carrier, visitor) {
      const link = withKeeper(world, keepers, carrier);
      knock(world, door, { link, ...visitor }, machine.randomBytes(CHALLENGE_BYTES));
    },
    tick() {
      const players = playersIn(world);
      const isSettled = players.length === 1 && !players[0].destination && cheatsUnderWay === 0;
      tick(world, door, isHandingOver || (wantsPause && isSettled), profiler);
      sendCopies(world, keepers, isHandingOver);
      if (!isHandingOver) startJourneys(world, atlas);
      atlas.tend().catch(machine.onFailure);
      if (--ticksUntilSave <= 0 && saver.isDue()) void autosave();
      for (const resolve of afterTick.splice(0)) resolve();
    },
    changeSettings({ difficulty, keepsInventory, friendlyFire }) {
      Object.assign(world.settings, { difficulty, keepsInventory, friendlyFire });
      recordWorld(world);
    },
    setPaused(isPaused) {
      wantsPause = isPaused;
    },
    async cheat(name, words, yaw) {
      const text = cheat(world, name, words, yaw);
      const owner = playersIn(world).find(({ isOwner }) => isOwner);
      cheatsUnderWay++;
      for (let left = CHEAT_SETTLING_TICKS; left > 0; left -= owner?.destination ? 0 : 1) {
        await nextTick();
      }
      cheatsUnderWay--;
      return { text, updateNumber: owner?.feed.updateNumber ?? 0 };
    },
    edit: (wish) => edit(world, wish),
    builtIn: (address) => builtIn(world, address),
    save() {
      // To record where every creature has wandered would hold up the heirs' next changes.
      if (keepers.all.size === 0) for (const { unsaved } of world.spaces) unsaved.ledger = null;
      hurryHeirs(keepers);
      recordWorld(world);
      return saver.flush();
    },
    members: () => presentIn(world, keepers),
    handOver: (playerId) =>
      handOver(world, keepers, playerId, { nextTick, setStill: (isStill) => void (isHandingOver = isStill) }),
    takeProfile: () => ({
      report: profiler.takeReport(),
      decisions: takeDecisionCounts(world.spaces[0].creatures),
    }),
  };
}
