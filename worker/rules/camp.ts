import { cellAt } from '#common/grid.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { ARM_REACH, FULL, heldItem, isWithin } from '#common/rules/actor.ts';
import { canEat, canPlace, canTend, isRefusal } from '#common/rules/checks.ts';
import { withFewerAt } from '#common/rules/inventory.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';
import { noteDeed } from './goals.ts';

export function place(
  space: SpaceState,
  player: Player,
  spot: GroundPoint & { yaw: number },
): Refusal | null {
  const item = heldItem(player);
  if (item?.use?.kind !== 'place') return 'missing-items';
  const piece = canPlace(space, player, space.content.pieces.named(item.use.piece), spot);
  if (isRefusal(piece)) return piece;

  const cell = cellAt(space.land.grid, piece.x, piece.z);
  space.pieces.set(cell, [...(space.pieces.get(cell) ?? []), piece]);
  // From now on the world keeps its own copy of this cell, so no later version grows a tree through the camp.
  space.props.replace(cell, space.props.propsIn(cell));
  space.unsaved.cells.add(cell);
  forgetObstacles(space.creatures, cell);
  player.slots = withFewerAt(player.slots, player.selectedSlot, 1);
  noteDeed(player, 'place', item, 1);
  space.happenings.push({ kind: 'handled', deed: 'place', x: piece.x, y: piece.y, z: piece.z });
  return null;
}

export function tend(
  world: World,
  space: SpaceState,
  player: Player,
  { cell, index }: { cell: number; index: number },
  slack: number,
): Refusal | null {
  const pieces = space.pieces.get(cell);
  const piece = pieces?.at(index);
  if (!pieces || !piece) return 'gone';
  if (!isWithin(player, piece, ARM_REACH + slack)) return 'too-far';
  const tending = canTend(space.content, player, piece, world.tick);
  if (isRefusal(tending)) return tending;

  applyGain(space, player, tending);
  space.pieces.set(cell, pieces.with(index, tending.piece));
  space.unsaved.cells.add(cell);
  if (tending.gained.length > 0) return null;
  space.happenings.push({ kind: 'handled', deed: 'cook', x: piece.x, y: piece.y, z: piece.z });
  return null;
}

export function eat(space: SpaceState, player: Player): Refusal | null {
  const item = heldItem(player);
  if (item?.use?.kind !== 'eat') return 'missing-items';
  const refusal = canEat(player);
  if (refusal) return refusal;

  player.slots = withFewerAt(player.slots, player.selectedSlot, 1);
  player.food = Math.min(FULL, player.food + item.use.food);
  player.health = Math.min(FULL, player.health + item.use.health);
  noteDeed(player, 'eat', item, 1);
  const { x, y, z } = player.body;
  space.happenings.push({ kind: 'handled', deed: 'eat', x, y, z });
  return null;
}
