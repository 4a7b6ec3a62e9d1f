import type { Cooking, Piece } from '#common/building/piece.ts';
import { SLOT_COUNT } from '#common/rules/inventory.ts';
import { DamagedSaveError } from '#common/saved-record.ts';
import { MAX_STORAGE_SLOTS } from '#common/space/piece.ts';
import type { SpaceState } from '../world.ts';
import { CellRecord, KEYS, parseRecord, type SavedCell, writeRecord } from './format.ts';
import type { Records } from './records.ts';
import { packStacks, unpackStacks } from './stacks.ts';

const SLOTS_BY_ROLE = { bed: 0, grave: SLOT_COUNT, bundle: MAX_STORAGE_SLOTS };

type Opening = Omit<SpaceState, 'creatures'>;

/** Null if the piece itself is no longer known. Unknown things on or in it lie dormant there. */
function wakePiece({ owner, ...saved }: SavedCell['pieces'][number], space: Opening): Piece | null {
  const { content } = space;
  const kind = content.pieces.withId(saved.kind);
  if (!kind) return null;
  const id = space.ids.next++;
  const slotCount = kind.storageSlots ?? (kind.role ? SLOTS_BY_ROLE[kind.role] : 0);
  const { slots, dormantStacks } = unpackStacks(saved.stored, content, slotCount);
  const cooking: Cooking[] = [];
  for (const { item: itemId, readyTick } of saved.cooking) {
    const item = content.items.withId(itemId);
    if (item) cooking.push({ item, readyTick });
    else dormantStacks.push({ slot: 0, item: itemId, count: 1 });
  }
  if (owner !== null || dormantStacks.length > 0) space.keepsakes.set(id, { owner, dormantStacks });
  return { ...saved, id, kind, cooking, stored: slots, isFixed: false };
}

function savedCells(records: Records, address: string): SavedCell[] {
  return records
    .startingWith(KEYS.cell(address, ''))
    .map(({ key, bytes }) => parseRecord(CellRecord, key, bytes));
}

/** Forgets which props were taken in a space, unless anything is built there. Returns whether it did. */
export function forgetUnbuiltCells(records: Records, address: string): boolean {
  const cells = savedCells(records, address);
  if (cells.some(({ pieces }) => pieces.length > 0)) return false;
  for (const { cell } of cells) {
    writeRecord(records, CellRecord, KEYS.cell(address, cell), {
      cell,
      props: null,
      takenAt: null,
      pieces: [],
    });
  }
  return true;
}

/** Puts back what players have changed, and sets aside whatever the content no longer knows. */
export function readCells(records: Records, space: Opening): void {
  const { content } = space;
  for (const saved of savedCells(records, content.address)) {
    if (saved.cell >= space.land.grid.cellCount)
      throw new DamagedSaveError(KEYS.cell(content.address, saved.cell), 'it is off the land');
    const wokenPieces = saved.pieces.map((piece) => wakePiece(piece, space));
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
  const built = (space.pieces.get(cell) ?? []).filter(({ isFixed }) => !isFixed);
  const pieces = built.map(
    ({ id, kind, x, y, z, yaw, support, damage, isOpen, cooking, stored, inscription }) => ({
      kind: kind.id,
      x,
      y,
      z,
      yaw,
      support,
      damage,
      isOpen,
      inscription,
      cooking: cooking.map(({ item, readyTick }) => ({ item: item.id, readyTick })),
      stored: [...packStacks(stored), ...(space.keepsakes.get(id)?.dormantStacks ?? [])],
      owner: space.keepsakes.get(id)?.owner ?? null,
    }),
  );
  writeRecord(records, CellRecord, KEYS.cell(content.address, cell), {
    cell,
    props: props ? [...props, ...(dormant?.props ?? [])] : null,
    takenAt: space.takenAt.get(cell) ?? null,
    pieces: [...pieces, ...(dormant?.pieces ?? [])],
  });
}
