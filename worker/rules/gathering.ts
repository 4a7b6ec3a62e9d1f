import { piecesNear } from '#common/building/piece.ts';
import { CELL_SIZE, cellNorth, cellWest } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { canGain, canPickUp, isRefusal } from '#common/rules/checks.ts';
import { findHewn, type PropBlow, refusalToHew } from '#common/rules/hewing.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { stacksOf } from '#common/space/content.ts';
import type { Weapon } from '#common/space/arms.ts';
import { TICKS_PER_DAY, toTicks } from '#common/time.ts';
import { creaturesNear, forgetObstacles } from '../creatures/creatures.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { applyGain } from './gain.ts';

const REGROWTH_TICKS = 2 * TICKS_PER_DAY;
const REGROWTH_CHECK_TICKS = toTicks(30);
/** Nothing grows back in front of a player's eyes, or around what they have built. */
const UNWATCHED_METRES = 150;
const UNBUILT_METRES = CELL_SIZE;
const HUNTING_METRES = 10;

export function takeProp(world: World, space: SpaceState, cell: number, index: number): void {
  space.props.take(cell, index);
  space.takenAt.set(cell, world.tick);
  space.unsaved.cells.add(cell);
  world.isSaveUrgent = true;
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
  takeProp(world, space, cell, index);
  return null;
}

/** Harms a tree or a rock. Once its health is used up it falls, if `keepYield` finds room for all that it gives. */
export function chop(
  world: World,
  space: SpaceState,
  { prop, yields, cell, index, at }: PropBlow,
  { damage, player, yaw }: { damage: number; player: number; yaw: number },
  keepYield: () => boolean,
): void {
  const harm = (space.hewn.get(prop) ?? 0) + damage;
  const falls = harm >= yields.health && keepYield();
  space.hewn.set(prop, harm);
  space.happenings.push({ kind: 'hewn', player, cell, index, fallen: falls ? prop : null, yaw, ...at });
  if (!falls) return;
  takeProp(world, space, cell, index);
  forgetObstacles(space.creatures, cell);
}

/** Lands a blow on whatever tree or rock is in its way, and says whether it bit. */
export function hew(world: World, space: SpaceState, player: Player, weapon: Weapon): boolean {
  const { body } = player;
  const blow = findHewn(space, body, player.input.yaw, weapon);
  if (!blow) return false;
  const { yields } = blow;
  const refusal = refusalToHew(yields, weapon);
  if (refusal) {
    // A thrust that misses an animal was not meant for the rock behind it.
    const isHunting =
      !weapon.tool && creaturesNear(space.creatures, body.x, body.z, HUNTING_METRES).length > 0;
    if (!isHunting) tell(player, { kind: 'refused', refusal });
    return false;
  }
  chop(world, space, blow, { damage: weapon.damage, player: player.id, yaw: player.input.yaw }, () => {
    const gain = canGain(player.slots, stacksOf(space.content.items, yields.items));
    if (isRefusal(gain)) tell(player, { kind: 'refused', refusal: gain });
    else applyGain(space, player, gain);
    return !isRefusal(gain);
  });
  return true;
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
      piecesNear(space.pieces, grid, centre.x, centre.z, UNBUILT_METRES).every(
        ({ kind }) => kind.role === 'bundle',
      );
    if (!isLeftAlone) continue;
    space.props.regrow(cell);
    space.takenAt.delete(cell);
    space.unsaved.cells.add(cell);
    forgetObstacles(space.creatures, cell);
  }
}
