import type { Piece } from '#common/building/piece.ts';
import { groundDistance } from '#common/math/point.ts';
import { nearestOnCarcass, type Quarry } from '#common/rules/reach.ts';
import { toTicks } from '#common/time.ts';
import { creaturesNear, healthOf } from '../creatures/creatures.ts';
import { isTame } from '../tames/tames.ts';
import type { SpaceState, World } from '../world.ts';
import { landHit } from './hits.ts';
import { damagePiece } from './piece-damage.ts';
import { quarryAt } from './quarry.ts';

/** No creature crosses a trap in less. */
const CHECK_TICKS = 2;
/** Metres from a creature's middle within which its feet are, and above a trap at which it flies clear. */
const STRIDE_METRES = 3;
const CLEAR_METRES = 1;
const STRIKE_HEIGHT = 0.5;
/** Its feet are within this share of the way to its snout, and to the tip of its tail. */
const FOOTING_SHARE = 0.4;
/** No player has this id, so the creature blames no one. */
const NO_ONE = 0xffff;

/** A cell's pieces are replaced whenever one changes, so this never goes stale. */
const trapsByCell = new WeakMap<readonly Piece[], Piece[]>();

function standsOn(piece: Piece, quarry: Quarry): boolean {
  const { life, groundY } = quarry;
  const body = { ...life.body, front: life.body.front * FOOTING_SHARE, back: life.body.back * FOOTING_SHARE };
  const foot = nearestOnCarcass(piece, { ...quarry, life: { ...life, body } });
  return groundDistance(foot, piece) <= piece.kind.radius && Math.abs(groundY - piece.y) <= CLEAR_METRES;
}

function spring(world: World, space: SpaceState, piece: Piece): void {
  const { trap, radius } = piece.kind;
  if (!trap || world.tick < (space.trapsRestUntil.get(piece.id) ?? 0)) return;
  space.trapsRestUntil.delete(piece.id);
  for (const who of creaturesNear(space.creatures, piece.x, piece.z, radius + STRIDE_METRES)) {
    if (healthOf(space.creatures, who) === 0 || isTame(space, who)) continue;
    const target = quarryAt(space, who, world.tick);
    if (!standsOn(piece, target) || target.life.body.height > (trap.snares?.height ?? Infinity)) continue;
    const at = { x: piece.x, y: piece.y + STRIKE_HEIGHT, z: piece.z };
    space.trapsRestUntil.set(piece.id, world.tick + toTicks(trap.restSeconds));
    landHit(world, space, NO_ONE, { who, target, at, from: piece }, trap);
    damagePiece(space, piece, trap.damage);
    return;
  }
}

/** Traps spare players and their tames. */
export function springTraps(world: World, space: SpaceState): void {
  if (world.tick % CHECK_TICKS !== 0) return;
  for (const pieces of space.pieces.values()) {
    const traps = trapsByCell.get(pieces) ?? pieces.filter(({ kind }) => kind.trap);
    trapsByCell.set(pieces, traps);
    for (const piece of traps) spring(world, space, piece);
  }
}
