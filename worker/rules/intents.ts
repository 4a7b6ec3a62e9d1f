import type { Intent } from '#common/protocol/from-player.ts';
import { canCraft, canPickUp, isRefusal } from '#common/rules/checks.ts';
import { busySteps, gestureFor } from '#common/rules/gesture.ts';
import { withMoved } from '#common/rules/inventory.ts';
import { weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { eat, place, tend } from './camp.ts';
import { applyGain } from './gain.ts';
import { harvest, windUp } from './hunting.ts';
import { revive } from './vitals.ts';

/** Extra reach, for a player who has walked on while their intent was on its way. */
const REACH_SLACK_METRES = 1.5;

function craft(space: SpaceState, player: Player, index: number): Refusal | null {
  const recipe = space.content.recipes.at(index);
  const gain = recipe ? canCraft(player, recipe) : 'gone';
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  return null;
}

function pickUp(space: SpaceState, player: Player, cell: number, index: number): Refusal | null {
  const gain = canPickUp(space, player, cell, index, REACH_SLACK_METRES);
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  space.props.take(cell, index);
  space.unsaved.cells.add(cell);
  return null;
}

function carryOut(world: World, space: SpaceState, player: Player, intent: Intent): Refusal | null {
  switch (intent.kind) {
    case 'select':
      player.selectedSlot = intent.slot;
      return null;
    case 'move':
      player.slots = withMoved(player.slots, intent.from, intent.to);
      return null;
    case 'strike':
      windUp(space, player, intent.seenTick);
      return null;
    case 'respawn':
      if (player.health === 0) revive(space, player);
      return null;
    case 'craft':
      return craft(space, player, intent.recipe);
    case 'pick-up':
      return pickUp(space, player, intent.cell, intent.index);
    case 'harvest':
      return harvest(world, space, player, intent.creature, REACH_SLACK_METRES);
    case 'place':
      return place(space, player, intent);
    case 'tend':
      return tend(world, space, player, intent, REACH_SLACK_METRES);
    case 'eat':
      return eat(space, player);
  }
}

/** Applies, once each and in order, the intents whose step has come. One that needs busy hands waits for them. */
export function applyDueIntents(world: World, space: SpaceState, player: Player): void {
  while (player.intents.length > 0) {
    const [{ step, intent }] = player.intents;
    const gesture = gestureFor(intent, weaponOf(space.content, player));
    if (player.appliedSteps < Math.max(step, gesture ? player.busyUntilStep : 0)) return;
    player.intents.shift();
    if (player.health === 0 && intent.kind !== 'respawn' && intent.kind !== 'select') continue;

    const { slots } = player;
    const refusal = carryOut(world, space, player, intent);
    if (player.slots !== slots) world.isSaveUrgent = true;
    if (refusal) {
      tell(player, { kind: 'refused', refusal });
    } else if (gesture) {
      player.gesture = { name: gesture, startTick: world.tick };
      player.busyUntilStep = player.appliedSteps + busySteps(gesture);
    }
  }
}
