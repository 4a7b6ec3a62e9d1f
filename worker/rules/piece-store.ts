import { type Piece, piecesNear } from '#common/building/piece.ts';
import { BUILDING_REACH } from '#common/building/can-build.ts';
import { cellAt } from '#common/grid.ts';
import type { Point } from '#common/math/point.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import type { Player, SpaceState } from '../world.ts';

/** A piece that a player names. One that is far from them is not found. */
export function findPiece(space: SpaceState, { body }: Player, id: number): Piece | undefined {
  return piecesNear(space.pieces, space.land.grid, body.x, body.z, BUILDING_REACH).find(
    (piece) => piece.id === id,
  );
}

/** Takes away `removed`, and adds `placed` in place of any pieces with their ids. */
export function changePieces(
  space: SpaceState,
  placed: readonly Piece[],
  removed: readonly Piece[] = [],
): void {
  const cellOf = ({ x, z }: Piece): number => cellAt(space.land.grid, x, z);
  const touched = [...placed, ...removed];
  const ids = new Set(touched.map(({ id }) => id));
  for (const cell of new Set(touched.map(cellOf))) {
    const kept = (space.pieces.get(cell) ?? []).filter(({ id }) => !ids.has(id));
    space.pieces.set(cell, [...kept, ...placed.filter((piece) => cellOf(piece) === cell)]);
    // From now on the world keeps its own copy of this cell, so no later version grows a tree through the camp.
    if (space.land.isReady(cell)) space.props.replace(cell, space.props.propsIn(cell));
    space.unsaved.cells.add(cell);
    forgetObstacles(space.creatures, cell);
  }
}

export function removePieces(space: SpaceState, player: Player, pieces: readonly Piece[]): void {
  changePieces(space, [], pieces);
  takeKeepsakes(space, player, pieces);
}

/** Whatever lay dormant in them goes with the player who took them down. */
export function takeKeepsakes(space: SpaceState, player: Player, pieces: readonly Piece[]): void {
  for (const { id } of pieces) {
    player.dormantStacks.push(...(space.keepsakes.get(id)?.dormantStacks ?? []));
    space.keepsakes.delete(id);
  }
}

export function announce(
  space: SpaceState,
  deed: NewsOf<'handled'>['deed'],
  { x, y, z }: Readonly<Point>,
): void {
  space.happenings.push({ kind: 'handled', deed, x, y, z });
}
