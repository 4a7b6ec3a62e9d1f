import { length2, type Point } from '../math/point.ts';
import type { Item } from '../space/content.ts';
import type { Condition } from './condition.ts';
import type { Slots } from './inventory.ts';

/** Health, food, water and warmth run from 0 to this. Meals raise health further. */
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
  readonly condition: Readonly<Condition>;
}

export function heldItem({ slots, selectedSlot }: Actor): Item | null {
  return slots[selectedSlot]?.item ?? null;
}

/** A degree of warmth is worth this much armour, in choosing what to wear. */
const ARMOUR_PER_DEGREE = 0.01;

/** For each part of the body, the slot of the best garment for it in the pack. */
export function wornSlots(slots: Slots): number[] {
  const best = new Map<string, { slot: number; worth: number }>();
  for (const [slot, stack] of slots.entries()) {
    const worn = stack?.item.worn;
    if (!worn) continue;
    const worth = worn.armour + (worn.warmth ?? 0) * ARMOUR_PER_DEGREE;
    if (worth > (best.get(worn.on)?.worth ?? -1)) best.set(worn.on, { slot, worth });
  }
  return Array.from(best.values(), ({ slot }) => slot);
}

export function wornItems(slots: Slots): Item[] {
  return wornSlots(slots).flatMap((slot) => slots[slot]?.item ?? []);
}

export function isWithin(actor: Actor, target: Readonly<Point>, metres: number): boolean {
  const { x, y, z } = actor.body;
  return length2(target.x - x, target.z - z) <= metres && Math.abs(target.y - y) <= VERTICAL_REACH;
}
