import type { GroundPoint } from '#common/math/point.ts';
import type { Role } from '../creatures/role.ts';
import type { SpaceState } from '../world.ts';

/** A wild creature that someone has begun on. */
export interface Captive {
  /** In points of health. At its full health it drops. */
  torpor: number;
  trust: number;
  droppedTick: number;
  /** Ticks until which it lies senseless, is held fast, and chews. */
  outUntil: number;
  heldUntil: number;
  chewsUntil: number;
  /** Until when its torpor holds, and its trust. */
  dosedUntil: number;
  trustsUntil: number;
  /** The id of the player whose food it is coming to. */
  temptedBy: number | null;
  /** The role that it has while any of this holds it, and the one that it had before. */
  role: Role | null;
  formerRole: Role | null;
}

export interface Tame {
  /** Its creature's. */
  readonly id: number;
  readonly post: GroundPoint;
}

/** All of a space's tames and captives, by creature id. */
export interface Tames {
  readonly all: Map<number, Tame>;
  readonly captives: Map<number, Captive>;
}

export function createTames(): Tames {
  return { all: new Map(), captives: new Map() };
}

export function isTame({ tames }: Pick<SpaceState, 'tames'>, creature: number): boolean {
  return tames.all.has(creature);
}
