import { createContact, findContact, landNormalAt } from '../collision/queries.ts';
import { floorAt } from '../collision/ray.ts';
import { cellAt } from '../grid.ts';
import { distance, groundDistance } from '../math/point.ts';
import { type Actor, heldItem } from '../rules/actor.ts';
import type { RuleView } from '../rules/checks.ts';
import type { Refusal } from '../rules/refusal.ts';
import { type Payment, pay } from '../rules/supplies.ts';
import type { PieceKind } from '../space/content.ts';
import { MAX_PIECE_RADIUS } from '../space/piece.ts';
import { MAX_PIECES_PER_CELL, type Piece, type Placement, piecesNear } from './piece.ts';
import { jointsOf, middleOf, solidOf } from './shape.ts';
import { supportAmong } from './support.ts';

/** Metres from the player's feet to the origin of what they build or take down. */
export const BUILDING_REACH = 10;
const MIN_FURNITURE_NORMAL_Y = 0.88;
const STANDING_TOLERANCE_METRES = 0.05;
/** Two structures that fill the same kind of place keep their origins this far apart. */
const STRUCTURE_SPACING_METRES = 1;
/** The sphere in the middle of a structure that no tree or rock may enter. */
const STRUCTURE_CORE_METRES = 0.9;

export interface Construction extends Payment {
  readonly support: number;
}

const contact = createContact();

/** Whether what the player holds can build this. */
function canMake(actor: Actor, kind: PieceKind): boolean {
  const use = heldItem(actor)?.use;
  return use?.kind === 'place' ? use.piece === kind.name : use?.kind === 'build' && kind.menu !== undefined;
}

function isFurniture({ kind }: Piece): boolean {
  return !kind.structure && kind.role !== 'bundle';
}

function checkFurniture(
  { terrain }: RuleView,
  near: readonly Piece[],
  kind: PieceKind,
  at: Placement,
): Refusal | null {
  const { land } = terrain;
  const { x, y, z } = at;
  if (Math.abs(floorAt(terrain, x, z, y + STANDING_TOLERANCE_METRES) - y) > STANDING_TOLERANCE_METRES)
    return 'unsupported';
  if (land.waterAt(x, z) > y) return 'in-water';
  const isOnLand = y < land.heightAt(x, z) + STANDING_TOLERANCE_METRES;
  if (isOnLand && landNormalAt(land, x, z, contact.normal).y < MIN_FURNITURE_NORMAL_Y) return 'too-steep';
  const centre = { x, y: y + kind.radius + STANDING_TOLERANCE_METRES, z };
  const isCrowded =
    findContact(terrain.solidsNear(x, z, kind.radius), centre, kind.radius, contact) ||
    near.some((other) => isFurniture(other) && distance(other, at) < other.kind.radius + kind.radius);
  return isCrowded ? 'no-room' : null;
}

function checkStructure(
  { terrain }: RuleView,
  near: readonly Piece[],
  kind: PieceKind,
  at: Placement,
): Refusal | null {
  const isTaken = near.some(
    (other) =>
      other.kind.structure?.fills === kind.structure?.fills &&
      groundDistance(other, at) < STRUCTURE_SPACING_METRES &&
      Math.abs(middleOf(other.kind, other).y - middleOf(kind, at).y) < overlapHeight(other, kind, at),
  );
  if (isTaken) return 'no-room';
  const middle = middleOf(kind, at);
  const top = { ...middle, y: 2 * middle.y - at.y };
  if ([top, ...jointsOf(kind, at)].every(({ x, y, z }) => y < terrain.land.heightAt(x, z))) return 'no-room';
  const built = new Set(near.map(solidOf));
  const wild = terrain.solidsNear(at.x, at.z, STRUCTURE_CORE_METRES).filter((solid) => !built.has(solid));
  const core = { ...middle, y: Math.max(middle.y, at.y + STRUCTURE_CORE_METRES) };
  return findContact(wild, core, STRUCTURE_CORE_METRES, contact) ? 'no-room' : null;
}

/** How near in height the middles of two pieces come before they overlap. */
function overlapHeight(other: Piece, kind: PieceKind, at: Placement): number {
  const halfHeights = middleOf(other.kind, other).y - other.y + middleOf(kind, at).y - at.y;
  return Math.max(STRUCTURE_SPACING_METRES, halfHeights - STANDING_TOLERANCE_METRES);
}

/** Whether a piece can stand at a place, whoever pays for it. Returns its support. */
export function canStand(view: RuleView, kind: PieceKind, at: Placement): number | Refusal {
  const { land } = view.terrain;
  if ((view.pieces.get(cellAt(land.grid, at.x, at.z))?.length ?? 0) >= MAX_PIECES_PER_CELL) return 'no-room';
  const near = piecesNear(view.pieces, land.grid, at.x, at.z, kind.radius + MAX_PIECE_RADIUS);
  const refusal = kind.structure
    ? checkStructure(view, near, kind, at)
    : checkFurniture(view, near, kind, at);
  return refusal ?? (supportAmong(land, near, kind, at) || 'unsupported');
}

export function canBuild(
  view: RuleView,
  actor: Actor,
  kind: PieceKind,
  at: Placement,
): Construction | Refusal {
  if (distance(actor.body, at) > BUILDING_REACH) return 'too-far';
  const support = canStand(view, kind, at);
  if (typeof support === 'string') return support;
  const payment = canMake(actor, kind) && pay(view, actor, kind.price);
  return payment ? { ...payment, support } : 'missing-items';
}
