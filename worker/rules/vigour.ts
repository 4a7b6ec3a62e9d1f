import { keennessOf } from '#common/rules/wear.ts';
import type { Harm } from '#common/space/arms.ts';
import type { Player } from '../world.ts';

/** A winded hunter's blows have this share of their force. */
const WINDED_FORCE = 0.5;

/** What a weapon does in this player's hand just now. */
export function withVigour<Of extends Harm>(player: Player, harm: Of, share = 1): Of {
  const force =
    share * keennessOf(player.slots[player.selectedSlot]) * (player.body.winded ? WINDED_FORCE : 1);
  return { ...harm, damage: Math.ceil(harm.damage * force), torpor: harm.torpor && harm.torpor * force };
}
