import { scaleOf, YOUTH_STEPS } from '#common/creatures/body.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import type { Creatures } from './state.ts';
import { idOf } from './table.ts';

const GROWING_TICKS = 2 * TICKS_PER_DAY;
/** The youth above which a creature is guarded, and will not fight. */
const HELPLESS_YOUTH = 0.3;

/** From 0, grown, to 1, newborn, in the steps that are sent and saved. */
export function youthAt({ table, tick }: Creatures, slot: number): number {
  return Math.max(0, Math.ceil(((table.grownTick[slot] - tick) * YOUTH_STEPS) / GROWING_TICKS)) / YOUTH_STEPS;
}

export function setYouth({ table, tick }: Creatures, slot: number, youth: number): void {
  table.grownTick[slot] = tick + Math.floor(youth * GROWING_TICKS);
}

export function isHelpless(creatures: Creatures, slot: number): boolean {
  return youthAt(creatures, slot) > HELPLESS_YOUTH;
}

export function scaleAt(creatures: Creatures, slot: number): number {
  return scaleOf(idOf(creatures.table, slot), youthAt(creatures, slot));
}
