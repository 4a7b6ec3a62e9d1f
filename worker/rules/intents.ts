import type { Piece } from '#common/building/piece.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { canCraft, canHandle, isRefusal } from '#common/rules/checks.ts';
import { busySteps, gestureFor } from '#common/rules/gesture.ts';
import { weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { tell } from '../replication/news.ts';
import { beginRescue } from '../together/rescue.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { loose } from './archery.ts';
import { recover, rest, revive } from './beds-and-graves.ts';
import { build, dismantle } from './building.ts';
import { eat, moveStack, swingDoor, tend } from './camp.ts';
import { applyGain } from './gain.ts';
import { pickUp } from './gathering.ts';
import { harvest, windUp } from './hunting.ts';
import { addPin, removePin } from './map.ts';
import { findPiece } from './piece-store.ts';

/** Extra reach, for a player who has walked on while their intent was on its way. */
const REACH_SLACK_METRES = 1.5;
const OPEN_TO_THE_DEAD = new Set<Intent['kind']>(['respawn', 'select', 'pin', 'unpin']);

function craft(space: SpaceState, player: Player, index: number): Refusal | null {
  const recipe = space.content.recipes.at(index);
  const gain = recipe ? canCraft(space, player, recipe) : 'gone';
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  return null;
}

/** Does something to a piece, if it is there and within arm's reach. */
function handle(
  space: SpaceState,
  player: Player,
  id: number,
  act: (piece: Piece) => Refusal | null,
): Refusal | null {
  const piece = findPiece(space, player, id);
  return piece ? (canHandle(space, player, piece, REACH_SLACK_METRES) ?? act(piece)) : 'gone';
}

function carryOut(world: World, space: SpaceState, player: Player, intent: Intent): Refusal | null {
  switch (intent.kind) {
    case 'select':
      player.selectedSlot = intent.slot;
      player.drawnAtStep = null;
      return null;
    case 'strike':
      windUp(space, player, intent.seenTick);
      return null;
    case 'draw':
      player.drawnAtStep = player.appliedSteps;
      return null;
    case 'respawn':
      if (player.health === 0) revive(world, space, player);
      return null;
    case 'pin':
      addPin(world, space, player, intent);
      return null;
    case 'unpin':
      removePin(world, space, player, intent);
      return null;
    case 'emote':
      return null;
    case 'raise':
      return beginRescue(world, space, player, intent.player);
    case 'move':
      if (intent.container === null) return moveStack(space, player, intent.from, intent.to, null);
      return handle(space, player, intent.container, (chest) =>
        moveStack(space, player, intent.from, intent.to, chest),
      );
    case 'craft':
      return craft(space, player, intent.recipe);
    case 'pick-up':
      return pickUp(world, space, player, intent, REACH_SLACK_METRES);
    case 'harvest':
      return harvest(world, space, player, intent.creature, REACH_SLACK_METRES);
    case 'loose':
      return loose(world, space, player, intent);
    case 'eat':
      return eat(space, player);
    case 'build':
      return build(space, player, intent.piece, intent);
    case 'dismantle': {
      const piece = findPiece(space, player, intent.piece);
      return piece ? dismantle(space, player, piece) : 'gone';
    }
    case 'tend':
      return handle(space, player, intent.piece, (fire) => tend(world, space, player, fire));
    case 'swing':
      return handle(space, player, intent.piece, (door) => swingDoor(space, door));
    case 'rest':
      return handle(space, player, intent.piece, (bed) => rest(world, player, bed));
    case 'recover':
      return handle(space, player, intent.piece, (grave) => recover(space, player, grave));
  }
}

/** Applies, once each and in order, the intents whose step has come. One that needs busy hands waits for them. */
export function applyDueIntents(world: World, space: SpaceState, player: Player): void {
  while (player.intents.length > 0 && player.intentAllowance > 0) {
    const [{ step, intent }] = player.intents;
    const gesture = gestureFor(intent, weaponOf(space.content, player));
    if (player.appliedSteps < Math.max(step, gesture ? player.busyUntilStep : 0)) return;
    player.intents.shift();
    player.intentAllowance--;
    if (player.health === 0 && !OPEN_TO_THE_DEAD.has(intent.kind)) continue;

    const { slots } = player;
    const refusal = carryOut(world, space, player, intent);
    if (player.slots !== slots) world.isSaveUrgent = true;
    if (gesture) player.busyUntilStep = player.appliedSteps + busySteps(gesture);
    if (refusal) tell(player, { kind: 'refused', refusal });
    else if (gesture) player.gesture = { name: gesture, startTick: world.tick };
  }
}
