import type { Intent } from '#common/protocol/from-player.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { TAME_INTENTS } from '#common/protocol/tames.ts';
import { withAdded } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { isAtHand, type Order, ordersFor, touchOn } from '#common/tames/rules.ts';
import { cast, interrupt } from '../creatures/casting.ts';
import { quarryAt } from '../rules/quarry.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { load, unload } from './loads.ts';
import { dismount, mount, saddle } from './riding.ts';
import { spur } from './spur.ts';
import { ownerOf, type Tame } from './tames.ts';
import { feedCaptive, feedTame } from './winning.ts';

type TameIntent = Extract<Intent, { kind: keyof typeof TAME_INTENTS }>;
type Command = Extract<TameIntent, { creature: number }>;

/** Extra reach, since both may have moved on while the intent was on its way. */
const SLACK_METRES = 2.5;

export function isTameIntent(intent: Intent): intent is TameIntent {
  return Object.hasOwn(TAME_INTENTS, intent.kind);
}

function giveOrder({ creatures }: SpaceState, tame: Tame, order: Order): Refusal | null {
  if (!ordersFor(tame.taming).includes(order)) return 'gone';
  Object.assign(tame.post, { x: tame.place.x, z: tame.place.z });
  tame.order = order;
  tame.foe = null;
  tame.chore = null;
  tame.shunned.clear();
  interrupt(creatures, tame.id);
  return null;
}

/** Its saddle and its load go back into the pack. */
function setFree(space: SpaceState, player: Player, tame: Tame): Refusal | null {
  const { riding } = tame.taming;
  const tack = riding && tame.isSaddled ? [{ item: space.content.items.named(riding.saddle), count: 1 }] : [];
  const slots = withAdded(player.slots, ...tack, ...tame.load.filter((stack) => stack !== null));
  if (tame.rider) return 'gone';
  if (!slots) return 'pack-full';
  player.slots = slots;
  space.tames.all.delete(tame.id);
  space.tames.freed.push(tame.id);
  cast(space.creatures, tame.id, null);
  return null;
}

/** Its owner orders and names it from anywhere. Anyone at its side may tend and ride it, while its owner is in the game. */
function command(
  world: World,
  space: SpaceState,
  player: Player,
  tame: Tame,
  intent: Command,
): Refusal | null {
  const isOwn = tame.owner === player.identity;
  if (!isOwn && !ownerOf(space, tame, world.tick)) return 'owner-away';
  const isNear = isAtHand(player, tame.species.life, tame.place, SLACK_METRES);
  const isTouching =
    !tame.rider && touchOn(player, quarryAt(space, tame.id, world.tick), SLACK_METRES) !== null;
  switch (intent.kind) {
    case 'order':
      return isOwn ? giveOrder(space, tame, intent.order) : 'not-your-tame';
    case 'rename':
      if (!isOwn) return 'not-your-tame';
      tame.name = tidyName(intent.name) || tame.name;
      return null;
    case 'set-free':
      if (!isOwn) return 'not-your-tame';
      return isNear ? setFree(space, player, tame) : 'too-far';
    case 'load':
      return isNear ? load(player, tame, intent.slot) : 'too-far';
    case 'unload':
      return isNear ? unload(player, tame, intent.slot) : 'too-far';
    case 'feed':
      return isNear ? feedTame(space, player, tame) : 'too-far';
    case 'saddle':
      return isTouching ? saddle(space, player, tame) : 'too-far';
    case 'mount':
      return isTouching ? mount(space, player, tame) : 'too-far';
  }
}

export function carryOutTaming(
  world: World,
  space: SpaceState,
  player: Player,
  intent: TameIntent,
): Refusal | null {
  if (intent.kind === 'spur') {
    spur(space, player, intent.seenTick);
    return null;
  }
  world.isSaveUrgent = true;
  if (intent.kind === 'dismount') return dismount(space, player);
  const tame = space.tames.all.get(intent.creature);
  if (!tame)
    return intent.kind === 'feed' ? feedCaptive(space, player, intent.creature, SLACK_METRES) : 'gone';
  tame.revision++;
  return command(world, space, player, tame, intent);
}
