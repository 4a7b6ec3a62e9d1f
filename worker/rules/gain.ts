import type { Gain } from '#common/rules/checks.ts';
import { countOf } from '#common/rules/inventory.ts';
import { withAtHand } from '#common/rules/tidying.ts';
import type { Stack } from '#common/space/content.ts';
import type { Player, SpaceState } from '../world.ts';
import { noteDeed } from './goals.ts';

/** Lets everyone near see and hear what has gone into a player's pack. */
export function showGain(space: SpaceState, player: Player, stacks: readonly Stack[]): void {
  const { x, y, z } = player.body;
  for (const { item, count } of stacks)
    space.happenings.push({ kind: 'gained', player: player.id, item: item.index, count, x, y, z });
}

/** Gives a player what a check has allowed. */
export function applyGain(space: SpaceState, player: Player, { slots, gained }: Gain): void {
  const novelties = gained.filter(({ item }) => item.use && countOf(player.slots, item) === 0);
  player.slots = novelties.reduce((pack, { item }) => withAtHand(pack, item, player.selectedSlot), slots);
  for (const { item, count } of gained) noteDeed(player, 'gain', item.id, count);
  showGain(space, player, gained);
}
