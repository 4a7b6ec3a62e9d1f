import type { Gain } from '#common/rules/checks.ts';
import type { Player, SpaceState } from '../world.ts';
import { noteDeed } from './goals.ts';

/** Gives a player what a check has allowed. */
export function applyGain(space: SpaceState, player: Player, { slots, gained }: Gain): void {
  const { x, y, z } = player.body;
  player.slots = slots;
  for (const { item, count } of gained) {
    noteDeed(player, 'gain', item.id, count);
    space.happenings.push({ kind: 'gained', player: player.id, item: item.index, count, x, y, z });
  }
}
