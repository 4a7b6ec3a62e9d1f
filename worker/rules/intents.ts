import type { Intent } from '#common/protocol/from-player.ts';
import { busySteps, gestureFor } from '#common/rules/gesture.ts';
import { weaponOf } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { mayIntend } from '#common/rules/visiting.ts';
import { carryOutQuest, isQuestIntent } from '../quest/tick.ts';
import { tell } from '../replication/news.ts';
import { inscribe } from '../spaces/inscribe.ts';
import { carryOutTaming, isTameIntent } from '../tames/commands.ts';
import { beginRescue } from '../together/rescue.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { loose, throwHeld } from './archery.ts';
import { revive } from './beds-and-graves.ts';
import { carryOutInCamp, isCampIntent } from './camp-intents.ts';
import { pickUp } from './gathering.ts';
import { harvest, windUp } from './hunting.ts';
import { addPin, removePin } from './map.ts';

/** Extra reach, for a player who has walked on while their intent was on its way. */
const REACH_SLACK_METRES = 1.5;
const OPEN_TO_THE_DEAD = new Set<Intent['kind']>(['respawn', 'select', 'pin', 'unpin']);

function carryOut(world: World, space: SpaceState, player: Player, intent: Intent): Refusal | null {
  if (!mayIntend(space, intent)) return 'only-visiting';
  if (isCampIntent(intent)) return carryOutInCamp(world, space, player, intent, REACH_SLACK_METRES);
  if (isTameIntent(intent)) return carryOutTaming(world, space, player, intent);
  if (isQuestIntent(intent)) return carryOutQuest(world, space, player, intent);
  switch (intent.kind) {
    case 'select':
      player.selectedSlot = intent.slot;
      player.drawnAtStep = null;
      return null;
    case 'strike':
      windUp(space, player, intent.seenTick);
      return null;
    case 'nock':
      player.arms.nocked = space.content.items.all.at(intent.item) ?? null;
      return null;
    case 'aim':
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
    case 'inscribe':
      return inscribe(space, player, intent, REACH_SLACK_METRES);
    case 'emote':
      return null;
    case 'raise':
      return beginRescue(world, space, player, intent.player);
    case 'pick-up':
      return pickUp(world, space, player, intent, REACH_SLACK_METRES);
    case 'harvest':
      return harvest(world, space, player, intent.creature, REACH_SLACK_METRES);
    case 'throw':
      return throwHeld(world, space, player, intent);
    case 'loose':
      return loose(world, space, player, intent);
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
    if (intent.kind === 'strike' && gesture) player.strainOwed += busySteps(gesture);
  }
}
