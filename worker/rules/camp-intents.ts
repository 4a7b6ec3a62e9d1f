import type { Piece } from '#common/building/piece.ts';
import { campIntents } from '#common/protocol/camp.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { canHandle } from '#common/rules/checks.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { recover, rest, travel } from './beds-and-graves.ts';
import { build, dismantle } from './building.ts';
import { swingDoor, tend } from './camp.ts';
import { cast, reel } from './fishing.ts';
import { drink, eat } from './nourishment.ts';
import { craft, drop, moveStack, repair, sendStack, sortStacks, splitStack, stow, takeAll } from './pack.ts';
import { mend } from './piece-damage.ts';
import { findPiece } from './piece-store.ts';

type CampIntent = Extract<Intent, { kind: keyof typeof campIntents }>;
type Outcome = Refusal | null;

export function isCampIntent(intent: Intent): intent is CampIntent {
  return Object.hasOwn(campIntents, intent.kind);
}

/** `slack` is extra reach, in metres. */
export function carryOutInCamp(
  world: World,
  space: SpaceState,
  player: Player,
  intent: CampIntent,
  slack: number,
): Outcome {
  /** Does something to a piece, if it is there and within arm's reach. */
  function handle(id: number, act: (piece: Piece) => Outcome): Outcome {
    const piece = findPiece(space, player, id);
    return piece ? (canHandle(space, player, piece, slack) ?? act(piece)) : 'gone';
  }

  function withChest(id: number, act: (chest: Piece) => Outcome): Outcome {
    return handle(id, (piece) => (piece.kind.storageSlots ? act(piece) : 'gone'));
  }

  function withAnyChest(id: number | null, act: (chest: Piece | null) => Outcome): Outcome {
    return id === null ? act(null) : withChest(id, act);
  }

  switch (intent.kind) {
    case 'move':
      return withAnyChest(intent.container, (chest) => moveStack(space, player, intent, chest));
    case 'split':
      return withAnyChest(intent.container, (chest) => splitStack(space, player, intent.slot, chest));
    case 'sort':
      return withAnyChest(intent.container, (chest) => sortStacks(space, player, chest));
    case 'send':
      return withChest(intent.container, (chest) => sendStack(space, player, intent.slot, chest));
    case 'drop':
      return drop(space, player, intent.slot);
    case 'stow':
      return stow(space, player);
    case 'empty':
      return handle(intent.piece, (piece) => takeAll(space, player, piece));
    case 'craft':
      return craft(space, player, intent.recipe, 1 + intent.more);
    case 'repair':
      return repair(space, player);
    case 'build':
      return build(space, player, intent.piece, intent);
    case 'dismantle': {
      const piece = findPiece(space, player, intent.piece);
      return piece ? dismantle(space, player, piece) : 'gone';
    }
    case 'mend':
      return mend(space, player);
    case 'tend':
      return handle(intent.piece, (station) => tend(world, space, player, station));
    case 'swing':
      return handle(intent.piece, (door) => swingDoor(space, door));
    case 'rest':
      return handle(intent.piece, (bed) => rest(world, player, bed));
    case 'travel':
      return handle(intent.piece, (bed) => travel(space, player, bed, intent));
    case 'recover':
      return handle(intent.piece, (grave) => recover(space, player, grave));
    case 'eat':
      return eat(space, player, intent.slot ?? player.selectedSlot);
    case 'drink':
      return drink(space, player);
    case 'cast':
      return cast(world, space, player, intent, slack);
    case 'reel':
      return reel(world, space, player);
  }
}
