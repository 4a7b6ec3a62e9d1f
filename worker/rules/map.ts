import { CELL_SIZE, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState } from '../world.ts';

const SIGHT_METRES = 220;
const MAX_PINS = 64;

const cells: number[] = [];

/** Uncovers each player's map around them. */
export function explore({ players, land: { grid } }: SpaceState): void {
  for (const player of players) {
    if (player.destination) continue;
    const { x, z } = player.body;
    const { explored } = player.visit;
    const found = cellsAround(grid, x, z, SIGHT_METRES, cells).filter(
      (cell) =>
        !explored[cell] &&
        length2(cellWest(grid, cell) + CELL_SIZE / 2 - x, cellNorth(grid, cell) + CELL_SIZE / 2 - z) <=
          SIGHT_METRES,
    );
    for (const cell of found) explored[cell] = 1;
    if (found.length > 0) tell(player, { kind: 'explored', cells: found });
  }
}

export function addPin({ visit }: Player, { x, z, label }: GroundPoint & { label: string }): void {
  visit.pins = [...visit.pins, { x, z, label: tidyName(label) }].slice(-MAX_PINS);
}

export function removePin({ visit }: Player, { x, z }: GroundPoint): void {
  visit.pins = visit.pins.filter((pin) => pin.x !== x || pin.z !== z);
}
