import type { Land } from '../land/land.ts';
import { distance, type Point } from '../math/point.ts';
import type { RuleView } from '../rules/checks.ts';
import type { PieceKind } from '../space/content.ts';
import { FULL_SUPPORT, MAX_PIECE_RADIUS } from '../space/piece.ts';
import { type Piece, type Placement, piecesNear } from './piece.ts';
import { jointsOf } from './shape.ts';

// A change is followed from piece to piece only as far as it alters any support, however large the base.

const GROUND_TOLERANCE_METRES = 0.3;
/** Rounding leaves the same joint of two pieces less far apart than this. */
const JOINT_ERROR_METRES = 0.02;

/** A cache of what follows from a piece, which never changes. */
const placedJoints = new WeakMap<Piece, readonly Point[]>();

/** The new support of each piece that a change reaches. With 0, it falls. */
export type Supports = Map<Piece, number>;

function meets(piece: Piece, joints: readonly Point[]): boolean {
  const own = placedJoints.get(piece) ?? jointsOf(piece.kind, piece);
  placedJoints.set(piece, own);
  return own.some((joint) => joints.some((other) => distance(joint, other) < JOINT_ERROR_METRES));
}

function weightOf({ structure }: PieceKind): number {
  return structure?.weight ?? 0;
}

/** The support that a new piece would have among its neighbours. It needs at least 1. */
export function supportAmong(
  land: Land,
  neighbours: readonly Piece[],
  kind: PieceKind,
  placement: Placement,
): number {
  const joints = jointsOf(kind, placement);
  const isGrounded = joints.some(({ x, y, z }) => y <= land.heightAt(x, z) + GROUND_TOLERANCE_METRES);
  if (!kind.structure || isGrounded) return FULL_SUPPORT;
  const holders = neighbours.filter((piece) => meets(piece, joints));
  return Math.max(0, ...holders.map(({ support }) => support - weightOf(kind)));
}

function joinedTo({ pieces, terrain }: RuleView, piece: Piece): Piece[] {
  const joints = jointsOf(piece.kind, piece);
  const near = piecesNear(pieces, terrain.land.grid, piece.x, piece.z, piece.kind.radius + MAX_PIECE_RADIUS);
  return near.filter((other) => other !== piece && meets(other, joints));
}

/** Passes support outwards from `sources`, wherever it is more than a piece has. */
function spread(view: RuleView, supports: Supports, sources: Set<Piece>, without: Piece | null): Supports {
  const supportOf = (piece: Piece): number => supports.get(piece) ?? piece.support;
  for (const source of sources) {
    sources.delete(source);
    for (const held of joinedTo(view, source)) {
      const support = supportOf(source) - weightOf(held.kind);
      if (held === without || support <= supportOf(held)) continue;
      supports.set(held, support);
      sources.add(held);
    }
  }
  return supports;
}

export function supportsWith(view: RuleView, added: Piece): Supports {
  return spread(view, new Map(), new Set([added]), null);
}

/** Whatever leant on the piece alone starts again from nothing, and takes what its other neighbours offer. */
export function supportsWithout(view: RuleView, removed: Piece): Supports {
  const doubted: Supports = new Map([[removed, 0]]);
  const around = new Set<Piece>();
  const holds = (holder: Piece, held: Piece): boolean => holder.support - weightOf(held.kind) >= held.support;
  const isStillHeld = (held: Piece): boolean =>
    joinedTo(view, held).some((holder) => !doubted.has(holder) && holds(holder, held));
  for (const piece of doubted.keys()) {
    for (const other of joinedTo(view, piece).filter((each) => !doubted.has(each))) {
      if (holds(piece, other) && !isStillHeld(other)) doubted.set(other, 0);
      else around.add(other);
    }
  }
  return spread(view, doubted, new Set([...around].filter((piece) => !doubted.has(piece))), removed);
}
