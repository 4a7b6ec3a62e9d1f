import type { Piece } from '#common/building/piece.ts';
import { cellsAround } from '#common/grid.ts';
import { groundDistance, type GroundPoint } from '#common/math/point.ts';
import { encode } from '#common/protocol/codec.ts';
import { MAX_MARKERS, type Marker, type News, type NewsOf, newsCodec } from '#common/protocol/from-host.ts';
import { shownItems } from '#common/rules/arms.ts';
import type { Slots } from '#common/rules/inventory.ts';
import { type Pins, pinsIn } from '../records/shared-records.ts';
import { currentGoal } from '../rules/goals.ts';
import { leadOf } from '../rules/leads.ts';
import { weatherIn } from '../spaces/sky.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { conditionNews, journalNews } from './camp-news.ts';

/** Metres within which a player is told of changed cells, and of things that happen. */
const CELL_INTEREST_METRES = 256;
const EARSHOT_METRES = 100;

/** The journal is looked over once in this many updates. */
const JOURNAL_UPDATES = 10;

const cells: number[] = [];

export function tell(player: Player, news: News): void {
  const bytes = encode(newsCodec, news);
  player.feed.allowances.sentBytes -= bytes.length;
  player.link.send('reliable', bytes);
}

/** `version` must differ whenever the news would. */
export function tellIfChanged(player: Player, version: unknown, news: News): void {
  if (player.feed.told.get(news.kind) === version) return;
  player.feed.told.set(news.kind, version);
  tell(player, news);
}

function numbered(slots: Slots): NewsOf<'pack'>['slots'] {
  return slots.map((stack) => stack && { item: stack.item.index, count: stack.count, used: stack.used ?? 0 });
}

function tellIfDifferent(player: Player, news: News): void {
  tellIfChanged(player, JSON.stringify(news), news);
}

function tellCampState(space: SpaceState, player: Player): void {
  tellIfDifferent(player, { kind: 'settings', ...space.settings });
  tellIfDifferent(player, conditionNews(player));
  if (player.feed.updateNumber % JOURNAL_UPDATES === 0)
    tellIfDifferent(player, journalNews(player, space.content));
}

function tellOwnState(space: SpaceState, player: Player): void {
  const health = Math.ceil(player.health);
  const food = Math.ceil(player.food);
  const goal = currentGoal(player, space.content);
  const [killer, mishap] = typeof player.killer === 'string' ? [null, player.killer] : [player.killer, null];
  tellIfChanged(player, `${health} ${food}`, { kind: 'vitals', health, food, killer, mishap });
  tellIfChanged(player, player.slots, { kind: 'pack', slots: numbered(player.slots) });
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

function tellPieces(player: Player, cell: number, built: readonly Piece[]): void {
  const known = new Set(player.feed.pieces.get(cell));
  player.feed.pieces.set(cell, built);
  const standing = new Set(built.map(({ id }) => id));
  const removed = [...known].map(({ id }) => id).filter((id) => !standing.has(id));
  const changed = built
    .filter((piece) => !known.has(piece))
    .map((piece) => ({
      ...piece,
      kind: piece.kind.index,
      cooking: piece.cooking.map(({ item, readyTick }) => ({ item: item.index, readyTick })),
      stored: numbered(piece.stored),
    }));
  tell(player, { kind: 'pieces', cell, changed, removed });
}

function tellMarkers(player: Player, pins: Pins, lead: GroundPoint | null): void {
  const { beds, graves } = player.visit;
  const unlabelled = (kind: Marker['kind'], { x, z }: GroundPoint): Marker => ({ kind, x, z, label: '' });
  const markers = [
    ...(lead ? [unlabelled('goal', lead)] : []),
    ...beds.toReversed().map((bed) => unlabelled('bed', bed)),
    ...pins.map((pin): Marker => ({ kind: 'pin', ...pin })),
    ...graves.toReversed().map((grave) => unlabelled('grave', grave)),
  ].slice(0, MAX_MARKERS);
  tellIfDifferent(player, { kind: 'markers', markers });
}

/** Sends each player whatever has changed or happened that concerns them. */
export function sendNews(world: World, space: SpaceState): void {
  const { dayOffset, records } = world;
  const weather = weatherIn(world, space);
  const players = space.players.map(({ id, name, look, dye, slots }) => ({
    id,
    name,
    look,
    dye,
    worn: shownItems(slots).map(({ index }) => index),
  }));
  const rosterVersion = JSON.stringify(players);
  for (const player of space.players) {
    tellIfChanged(player, rosterVersion, { kind: 'roster', players });
    tellIfChanged(player, `${dayOffset} ${weather}`, { kind: 'sky', dayOffset, weather });
    tellOwnState(space, player);
    tellCampState(space, player);
    tellMarkers(player, pinsIn(records, space.content.address), leadOf(player, space.content));
    const { x, z } = player.destination ?? player.body;
    for (const cell of cellsAround(space.land.grid, x, z, CELL_INTEREST_METRES, cells)) {
      tellProps(space, player, cell);
      const built = space.pieces.get(cell);
      if (built && built !== player.feed.pieces.get(cell)) tellPieces(player, cell, built);
    }
    for (const happening of space.happenings) {
      if (groundDistance(happening, player.body) <= EARSHOT_METRES) tell(player, happening);
    }
  }
  space.happenings.length = 0;
}
