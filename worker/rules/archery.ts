import { directionOf } from '#common/math/angle.ts';
import { clamp, lerp } from '#common/math/scalar.ts';
import { heldItem } from '#common/rules/actor.ts';
import { nockedIn } from '#common/rules/arms.ts';
import { muzzleOf } from '#common/rules/flight.ts';
import { withFewerAt, withRemoved } from '#common/rules/inventory.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Item } from '#common/space/content.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { MAX_REWIND_TICKS } from './hunting.ts';
import type { Missile } from './missiles.ts';
import { withVigour } from './vigour.ts';
import { wearHeld } from './wear.ts';

/** An arrow loosed at once has this share of a full draw's speed and harm. */
const WEAKEST_DRAW = 0.3;

type Shot = Aim & { readonly seenTick: number };
type Load = Pick<Missile, 'harm' | 'thrown'> & { readonly item: Item; readonly speed: number };

function launch(
  world: World,
  space: SpaceState,
  player: Player,
  shot: Shot,
  { item, speed, ...load }: Load,
): void {
  const { x, y, z } = directionOf(shot.yaw, shot.pitch);
  const flight = {
    ...muzzleOf(space.content, player.body, player.input.crouch),
    tick: world.tick - 1,
    velocity: { x: x * speed, y: y * speed, z: z * speed },
  };
  const id = space.ids.next++;
  const lagTicks = clamp(world.tick - shot.seenTick, 0, MAX_REWIND_TICKS - 1);
  space.missiles.add({ ...flight, ...load, id, shooter: player.id, lagTicks });
  space.happenings.push({ kind: 'shot', arrow: id, item: item.index, ...flight });
}

export function loose(world: World, space: SpaceState, player: Player, shot: Shot): Refusal | null {
  const { drawnAtStep } = player;
  const use = heldItem(player)?.use;
  player.drawnAtStep = null;
  if (use?.kind !== 'shoot' || drawnAtStep === null) return 'missing-items';
  const item = nockedIn(player.slots, use.bow, player.arms.nocked);
  const slots = item && withRemoved(player.slots, { item, count: 1 });
  if (!item?.ammunition || !slots) return 'no-ammo';

  const drawn = Math.min(1, (player.appliedSteps - drawnAtStep) / STEPS_PER_SECOND / use.bow.drawSeconds);
  const strength = lerp(WEAKEST_DRAW, 1, drawn);
  const harm = withVigour(
    player,
    { ...item.ammunition, damage: use.bow.damage * item.ammunition.harm },
    strength,
  );
  player.slots = slots;
  player.arms.nocked = item;
  wearHeld(player);
  launch(world, space, player, shot, { item, speed: use.bow.speed * strength, harm, thrown: null });
  return null;
}

/** Until it lands, what is thrown is saved with its thrower. */
export function throwHeld(world: World, space: SpaceState, player: Player, shot: Shot): Refusal | null {
  const spec = heldItem(player)?.thrown;
  player.drawnAtStep = null;
  if (!spec) return 'missing-items';
  const harm = withVigour(player, spec);
  wearHeld(player);
  const stack = player.slots[player.selectedSlot];
  if (!stack) return 'missing-items';
  const thrown = { ...stack, count: 1 };
  player.slots = withFewerAt(player.slots, player.selectedSlot, 1);
  player.inFlight.push(thrown);
  launch(world, space, player, shot, { item: stack.item, speed: spec.speed, harm, thrown });
  return null;
}
