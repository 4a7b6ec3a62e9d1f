import type { SpaceState } from '../world.ts';
import { spotOf } from './spawn-spot.ts';

/** More than a body falls between two ticks, even while its steps catch up. */
const CATCHING_METRES = 20;

/** Whoever falls off a scene that has no land under it is set down at the start. */
export function catchFalls({ land, layout, players }: SpaceState): void {
  if (!land.spec.void) return;
  for (const player of players) {
    const { x, y, z } = player.body;
    if (!player.destination && y < land.heightAt(x, z) + CATCHING_METRES)
      player.destination = spotOf(layout.spawns.start);
  }
}
