import type { Piece } from '#common/building/piece.ts';
import { SLOT_COUNT } from '#common/rules/inventory.ts';
import type { Content } from '#common/space/content.ts';
import type { SpaceState } from '../world.ts';
import { CellRecord, KEYS, parseRecord, type SavedCell, writeRecord } from './format.ts';
import type { Records } from './records.ts';
import { packStacks, unpackStacks } from './stacks.ts';

/** Null if the piece, or anything on or in it, is no longer known. It then lies dormant whole. */
function wakePiece(saved: SavedCell['pieces'][number], content: Content, id: number): Piece | null {
  const kind = content.pieces.withId(saved.kind);
  if (!kind) return null;
  const cooking = saved.cooking.flatMap(({ item: itemId, readyTick }) => {
    const item = content.items.withId(itemId);
    return item ? [{ item, readyTick }] : [];
  });
  const slotCount = kind.role === 'grave' ? SLOT_COUNT : (kind.storageSlots ?? 0);
  const { slots, dormantStacks } = unpackStacks(saved.stored, content, slotCount);
  const isWhole = cooking.length === saved.cooking.length && dormantStacks.length === 0;
  return isWhole ? { ...saved, id, kind, cooking, stored: slots } : null;
}

/** Puts back what players have changed, and sets aside whatever the content no longer knows. */
export function readCells(records: Records, space: Omit<SpaceState, 'creatures'>): void {
  const { content } = space;
  for (const { key, bytes } of records.startingWith(KEYS.cell(content.address, ''))) {
    const saved = parseRecord(CellRecord, key, bytes);
    const wokenPieces = saved.pieces.map((piece) => wakePiece(piece, content, space.ids.next++));
    const wokenProps = saved.props?.map((prop) => {
      const kind = content.props.withId(prop.kind);
      return kind ? { ...prop, kind: kind.index } : null;
    });
    space.pieces.set(
      saved.cell,
      wokenPieces.filter((piece) => piece !== null),
    );
    if (wokenProps) space.props.replace(saved.cell, wokenProps);
    if (saved.takenAt !== null) space.takenAt.set(saved.cell, saved.takenAt);
    space.dormant.cells.set(saved.cell, {
      ...saved,
      props: saved.props?.filter((_, index) => !wokenProps?.[index]) ?? null,
      pieces: saved.pieces.filter((_, index) => !wokenPieces[index]),
    });
  }
}

export function recordCell(records: Records, space: SpaceState, cell: number): void {
  const { content } = space;
  const dormant = space.dormant.cells.get(cell);
  const props = space.props.changed
    .get(cell)
    ?.flatMap((prop) => (prop ? [{ ...prop, kind: content.props.all[prop.kind].id }] : []));
  const pieces = (space.pieces.get(cell) ?? []).map(
    ({ kind, x, y, z, yaw, support, isOpen, cooking, stored }) => ({
      kind: kind.id,
      x,
      y,
      z,
      yaw,
      support,
      isOpen,
      cooking: cooking.map(({ item, readyTick }) => ({ item: item.id, readyTick })),
      stored: packStacks(stored),
    }),
  );
  writeRecord(records, CellRecord, KEYS.cell(content.address, cell), {
    cell,
    props: props ? [...props, ...(dormant?.props ?? [])] : null,
    takenAt: space.takenAt.get(cell) ?? null,
    pieces: [...pieces, ...(dormant?.pieces ?? [])],
  });
}
