import { withUseSpent } from '#common/rules/wear.ts';
import type { Player } from '../world.ts';

/** Spends one use of the tool in a player's hand. */
export function wearHeld(player: Player): void {
  if (player.slots[player.selectedSlot]?.item.durability)
    player.slots = withUseSpent(player.slots, player.selectedSlot);
}
