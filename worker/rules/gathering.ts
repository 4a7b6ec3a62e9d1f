import { piecesNear } from '#common/building/piece.ts';
import { CELL_SIZE, cellNorth, cellWest } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { canGain, canPickUp, isRefusal } from '#common/rules/checks.ts';
import { findPropBlow } from '#common/rules/hewing.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { stacksOf } from '#common/space/content.ts';
import type { Weapon } from '#common/space/arms.ts';
import { TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';

const REGROWTH_TICKS = 2 * TICKS_PER_DAY;
const REGROWTH_CHECK_TICKS = toTicks(30);
/** Nothing grows back in front of a player's eyes, or around what they have built. */
const UNWATCHED_METRES = 150;
const UNBUILT_METRES = CELL_SIZE;

function take(world: World, space: SpaceState, cell: number, index: number): void {
  space.props.take(cell, index);
  space.takenAt.set(cell, world.tick);
  space.unsaved.cells.add(cell);
}

export function pickUp(
  world: World,
  space: SpaceState,
  player: Player,
  { cell, index }: { cell: number; index: number },
  slack: number,
): Refusal | null {
  const gain = canPickUp(space, player, cell, index, slack);
  if (isRefusal(gain)) return gain;
  applyGain(space, player, gain);
  take(world, space, cell, index);
  return null;
}

/** Lands a blow on whatever tree or rock is in its way. The blow that brings it down yields all of it. */
export function hew(world: World, space: SpaceState, player: Player, weapon: Weapon): void {
  const blow = findPropBlow(space, player.body, player.input.yaw, weapon.reach);
  if (!blow) return;
  const { prop, yields, cell, index, at } = blow;
  if (yields.tool !== weapon.tool) {
    tell(player, { kind: 'refused', refusal: `needs-${yields.tool}` });
    return;
  }

  const harm = (space.hewn.get(prop) ?? 0) + weapon.damage;
  const gain =
    harm >= yields.health ? canGain(player.slots, stacksOf(space.content.items, yields.items)) : null;
  const falls = gain !== null && !isRefusal(gain);
  space.hewn.set(prop, harm);
  space.happenings.push({
    kind: 'hewn',
    player: player.id,
    cell,
    index,
    fallen: falls ? prop : null,
    yaw: player.input.yaw,
    ...at,
  });
  if (isRefusal(gain)) tell(player, { kind: 'refused', refusal: gain });
  if (!falls) return;
  applyGain(space, player, gain);
  take(world, space, cell, index);
  forgetObstacles(space.creatures, cell);
  world.isSaveUrgent = true;
}

export function regrow(world: World, space: SpaceState): void {
  if (world.tick % REGROWTH_CHECK_TICKS !== 0) return;
  const { grid } = space.land;
  for (const [cell, takenAt] of space.takenAt) {
    const centre = { x: cellWest(grid, cell) + CELL_SIZE / 2, z: cellNorth(grid, cell) + CELL_SIZE / 2 };
    const isLeftAlone =
      world.tick - takenAt >= REGROWTH_TICKS &&
      space.land.isReady(cell) &&
      space.players.every(({ body }) => groundDistance(body, centre) > UNWATCHED_METRES) &&
      piecesNear(space.pieces, grid, centre.x, centre.z, UNBUILT_METRES).length === 0;
    if (!isLeftAlone) continue;
    space.props.regrow(cell);
    space.takenAt.delete(cell);
    space.unsaved.cells.add(cell);
    forgetObstacles(space.creatures, cell);
  }
}
