import { length2, type Point } from '../math/point.ts';
import type { Item } from '../space/content.ts';
import type { Slots } from './inventory.ts';

/** Health and food both run from 0 to this. */
export const FULL = 100;
/** Metres from the body's centre to what the hand can touch. */
export const ARM_REACH = 2.4;
const VERTICAL_REACH = 2.5;

/** A player's character, as the checks that both sides run see it. */
export interface Actor {
  readonly body: Readonly<Point>;
  readonly slots: Slots;
  readonly selectedSlot: number;
  readonly health: number;
  readonly food: number;
}

export function heldItem({ slots, selectedSlot }: Actor): Item | null {
  return slots[selectedSlot]?.item ?? null;
}

export function isWithin(actor: Actor, target: Readonly<Point>, metres: number): boolean {
  const { x, y, z } = actor.body;
  return length2(target.x - x, target.z - z) <= metres && Math.abs(target.y - y) <= VERTICAL_REACH;
}
