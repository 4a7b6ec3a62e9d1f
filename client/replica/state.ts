import type { Terrain } from '#common/collision/terrain.ts';
import type { Body } from '#common/movement/body.ts';
import type { PropField } from '#common/props/prop-field.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import type { News, NewsOf } from '#common/protocol/from-host.ts';
import { FULL } from '#common/rules/actor.ts';
import { EMPTY_SLOTS, type Slots } from '#common/rules/inventory.ts';
import type { Piece } from '#common/rules/piece.ts';
import type { Content, Species } from '#common/space/content.ts';
import type { Weather } from '#common/weather.ts';

/** The parts of a space that the replica shares with the picture. */
export interface Ground {
  readonly content: Content;
  readonly terrain: Terrain;
  readonly props: PropField;
}

/** The player's own character. It is an `Actor`, so the shared checks run on it. */
export interface Self {
  readonly body: Readonly<Body>;
  slots: Slots;
  selectedSlot: number;
  health: number;
  food: number;
  killer: Species | null;
  goal: { index: number; done: number };
}

/** What the reliable lane keeps up to date. It is a `RuleView`. */
export interface KnownWorld extends Ground {
  readonly self: Self;
  readonly pieces: Map<number, readonly Piece[]>;
  /** Everyone in the space, by id. */
  names: ReadonlyMap<number, string>;
  dayOffset: number;
  weather: Weather;
}

export function createKnownWorld(ground: Ground, body: Readonly<Body>, selectedSlot: number): KnownWorld {
  return {
    ...ground,
    self: {
      body,
      slots: EMPTY_SLOTS,
      selectedSlot,
      health: FULL,
      food: FULL,
      killer: null,
      goal: { index: 0, done: 0 },
    },
    pieces: new Map(),
    names: new Map(),
    dayOffset: 0,
    weather: 'clear',
  };
}

/** A host is trusted no more than a guest: each wire number must name something. */
export function entryAt<Entry>(entries: readonly Entry[], index: number): Entry {
  if (index >= entries.length) throw new MalformedError('It names something that the space does not have');
  return entries[index];
}

function toPieces({ items, pieces }: Content, news: NewsOf<'pieces'>): Piece[] {
  return news.pieces.map((piece) => ({
    ...piece,
    kind: entryAt(pieces.all, piece.kind),
    cooking: piece.cooking.map(({ item, readyTick }) => ({ item: entryAt(items.all, item), readyTick })),
  }));
}

/** News of things that happen once changes nothing here. */
export function applyNews(known: KnownWorld, news: News): void {
  const { content, self } = known;
  switch (news.kind) {
    case 'roster':
      known.names = new Map(news.players.map(({ id, name }) => [id, name]));
      break;
    case 'sky':
      known.dayOffset = news.dayOffset;
      known.weather = news.weather;
      break;
    case 'pack':
      self.slots = EMPTY_SLOTS.map((_, slot) => {
        const stack = news.slots.at(slot);
        return stack ? { item: entryAt(content.items.all, stack.item), count: stack.count } : null;
      });
      break;
    case 'vitals':
      self.health = news.health;
      self.food = news.food;
      self.killer = news.killer === null ? null : entryAt(content.species.all, news.killer);
      break;
    case 'goal':
      self.goal = news;
      break;
    case 'props':
      for (const prop of news.props) if (prop) entryAt(content.props.all, prop.kind);
      known.props.replace(news.cell, news.props);
      break;
    case 'props-taken': {
      const copy = known.props.changed.get(news.cell) ?? [];
      known.props.replace(
        news.cell,
        copy.map((prop, index) => (news.indices.includes(index) ? null : prop)),
      );
      break;
    }
    case 'pieces':
      known.pieces.set(news.cell, toPieces(content, news));
      break;
    default:
  }
}
