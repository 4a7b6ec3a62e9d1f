import { CELL_SIZE, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import { tidyName } from '#common/protocol/greeting.ts';
import { type Pins, pinsIn, recordPins } from '../records/shared-records.ts';
import { spend } from '../replication/allowances.ts';
import { tell } from '../replication/news.ts';
import { hasScout } from '../tames/tames.ts';
import type { Player, SpaceState, World } from '../world.ts';

const SIGHT_METRES = { alone: 220, withScout: 480 };
const MAX_PINS = 64;

const cells: number[] = [];

function uncover(player: Player, found: readonly number[]): void {
  const { explored } = player.visit;
  const fresh = found.filter((cell) => !explored[cell]);
  for (const cell of fresh) explored[cell] = 1;
  if (fresh.length > 0) tell(player, { kind: 'explored', cells: fresh });
}

/** Uncovers everyone's map around each player. */
export function explore(space: SpaceState): void {
  const { players } = space;
  const { grid } = space.land;
  const seen = new Set<number>();
  for (const player of players) {
    if (player.destination) continue;
    const { x, z } = player.body;
    const { explored } = player.visit;
    const sight = SIGHT_METRES[hasScout(space, player) ? 'withScout' : 'alone'];
    const found = cellsAround(grid, x, z, sight, cells).filter(
      (cell) =>
        !explored[cell] &&
        length2(cellWest(grid, cell) + CELL_SIZE / 2 - x, cellNorth(grid, cell) + CELL_SIZE / 2 - z) <= sight,
    );
    for (const cell of found) seen.add(cell);
  }
  if (seen.size > 0) for (const player of players) uncover(player, [...seen]);
}

/** Pools what a newcomer has explored with what the others have. */
export function shareMaps({ players }: SpaceState, newcomer: Player): void {
  const { explored } = newcomer.visit;
  const cellsOf = (map: Uint8Array): number[] => [...map.keys()].filter((cell) => map[cell]);
  // Those who are already here all have the same map.
  const theirs = players.find((player) => player !== newcomer)?.visit.explored;
  for (const cell of theirs ? cellsOf(theirs) : []) explored[cell] = 1;
  const pooled = cellsOf(explored);
  tell(newcomer, { kind: 'explored', cells: pooled });
  for (const player of players) uncover(player, pooled);
}

export function addPin(
  { records }: World,
  { content }: SpaceState,
  player: Player,
  { x, z, label }: Pins[number],
): void {
  if (!spend(player.feed.allowances, 'pins')) return;
  const pins = [...pinsIn(records, content.address), { x, z, label: tidyName(label) }];
  recordPins(records, content.address, pins.slice(-MAX_PINS));
}

export function removePin(
  { records }: World,
  { content }: SpaceState,
  player: Player,
  { x, z }: GroundPoint,
): void {
  if (!spend(player.feed.allowances, 'pins')) return;
  const pins = pinsIn(records, content.address).filter((pin) => pin.x !== x || pin.z !== z);
  recordPins(records, content.address, pins);
}
