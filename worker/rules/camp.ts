import type { Piece } from '#common/building/piece.ts';
import { isRefusal } from '#common/rules/checks.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { canTend } from '#common/rules/tending.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';
import { announce, changePieces } from './piece-store.ts';

export function tend(world: World, space: SpaceState, player: Player, station: Piece): Refusal | null {
  const tending = canTend(space.content, player, station, world.tick);
  if (isRefusal(tending)) return tending;
  applyGain(space, player, tending);
  changePieces(space, [tending.piece]);
  if (tending.gained.length === 0) announce(space, station.kind.flame ? 'cook' : 'place', station);
  return null;
}

export function swingDoor(space: SpaceState, door: Piece): Refusal | null {
  if (!door.kind.door) return 'gone';
  changePieces(space, [{ ...door, isOpen: !door.isOpen }]);
  announce(space, 'door', door);
  return null;
}
