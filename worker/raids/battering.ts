import { type Piece, piecesNear } from '#common/building/piece.ts';
import { wallsOf } from '#common/building/walls.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { isOutOfReach } from '../creatures/chase.ts';
import { distanceTo, type Mind } from '../creatures/mind.ts';
import { goTo, perform } from '../creatures/motion.ts';
import { isSquaredUp } from '../creatures/square-up.ts';
import { idOf } from '../creatures/table.ts';
import { isScreened } from '../pathing/sight-line.ts';
import type { Player, SpaceState } from '../world.ts';
import { takeAim } from './attackers.ts';

/** Metres from the raided bed within which pieces may be broken. */
export const CAMP_METRES = 40;
/** A raider looks this far around it for something to break. */
const SEARCH_METRES = 16;
/** Metres past its snout to the middle of a piece that it can strike. */
const BATTERING_REACH = 2.6;
const STROKE = { seconds: 2.2, landsAfter: toTicks(0.6) };
/** Of two pieces it prefers the one that is more on its way, by this share of the metres left to go. */
const ONWARD_WEIGHT = 0.6;

export interface Stroke {
  readonly raider: number;
  readonly piece: Piece;
  readonly damage: number;
  readonly landsAt: number;
}

function findBarrier(space: SpaceState, mind: Mind, camp: Readonly<GroundPoint>): Piece | undefined {
  const { pose, target } = mind;
  const effort = (piece: Piece): number =>
    distanceTo(mind, piece) + groundDistance(piece, target) * ONWARD_WEIGHT;
  return piecesNear(space.pieces, space.land.grid, pose.x, pose.z, SEARCH_METRES)
    .filter((piece) => piece.kind.structure && piece.kind.health && groundDistance(piece, camp) < CAMP_METRES)
    .toSorted((a, b) => effort(a) - effort(b))
    .find((piece) => wallsOf(piece, space.land).length > 0);
}

/** Sets about the wall that keeps a raider from its quarry. False if there is none, or if the way is clear. */
export function batter(
  space: SpaceState,
  camp: Readonly<GroundPoint>,
  strokes: Stroke[],
  mind: Mind,
  player: Player,
): boolean {
  const { kind, walker, terrain, pose, target } = mind;
  const { attack, motion } = kind.life;
  takeAim(mind, player);
  if (!attack || target.person === null) return false;
  const isKeptOff = isOutOfReach(mind, attack) || isScreened(terrain, pose, target, walker.stepOver, 'walls');
  const piece = isKeptOff ? findBarrier(space, mind, camp) : undefined;
  if (!piece) return false;
  if (distanceTo(mind, piece) > walker.front + BATTERING_REACH) {
    goTo(mind, piece, motion.run / 2, walker.front + BATTERING_REACH / 2);
  } else if (isSquaredUp(mind, piece)) {
    perform(mind, 'attack', STROKE.seconds);
    strokes.push({
      raider: idOf(mind.table, mind.slot),
      piece,
      damage: attack.damage,
      landsAt: mind.tick + STROKE.landsAfter,
    });
  }
  return true;
}
