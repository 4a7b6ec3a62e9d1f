import { createPiece, type Piece } from '#common/building/piece.ts';
import { cellAt } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { inSpace } from '#common/props/scatter-start.ts';
import { decode, encode, struct } from '#common/protocol/codec.ts';
import { PLACEMENT } from '#common/protocol/from-host.ts';
import type { PieceKind } from '#common/space/content.ts';
import type { Built } from '#common/space/layout.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import type { Space } from '#common/space/space.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import type { SpaceState } from '../world.ts';

/** Metres beyond a fixture's radius within which no prop stands. */
const CLEARANCE = 1.5;

const PLACING_METRES = 0.01;

const placementCodec = struct(PLACEMENT);

/** The pieces that a space's author built. They come from the space, never from the save. */
export interface Fixtures {
  /** Those whose land has yet to arrive. */
  waiting: readonly Built[];
  readonly raised: Map<Built, Piece>;
  /** The ids of those that have names. */
  readonly named: Map<string, number>;
}

export function createFixtures({ built }: Space): Fixtures {
  return { waiting: built, raised: new Map(), named: new Map() };
}

/** The same to look at and walk on. It needs no support, holds nothing and cannot be harmed. */
function fixed(kind: PieceKind): PieceKind {
  return {
    ...kind,
    structure: undefined,
    health: undefined,
    work: undefined,
    storageSlots: undefined,
  };
}

function clearProps({ props }: SpaceState, cell: number, piece: Piece): void {
  for (const [index, prop] of props.propsIn(cell).entries()) {
    if (prop && groundDistance(prop, piece) < piece.kind.radius + CLEARANCE) props.take(cell, index);
  }
}

/** False while it has no land to stand on. */
function raise(space: SpaceState, built: Built): boolean {
  const { content, land, pieces } = space;
  const { x, y, z, yaw } = inSpace(built, space.layout.spawns);
  const cell = cellAt(land.grid, x, z);
  if (!land.isReady(cell) || (land.spec.void && y === undefined)) return false;
  // It must collide just as the players' copies of it do.
  const at = decode(placementCodec, encode(placementCodec, { x, y: y ?? land.heightAt(x, z), z, yaw }));
  const piece = {
    ...createPiece(space.ids.next++, fixed(content.pieces.named(built.piece)), at, FULL_SUPPORT),
    inscription: built.inscription ?? '',
    isFixed: true,
  };
  pieces.set(cell, [...(pieces.get(cell) ?? []), piece]);
  space.fixtures.raised.set(built, piece);
  if (built.name !== undefined) space.fixtures.named.set(built.name, piece.id);
  if (built.near !== undefined) clearProps(space, cell, piece);
  forgetObstacles(space.creatures, cell);
  return true;
}

export function raiseFixtures(space: SpaceState): void {
  const { fixtures } = space;
  if (fixtures.waiting.length > 0)
    fixtures.waiting = fixtures.waiting.filter((built) => !raise(space, built));
}

/** After an edit: takes down those that are no longer laid out where they stand, and raises what is missing. */
export function refit(space: SpaceState, hasMoved: (piece: Piece) => boolean): void {
  const { fixtures, pieces, layout, land } = space;
  const wanted = new Set(layout.built);
  for (const [built, piece] of fixtures.raised) {
    const { x, z } = wanted.has(built) ? inSpace(built, layout.spawns) : piece;
    const isInPlace =
      groundDistance(piece, { x, z }) < PLACING_METRES && !(built.y === undefined && hasMoved(piece));
    if (wanted.has(built) && isInPlace) continue;
    const cell = cellAt(land.grid, piece.x, piece.z);
    pieces.set(cell, pieces.get(cell)?.filter(({ id }) => id !== piece.id) ?? []);
    fixtures.raised.delete(built);
  }
  fixtures.waiting = layout.built.filter((built) => !fixtures.raised.has(built));
  raiseFixtures(space);
}
