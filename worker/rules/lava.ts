import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { SpaceState, World } from '../world.ts';
import { isPresent, wound } from './vitals.ts';

/** A stream can be dashed across, at a price. */
const DAMAGE_PER_SECOND = 16;
const BURN_TICKS = toTicks(0.5);
/** Feet this far above the ground are on a rock, a floor or a flyer. */
const CLEAR_METRES = 0.4;

export function burnOnLava({ tick }: World, space: SpaceState): void {
  if (tick % BURN_TICKS !== 0) return;
  const { land } = space;
  for (const player of space.players) {
    const { x, y, z } = player.body;
    if (space.content.space.land.biomes[land.biomeAt(x, z)]?.surface !== 'lava') continue;
    if (!isPresent(player, tick) || y > land.heightAt(x, z) + CLEAR_METRES) continue;
    wound(space, player, DAMAGE_PER_SECOND * BURN_TICKS * TICK_SECONDS, 'lava');
  }
}
