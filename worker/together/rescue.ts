import type { Refusal } from '#common/rules/refusal.ts';
import { canRaise, DOWNED_SECONDS, RESCUE_SECONDS } from '#common/rules/rescue.ts';
import { toTicks } from '#common/time.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';

const HEALTH_ON_RISING = 30;
/** A helper may shuffle this far out of reach without having to start again. */
const SHUFFLE_METRES = 1;
/** The helper's hands are shown at work again this often. */
const TENDING_TICKS = toTicks(0.6);

/** Whether a player has fallen and can still be raised. Until that ends they keep their pack, and have no grave. */
export function isDowned({ health, fall }: Player, tick: number): boolean {
  return health === 0 && fall !== null && tick < fall.untilTick;
}

export function beginRescue(world: World, space: SpaceState, helper: Player, id: number): Refusal | null {
  const friend = space.players.find((player) => player.id === id);
  if (!friend?.fall || !isDowned(friend, world.tick)) return 'gone';
  const refusal = canRaise(space, helper, friend.body, SHUFFLE_METRES);
  if (refusal || friend.fall.rescue) return refusal;
  const doneTick = world.tick + toTicks(RESCUE_SECONDS);
  // A rescue that began in time is not cut short.
  friend.fall = {
    untilTick: Math.max(friend.fall.untilTick, doneTick + 1),
    rescue: { helper: helper.id, doneTick },
  };
  return null;
}

function carryOnRescue(world: World, space: SpaceState, player: Player): void {
  const { fall } = player;
  if (!fall?.rescue) return;
  const { helper: helperId, doneTick } = fall.rescue;
  const helper = space.players.find(({ id, health }) => id === helperId && health > 0);
  if (!helper || canRaise(space, helper, player.body, SHUFFLE_METRES)) fall.rescue = null;
  else if (world.tick >= doneTick) {
    Object.assign(player, { health: HEALTH_ON_RISING, fall: null });
    world.isSaveUrgent = true;
    for (const other of space.players) tell(other, { kind: 'raised', player: player.id, helper: helperId });
  } else if ((doneTick - world.tick) % TENDING_TICKS === 0)
    helper.gesture = { name: 'place', startTick: world.tick };
}

/** A player who falls is only down, for a while, as long as a friend is still standing. */
export function tendTheDowned(world: World, space: SpaceState): void {
  const isAnyoneStanding = space.players.some(({ health }) => health > 0);
  for (const player of space.players) {
    if (player.health > 0) player.fall = null;
    else if (!isAnyoneStanding) player.fall = { untilTick: 0, rescue: null };
    else player.fall ??= { untilTick: world.tick + toTicks(DOWNED_SECONDS), rescue: null };
    carryOnRescue(world, space, player);
  }
}
