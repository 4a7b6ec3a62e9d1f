import type { Bow, Harm } from '../space/arms.ts';
import type { Item } from '../space/content.ts';
import { wornItems } from './actor.ts';
import type { Slots } from './inventory.ts';

/** How a hit went home. A glance is off a hide that is too hard for the weapon. */
export const IMPACTS = ['flesh', 'weak-spot', 'armour', 'snare', 'glance'] as const;
export type Impact = (typeof IMPACTS)[number];

/** Whether a rock or a hide of this grade is too hard for a weapon. */
export function isTooHard(weapon: Pick<Harm, 'grade'>, grade = 1): boolean {
  return grade > (weapon.grade ?? 1);
}

/** The kinds of ammunition in a pack that a bow takes, in the pack's order. */
export function quiverOf(slots: Slots, bow: Bow): Item[] {
  const fitting = slots.flatMap((stack) =>
    stack?.item.ammunition?.kind === bow.ammunition ? stack.item : [],
  );
  return [...new Set(fitting)];
}

/**
 * What a bow shoots next: the chosen kind, and otherwise the first in the pack.
 * A chosen kind that has run out gives way to no other, or a taming would end in a kill.
 */
export function nockedIn(slots: Slots, bow: Bow, chosen: Item | null): Item | null {
  const quiver = quiverOf(slots, bow);
  if (chosen && quiver.includes(chosen)) return chosen;
  return chosen?.ammunition?.torpor ? null : (quiver.at(0) ?? null);
}

/** The slot of the best shield in a pack. */
export function shieldSlot(slots: Slots): number | null {
  const shares = slots.map((stack) => stack?.item.shield?.stops ?? 0);
  const best = Math.max(...shares);
  return best > 0 ? shares.indexOf(best) : null;
}

/** What others see on a hunter, besides what is in their hand. */
export function shownItems(slots: Slots): Item[] {
  const slot = shieldSlot(slots);
  const shield = slot === null ? null : slots[slot];
  return [...wornItems(slots), ...(shield ? [shield.item] : [])];
}
