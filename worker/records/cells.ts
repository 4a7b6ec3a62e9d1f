import type { PropField } from '#common/props/prop-field.ts';
import type { Piece } from '#common/rules/piece.ts';
import type { Content } from '#common/space/content.ts';
import type { SpaceState } from '../world.ts';
import { CellRecord, KEYS, parseRecord, type SavedCell, writeRecord } from './format.ts';
import type { Records } from './records.ts';

function wakePiece(saved: SavedCell['pieces'][number], content: Content): Piece | null {
  const kind = content.pieces.withId(saved.kind);
  const cooking = saved.cooking.flatMap(({ item: id, readyTick }) => {
    const item = content.items.withId(id);
    return item ? [{ item, readyTick }] : [];
  });
  return kind && cooking.length === saved.cooking.length ? { ...saved, kind, cooking } : null;
}

/** Puts back what players have changed. Returns, by cell, whatever the content no longer knows. */
export function readCells(
  records: Records,
  content: Content,
  props: PropField,
  pieces: Map<number, readonly Piece[]>,
): Map<number, SavedCell> {
  const dormant = new Map<number, SavedCell>();
  for (const { key, bytes } of records.startingWith(KEYS.cell(content.address, ''))) {
    const saved = parseRecord(CellRecord, key, bytes);
    const wokenPieces = saved.pieces.map((piece) => wakePiece(piece, content));
    const wokenProps = saved.props?.map((prop) => {
      const kind = content.props.withId(prop.kind);
      return kind ? { ...prop, kind: kind.index } : null;
    });
    pieces.set(
      saved.cell,
      wokenPieces.filter((piece) => piece !== null),
    );
    if (wokenProps) props.replace(saved.cell, wokenProps);
    dormant.set(saved.cell, {
      cell: saved.cell,
      props: saved.props?.filter((_, index) => !wokenProps?.[index]) ?? null,
      pieces: saved.pieces.filter((_, index) => !wokenPieces[index]),
    });
  }
  return dormant;
}

export function recordCell(records: Records, space: SpaceState, cell: number): void {
  const { content } = space;
  const dormant = space.dormant.cells.get(cell);
  const props = space.props.changed
    .get(cell)
    ?.flatMap((prop) => (prop ? [{ ...prop, kind: content.props.all[prop.kind].id }] : []));
  const pieces = (space.pieces.get(cell) ?? []).map((piece) => ({
    ...piece,
    kind: piece.kind.id,
    cooking: piece.cooking.map(({ item, readyTick }) => ({ item: item.id, readyTick })),
  }));
  writeRecord(records, CellRecord, KEYS.cell(content.address, cell), {
    cell,
    props: props ? [...props, ...(dormant?.props ?? [])] : null,
    pieces: [...pieces, ...(dormant?.pieces ?? [])],
  });
}
