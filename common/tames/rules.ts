import { type GroundPoint, groundDistance, type Point } from '../math/point.ts';
import { type Actor, ARM_REACH, heldItem, isWithin } from '../rules/actor.ts';
import { nearestOnCarcass, type Quarry } from '../rules/reach.ts';
import type { Item } from '../space/content.ts';
import type { Life } from '../space/life.ts';
import type { Job, Taming } from '../space/taming.ts';

// What the host and the player's prompts both know of taming.

export const ORDERS = ['follow', 'stay', 'guard', 'work'] as const;
export type Order = (typeof ORDERS)[number];

export const MAX_TAMES_PER_OWNER = 16;
/** From a rider's command to the moment that the mount's blow lands. */
export const SPUR_SECONDS = 0.4;
/** Metres from a tame's snout within which its load can be reached: a follower keeps this close. */
const HEEL_METRES = 6;
export const MAX_LEVEL = 10;
/** The experience for level n is this many times the square of n - 1. */
const LEVEL_EXPERIENCE = 60;
const STRENGTH_PER_LEVEL = 0.12;
/** These are done at a post, into the tame's load. The other jobs need no order. */
const CHORES: ReadonlySet<Job> = new Set(['fell', 'mine', 'forage', 'fish']);

/** The whole part is the level, and the rest is the way to the next. */
export function growthOf(experience: number): number {
  return Math.min(MAX_LEVEL, 1 + Math.sqrt(experience / LEVEL_EXPERIENCE));
}

export function levelOf(experience: number): number {
  return Math.floor(growthOf(experience));
}

/** Multiplies the harm that a tame does, and divides the harm that it takes. */
export function strengthOf(experience: number): number {
  return 1 + (levelOf(experience) - 1) * STRENGTH_PER_LEVEL;
}

export function ordersFor({ job }: Taming): readonly Order[] {
  return ORDERS.filter((order) => order !== 'work' || CHORES.has(job));
}

export function trustFrom({ foods }: Taming, item: Item | null | undefined): number {
  return item && Object.hasOwn(foods, item.name) ? foods[item.name] : 0;
}

/** The food that a player would offer: what they hold if it will do, or else the best in their pack. */
export function helpingFor(actor: Actor, taming: Taming): Item | null {
  const held = heldItem(actor);
  if (trustFrom(taming, held) > 0) return held;
  const foods = actor.slots.flatMap((stack) =>
    stack && trustFrom(taming, stack.item) > 0 ? stack.item : [],
  );
  return foods.toSorted((a, b) => trustFrom(taming, b) - trustFrom(taming, a)).at(0) ?? null;
}

/** Where a hand would touch a living creature, or null if it is out of reach. */
export function touchOn(actor: Actor, creature: Quarry, slack = 0): Point | null {
  const at = nearestOnCarcass(actor.body, creature);
  const top = at.y + creature.life.body.height * creature.scale;
  at.y = Math.max(at.y, Math.min(top, actor.body.y));
  return isWithin(actor, at, ARM_REACH + slack) ? at : null;
}

export function isAtHand({ body }: Actor, life: Life, place: Readonly<GroundPoint>, slack = 0): boolean {
  return groundDistance(body, place) <= life.body.front + HEEL_METRES + slack;
}
