import { cellsAround } from '#common/grid.ts';
import { groundDistance } from '#common/math/point.ts';
import { encode } from '#common/protocol/codec.ts';
import { type News, newsCodec } from '#common/protocol/from-host.ts';
import { currentGoal } from '../rules/goals.ts';
import type { Player, SpaceState, World } from '../world.ts';

/** Metres within which a player is told of changed cells, and of things that happen. */
const CELL_INTEREST_METRES = 256;
const EARSHOT_METRES = 100;

const cells: number[] = [];

export function tell(player: Player, news: News): void {
  player.link.send('reliable', encode(newsCodec, news));
}

/** `version` must differ whenever the news would. */
function tellIfChanged(player: Player, version: unknown, news: News): void {
  if (player.feed.told.get(news.kind) === version) return;
  player.feed.told.set(news.kind, version);
  tell(player, news);
}

function tellOwnState(space: SpaceState, player: Player): void {
  const health = Math.ceil(player.health);
  const food = Math.ceil(player.food);
  const goal = currentGoal(player, space.content);
  const slots = player.slots.map((stack) => stack && { item: stack.item.index, count: stack.count });
  tellIfChanged(player, `${health} ${food}`, { kind: 'vitals', health, food, killer: player.killer });
  tellIfChanged(player, player.slots, { kind: 'pack', slots });
  tellIfChanged(player, `${goal.index} ${goal.done}`, { kind: 'goal', ...goal });
}

function tellProps(space: SpaceState, player: Player, cell: number): void {
  const props = space.props.changed.get(cell);
  const known = player.feed.props.get(cell);
  if (!props || props === known) return;
  player.feed.props.set(cell, props);
  if (known && props.every((prop, index) => prop === null || prop === known[index])) {
    const indices = [...props.keys()].filter((index) => props[index] !== known[index]);
    tell(player, { kind: 'props-taken', cell, indices });
  } else {
    tell(player, { kind: 'props', cell, props });
  }
}

function tellPieces(space: SpaceState, player: Player, cell: number): void {
  const built = space.pieces.get(cell);
  if (!built || built === player.feed.pieces.get(cell)) return;
  player.feed.pieces.set(cell, built);
  const pieces = built.map((piece) => ({
    ...piece,
    kind: piece.kind.index,
    cooking: piece.cooking.map(({ item, readyTick }) => ({ item: item.index, readyTick })),
  }));
  tell(player, { kind: 'pieces', cell, pieces });
}

/** Sends each player whatever has changed or happened that concerns them. */
export function sendNews({ dayOffset, weather }: World, space: SpaceState): void {
  const players = space.players.map(({ id, name }) => ({ id, name }));
  const rosterVersion = JSON.stringify(players);
  for (const player of space.players) {
    tellIfChanged(player, rosterVersion, { kind: 'roster', players });
    tellIfChanged(player, `${dayOffset} ${weather}`, { kind: 'sky', dayOffset, weather });
    tellOwnState(space, player);
    const { x, z } = player.destination ?? player.body;
    for (const cell of cellsAround(space.land.grid, x, z, CELL_INTEREST_METRES, cells)) {
      tellProps(space, player, cell);
      tellPieces(space, player, cell);
    }
    for (const happening of space.happenings) {
      if (groundDistance(happening, player.body) <= EARSHOT_METRES) tell(player, happening);
    }
  }
  space.happenings.length = 0;
}
