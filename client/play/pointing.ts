import { canBuild } from '#common/building/can-build.ts';
import { type Piece, type Placement, piecesNear } from '#common/building/piece.ts';
import { solidOf } from '#common/building/shape.ts';
import { floorsAround, snapPiece, storeysOverFloor } from '#common/building/snap.ts';
import { castRay, type RayEnd } from '#common/collision/ray.ts';
import { directionOf, yawTowards } from '#common/math/angle.ts';
import { distance, groundDistance, type Point } from '#common/math/point.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { PieceKind } from '#common/space/content.ts';
import { MAX_PIECE_RADIUS, type Structure } from '#common/space/piece.ts';
import type { Replica } from '../replica/replica.ts';
import type { KnownWorld } from '../replica/state.ts';
import { nearestToSight } from './aim-assist.ts';
import { refusalIn } from './focus.ts';

// What the crosshair is on. `sight` is a point on its line, level with the hunter.

/** How far the crosshair reaches, in metres, to a piece or the ground. */
const POINTING_METRES = { furniture: 3, structure: 5.5, dismantling: 6 };
/** Heights over a floor at which the crosshair's line means a wall on it, or a roof or ceiling over it. */
const MEANT_STOREYS = { wall: { low: 0, high: 1 }, cover: { low: 0.75, high: 1.25 } };
const EDGE_STEP_METRES = 0.25;
const LOOSE_AIM_METRES = 0.7;
/** How far off a shot's mark can be. */
const MARK_METRES = { least: 2, most: 60 };
/** A creature this near the crosshair is the mark, since an archer aims above it and ahead of it. */
const MARK_RADIANS = 0.12;

/** A piece that the player is about to build. */
export interface Plan {
  readonly kind: PieceKind;
  readonly at: Placement;
  readonly refusal: Refusal | null;
}

function along(sight: Readonly<Point>, { yaw, pitch }: Aim, metres: number): Point {
  const { x, y, z } = directionOf(yaw, pitch);
  return { x: sight.x + x * metres, y: sight.y + y * metres, z: sight.z + z * metres };
}

function point({ terrain }: KnownWorld, sight: Readonly<Point>, aim: Aim, metres: number): RayEnd {
  return castRay(terrain, sight, along(sight, aim, metres));
}

/** What is pointed out over a floor is meant for that floor's edge or its top, and not for the grass or sky beyond. */
function overFloor(
  known: KnownWorld,
  { fills, followsLand }: Structure,
  sight: Readonly<Point>,
  aim: Aim,
  end: RayEnd,
): Point {
  if (followsLand || (end.met !== null && end.met !== 'land')) return end;
  const { low, high } = MEANT_STOREYS[fills === 'wall' ? 'wall' : 'cover'];
  const reach = distance(sight, end);
  const floors = floorsAround(known, sight, reach);
  for (let metres = reach; metres > 0; metres -= EDGE_STEP_METRES) {
    const at = along(sight, aim, metres);
    const storeys = storeysOverFloor(floors, at);
    if (storeys === null || (storeys > high && fills !== 'wall')) continue;
    return storeys >= low && storeys <= high ? at : end;
  }
  return end;
}

function wantedSpot(known: KnownWorld, kind: PieceKind, sight: Readonly<Point>, aim: Aim): Point {
  const { structure, radius } = kind;
  const end = point(known, sight, aim, POINTING_METRES[structure ? 'structure' : 'furniture']);
  if (structure) return overFloor(known, structure, sight, aim, end);
  // Furniture that is pointed at a wall stands in front of it.
  const isAtWall = end.met !== null && end.y > known.self.body.y + radius;
  return isAtWall ? along(end, { yaw: aim.yaw, pitch: 0 }, -radius) : end;
}

export function planPiece(
  known: KnownWorld,
  kind: PieceKind,
  sight: Readonly<Point>,
  aim: Aim,
  quarterTurns: number,
): Plan {
  const at = snapPiece(known, kind, { at: wantedSpot(known, kind, sight, aim), yaw: aim.yaw, quarterTurns });
  return { kind, at, refusal: refusalIn(canBuild(known, known.self, kind, at)) };
}

export function pointedPiece(known: KnownWorld, sight: Readonly<Point>, aim: Aim): Piece | undefined {
  const end = point(known, sight, aim, POINTING_METRES.dismantling);
  const near = piecesNear(known.pieces, known.terrain.land.grid, end.x, end.z, MAX_PIECE_RADIUS);
  // A fire or a torch stops no ray, so it is picked by the floor around it.
  const airy = near.find(
    (piece) => piece.kind.solids.length === 0 && distance(piece, end) < LOOSE_AIM_METRES,
  );
  return airy ?? near.find((piece) => solidOf(piece) === end.met);
}

/** A shot leaves the eyes, which are beside the crosshair's line. It is turned to cross that line at its mark. */
export function arrowAim(
  { known, herd }: Pick<Replica, 'known' | 'herd'>,
  eyes: Readonly<Point>,
  sight: Readonly<Point>,
  aim: Aim,
): Aim {
  const creature = nearestToSight(sight, aim, herd.values());
  const metres =
    creature.radians < MARK_RADIANS
      ? creature.metres
      : distance(sight, point(known, sight, aim, MARK_METRES.most));
  const mark = along(sight, aim, Math.max(MARK_METRES.least, metres));
  return {
    yaw: yawTowards(mark.x - eyes.x, mark.z - eyes.z),
    pitch: Math.atan2(mark.y - eyes.y, groundDistance(mark, eyes)),
  };
}
