import { type Piece, type PieceMap, piecesNear } from '../building/piece.ts';
import { solidOf } from '../building/shape.ts';
import type { Solid } from '../collision/solid.ts';
import { castRay } from '../collision/ray.ts';
import type { Terrain } from '../collision/terrain.ts';
import type { Point } from '../math/point.ts';
import type { PropView } from '../props/prop.ts';
import type { Content, Item, Stack } from '../space/content.ts';
import { MAX_PIECE_RADIUS } from '../space/piece.ts';
import { type Actor, ARM_REACH, isWithin } from './actor.ts';
import { maxHealthOf, SATED, wouldNourish } from './condition.ts';
import { type Slots, withAdded } from './inventory.ts';
import type { Refusal } from './refusal.ts';
import type { WorldSettings } from './world-settings.ts';

// Each check returns why not, or else what would come of the action. The host applies that; the player previews it.

const CHEST_HEIGHT = 1.3;
const HANDLING_HEIGHT = 0.6;

/** What the world and the replica both provide. */
export interface RuleView {
  readonly content: Content;
  readonly terrain: Terrain;
  readonly props: PropView;
  readonly pieces: PieceMap;
  readonly settings: Readonly<WorldSettings>;
}

export interface Gain {
  readonly slots: Slots;
  readonly gained: readonly Stack[];
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'string';
}

/** Whether something solid stands between a player's chest and a point, other than the target's `own` body. */
export function isWalledOff(
  { terrain }: RuleView,
  { body }: Actor,
  target: Readonly<Point>,
  own?: Solid,
): boolean {
  const { met } = castRay(terrain, { x: body.x, y: body.y + CHEST_HEIGHT, z: body.z }, target);
  return met !== null && met !== 'land' && met !== own;
}

/** Whether a building hides something on the ground. A trunk or a boulder is simply reached around. */
export function isBuiltOff(
  { terrain, pieces }: RuleView,
  { body }: Actor,
  { x, y, z }: Readonly<Point>,
): boolean {
  const built = piecesNear(pieces, terrain.land.grid, x, z, ARM_REACH + MAX_PIECE_RADIUS)
    .filter(({ kind }) => kind.structure)
    .map(solidOf);
  if (built.length === 0) return false;
  const chest = { x: body.x, y: body.y + CHEST_HEIGHT, z: body.z };
  const { met } = castRay({ ...terrain, solidsNear: () => built }, chest, { x, y: y + HANDLING_HEIGHT, z });
  return met !== null && met !== 'land';
}

export function canGain(slots: Slots, gained: readonly Stack[]): Gain | Refusal {
  const result = withAdded(slots, ...gained);
  return result ? { slots: result, gained } : 'pack-full';
}

export function canPickUp(
  view: RuleView,
  actor: Actor,
  cell: number,
  index: number,
  slack = 0,
): Gain | Refusal {
  const prop = view.props.propsIn(cell).at(index);
  const pickup = prop && view.content.props.all[prop.kind].pickup;
  if (!pickup) return 'gone';
  if (!isWithin(actor, prop, ARM_REACH + slack) || isBuiltOff(view, actor, prop)) return 'too-far';
  return canGain(actor.slots, [{ item: view.content.items.named(pickup.item), count: pickup.count }]);
}

/** Metres to a piece's origin. A hand need only reach the edge of furniture. */
export function reachTo({ kind }: Piece): number {
  return ARM_REACH + (kind.structure ? 0 : kind.radius);
}

/** Whether a piece is within arm's reach, with no wall between. */
export function canHandle(view: RuleView, actor: Actor, piece: Piece, slack = 0): Refusal | null {
  if (!isWithin(actor, piece, reachTo(piece) + slack)) return 'too-far';
  // A door's own wall would hide it from anyone beside it, and nothing built over a grave or a bundle may lock it away.
  if (piece.kind.door || piece.kind.role === 'grave' || piece.kind.role === 'bundle') return null;
  const isHidden = isWalledOff(view, actor, { ...piece, y: piece.y + HANDLING_HEIGHT }, solidOf(piece));
  return isHidden ? 'too-far' : null;
}

export function canEat({ food, health, condition }: Actor, item: Item): Refusal | null {
  const { use } = item;
  if (use?.kind !== 'eat') return 'missing-items';
  const isWanted =
    (use.food > 0 && food <= SATED) ||
    (use.health > 0 && health < maxHealthOf(condition)) ||
    (!!use.water && condition.water <= SATED) ||
    wouldNourish(condition, item);
  return isWanted ? null : 'not-hungry';
}
