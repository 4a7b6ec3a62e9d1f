import { toTicks } from '#common/time.ts';
import { pageCountOf, recordHead, recordPage, SLOTS_PER_PAGE } from './record.ts';
import type { Creatures } from './state.ts';
import { Stage } from './table.ts';

/** How old the record of a wild creature's wanderings may grow. */
const REFRESH_TICKS = toTicks(60);
/** Shares no factor with the above, so that the pages' turns spread evenly over it. */
const TICKS_BETWEEN_TURNS = 461;

/** What the save holds of each creature, to tell which pages are out of date. */
export interface Ledger {
  /** By slot: who is there, and whether unborn, alive or dead. */
  readonly fates: Int32Array;
  /** When it was last brought up to date, if ever. */
  tick: number | null;
}

export function createLedger({ capacity }: Creatures): Ledger {
  return { fates: new Int32Array(capacity), tick: null };
}

/** Says whether anyone on the page has come, died or gone. */
function updateFates({ table, slotCount }: Creatures, { fates }: Ledger, page: number): boolean {
  const { generation, stage, health } = table;
  const end = Math.min(slotCount, (page + 1) * SLOTS_PER_PAGE);
  let hasChanged = false;
  for (let slot = page * SLOTS_PER_PAGE; slot < end; slot++) {
    const presence = stage[slot] < Stage.arriving ? stage[slot] : Stage.arriving;
    const fate = (generation[slot] << 3) | (presence << 1) | (health[slot] > 0 ? 1 : 0);
    if (fates[slot] !== fate) hasChanged = true;
    fates[slot] = fate;
  }
  return hasChanged;
}

function roundOf(tick: number, page: number): number {
  return Math.floor((tick + page * TICKS_BETWEEN_TURNS) / REFRESH_TICKS);
}

/**
 * The parts of `recordCreatures` that are due, by their place in it. Every birth, death and harvest is among
 * them, so a carcass is never saved beside the meat that was cut from it.
 */
export function recordDueCreatures(creatures: Creatures, ledger: Ledger): Map<number, Uint8Array> {
  const parts = new Map([[0, recordHead(creatures)]]);
  for (let page = 0; page < pageCountOf(creatures); page++) {
    const isItsTurn = ledger.tick === null || roundOf(ledger.tick, page) !== roundOf(creatures.tick, page);
    if (updateFates(creatures, ledger, page) || isItsTurn) parts.set(page + 1, recordPage(creatures, page));
  }
  ledger.tick = creatures.tick;
  return parts;
}
