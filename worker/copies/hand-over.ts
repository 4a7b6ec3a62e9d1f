import { toTicks } from '#common/time.ts';
import { recordWorld } from '../records/record-world.ts';
import type { Player, World } from '../world.ts';
import type { Keeper, Keepers } from './keepers.ts';

/** How long a friend who is not yet an heir may take to catch up, and then how long the world may stand still. */
const CATCH_UP_TICKS = toTicks(40);
const STANDSTILL_TICKS = toTicks(6);

export interface Pace {
  nextTick(): Promise<void>;
  setStill(isStill: boolean): void;
}

/** Someone in the world, as its host sees them. */
export interface Present extends Pick<Player, 'id' | 'name' | 'identity'> {
  /** Null if they keep no copy. */
  readonly strength: number | null;
}

export function presentIn(world: World, { all }: Keepers): Present[] {
  return world.spaces
    .flatMap(({ players }) => players)
    .map(({ id, name, identity, link }) => ({
      id,
      name,
      identity,
      strength: all.get(link)?.strength ?? null,
    }));
}

async function within(ticks: number, { nextTick }: Pace, condition: () => boolean): Promise<boolean> {
  for (let left = ticks; left > 0 && !condition(); left--) await nextTick();
  return condition();
}

/**
 * Stops the world and sends the heirs its last changes. Says whether the first heir has them all.
 * If a friend was chosen and does not get them, play goes on.
 */
export async function handOver(
  world: World,
  keepers: Keepers,
  chosenId: number | null,
  pace: Pace,
): Promise<boolean> {
  const friend = world.spaces.flatMap(({ players }) => players).find(({ id }) => id === chosenId);
  const chosen = (friend && keepers.all.get(friend.link)) ?? null;
  if (chosenId !== null && !chosen) return false;
  const heirs = (): Keeper[] => [...keepers.all.values()].filter(({ heir }) => heir !== null);
  const hasAll = ({ keptRevision }: Keeper): boolean => keptRevision === world.records.revision;
  const { revision } = world.records;
  keepers.chosen = chosen;
  if (chosen) chosen.isHurried = true;
  const isReady = (): boolean => !chosen || (chosen.heir === 0 && chosen.keptRevision >= revision);
  if (await within(CATCH_UP_TICKS, pace, isReady)) {
    pace.setStill(true);
    recordWorld(world);
    await within(STANDSTILL_TICKS, pace, () => heirs().every(hasAll));
  }
  const first = heirs().find(({ heir }) => heir === 0);
  const isDone = first !== undefined && first === (chosen ?? first) && hasAll(first);
  if (chosen && !isDone) {
    keepers.chosen = null;
    pace.setStill(false);
  }
  return isDone;
}
