import { FULL, wornSlots } from '#common/rules/actor.ts';
import { isVisit } from '#common/rules/visiting.ts';
import { keennessOf, withUseSpent } from '#common/rules/wear.ts';
import { HARSHNESS, isCreative } from '#common/rules/world-settings.ts';
import { toTicks } from '#common/time.ts';
import type { Player, SpaceState } from '../world.ts';

/** Metres a second: a drop of four metres is free, and one of twenty kills. */
const HARMLESS_LANDING = 13;
const FATAL_LANDING = 28;

const ABSENT_TICKS = toTicks(2);

type Witnesses = Pick<SpaceState, 'content' | 'edits' | 'happenings' | 'settings'>;

/** A player whose game is still loading, hidden or suspended is safe from creatures and from hunger. */
export function isPresent(player: Player, tick: number): boolean {
  return player.appliedSteps > 0 && tick - player.lastStepTick < ABSENT_TICKS && !player.destination;
}

export function isSpared(space: Witnesses, player: Player): boolean {
  const isEditing = player.isOwner && space.edits.isOpen;
  return player.isGod || isEditing || isCreative(space.settings) || isVisit(space);
}

export function wound(space: Witnesses, player: Player, damage: number, cause: Player['killer']): void {
  if (isSpared(space, player) || player.health === 0) return;
  player.health = Math.max(0, player.health - damage);
  player.killer = cause;
  const { x, y, z } = player.body;
  space.happenings.push({ kind: 'hurt', player: player.id, died: player.health === 0, x, y, z });
}

/** A blow, less what the player's gear turns aside. */
export function maul(space: Witnesses, player: Player, damage: number, species: number | null): void {
  let felt = damage * HARSHNESS[space.settings.difficulty].blows;
  for (const slot of wornSlots(player.slots)) {
    const garment = player.slots[slot];
    felt *= 1 - (garment?.item.worn?.armour ?? 0) * keennessOf(garment);
    player.slots = withUseSpent(player.slots, slot);
  }
  wound(space, player, felt, species);
}

export function hitGround(space: Witnesses, player: Player, speed: number): void {
  if (speed <= HARMLESS_LANDING) return;
  wound(space, player, (FULL * (speed - HARMLESS_LANDING)) / (FATAL_LANDING - HARMLESS_LANDING), 'fall');
}
