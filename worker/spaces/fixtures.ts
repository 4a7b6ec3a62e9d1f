import { createPiece, type Piece } from '#common/building/piece.ts';
import { cellAt } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { inSpace } from '#common/props/scatter-start.ts';
import { decode, encode, struct } from '#common/protocol/codec.ts';
import { PLACEMENT } from '#common/protocol/from-host.ts';
import type { Content, PieceKind } from '#common/space/content.ts';
import type { Built } from '#common/space/layout.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import type { SpaceState } from '../world.ts';

/** Metres beyond a fixture's radius within which no prop stands. */
const CLEARANCE = 1.5;

const placementCodec = struct(PLACEMENT);

/** The pieces that a space's author built. They come from the space, never from the save. */
export interface Fixtures {
  /** Those whose land has yet to arrive. */
  waiting: readonly Built[];
  /** The ids of those that have names. */
  readonly named: Map<string, number>;
}

export function createFixtures({ space }: Content): Fixtures {
  return { waiting: space.built, named: new Map() };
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

/** False while its land has yet to arrive. */
function raise(space: SpaceState, built: Built): boolean {
  const { content, land, pieces } = space;
  const { x, y, z, yaw } = inSpace(built, content.space.spawns);
  const cell = cellAt(land.grid, x, z);
  if (!land.isReady(cell)) return false;
  // It must collide just as the players' copies of it do.
  const at = decode(placementCodec, encode(placementCodec, { x, y: y ?? land.heightAt(x, z), z, yaw }));
  const piece = {
    ...createPiece(space.ids.next++, fixed(content.pieces.named(built.piece)), at, FULL_SUPPORT),
    inscription: built.inscription ?? '',
    isFixed: true,
  };
  pieces.set(cell, [...(pieces.get(cell) ?? []), piece]);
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
