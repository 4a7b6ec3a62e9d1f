import type { Cooking, Piece } from '../building/piece.ts';
import { clamp } from '../math/scalar.ts';
import { type Content, type Item, type PieceKind, type Stack, stacksOf } from '../space/content.ts';
import type { Turning } from '../space/item.ts';
import { toTicks } from '../time.ts';
import type { Actor } from './actor.ts';
import { canGain, type Gain, isRefusal } from './checks.ts';
import { totalled, withFewerAt } from './inventory.ts';
import type { Refusal } from './refusal.ts';

// Cooking, drying, smelting and growing are one rule: a thing left at a station turns into others.

export interface Tending extends Gain {
  readonly piece: Piece;
}

function turningAt(kind: PieceKind, item: Item): Turning | undefined {
  return item.turns?.find(({ at }) => at === kind.name);
}

/** A thing that a later version no longer works at this station comes back as it went in. */
export function yieldAt(content: Content, kind: PieceKind, item: Item): Stack[] {
  const turning = turningAt(kind, item);
  return turning ? stacksOf(content.items, turning.into) : [{ item, count: 1 }];
}

/** From 0 when it was left there, to 1 when it is done. */
export function progressOf({ kind }: Piece, { item, readyTick }: Cooking, tick: number): number {
  return clamp(1 - (readyTick - tick) / toTicks(turningAt(kind, item)?.seconds ?? 1), 0, 1);
}

/** The held stack if it suits, or else the item that the space lists first, such as raw meat before tubers. */
function slotToLoad({ slots, selectedSlot }: Actor, kind: PieceKind): number {
  const ranks = slots.map((stack) => (stack && turningAt(kind, stack.item) ? stack.item.index : Infinity));
  return ranks[selectedSlot] < Infinity ? selectedSlot : ranks.indexOf(Math.min(...ranks));
}

function canLoad(actor: Actor, piece: Piece, tick: number): Tending | Refusal {
  const room = (piece.kind.work?.spots.length ?? 0) - piece.cooking.length;
  if (room <= 0) return 'not-ready';
  const slot = slotToLoad(actor, piece.kind);
  const stack = actor.slots[slot];
  const turning = stack && turningAt(piece.kind, stack.item);
  if (!turning) return piece.cooking.length > 0 ? 'not-ready' : 'nothing-to-cook';
  const count = Math.min(room, stack.count);
  const entry: Cooking = { item: stack.item, readyTick: tick + toTicks(turning.seconds) };
  const cooking = [...piece.cooking, ...Array.from({ length: count }, () => entry)];
  return { slots: withFewerAt(actor.slots, slot, count), gained: [], piece: { ...piece, cooking } };
}

/** Takes whatever is done. With nothing done, it fills the station from one stack, the held one if that suits. */
export function canTend(content: Content, actor: Actor, piece: Piece, tick: number): Tending | Refusal {
  const done = piece.cooking.filter(({ readyTick }) => readyTick <= tick);
  if (done.length === 0) return canLoad(actor, piece, tick);
  const gain = canGain(actor.slots, totalled(done.flatMap(({ item }) => yieldAt(content, piece.kind, item))));
  const cooking = piece.cooking.filter(({ readyTick }) => readyTick > tick);
  return isRefusal(gain) ? gain : { ...gain, piece: { ...piece, cooking } };
}
