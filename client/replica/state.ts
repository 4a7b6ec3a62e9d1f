import type { Terrain } from '#common/collision/terrain.ts';
import type { LandBlock } from '#common/land/block.ts';
import type { Body } from '#common/movement/body.ts';
import type { PropField } from '#common/props/prop-field.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import type { Marker, News, NewsOf } from '#common/protocol/from-host.ts';
import { questSolids } from '#common/quest/places.ts';
import { FULL } from '#common/rules/actor.ts';
import { EMPTY_SLOTS, SLOT_COUNT, type Slots } from '#common/rules/inventory.ts';
import type { Piece } from '#common/building/piece.ts';
import type { Mishap } from '#common/rules/condition.ts';
import { DEFAULT_SETTINGS, type WorldSettings } from '#common/rules/world-settings.ts';
import type { Content, Species } from '#common/space/content.ts';
import type { Space } from '#common/space/space.ts';
import type { Weather } from '#common/weather.ts';
import { BLANK_JOURNAL, type FeltCondition, type Journal, UNTOLD_CONDITION } from './camp-state.ts';
import { type KnownEdits, learnOfBlock, learnOfThings, setThings } from './edits.ts';
import { createKnownTames, forgetTame, type KnownTames, learnOfCaptive, learnOfTame } from './tames.ts';

/** The parts of a space that the replica shares with the picture. */
export interface Ground {
  readonly content: Content;
  readonly terrain: Terrain;
  readonly props: PropField;
  readonly pieces: Map<number, readonly Piece[]>;
  /** Lays one of the editor's blocks over the land of these cells. */
  reshape(block: LandBlock, cells: readonly number[]): void;
  /** Told once the terrain and the props follow a new layout. */
  rearrange?(layout: Space): void;
}

/** The player's own character. It is an `Actor`, so the shared checks run on it. */
export interface Self {
  readonly body: Readonly<Body>;
  slots: Slots;
  selectedSlot: number;
  health: number;
  food: number;
  condition: Readonly<FeltCondition>;
  journal: Journal;
  killer: Species | null;
  mishap: Mishap | null;
  goal: { index: number; done: number };
}

export interface Introduction {
  readonly name: string;
  readonly look: number;
  readonly dye: number;
  /** The names of the items. */
  readonly worn: readonly string[];
}

/** What the reliable lane keeps up to date. It is a `RuleView`. */
export interface KnownWorld extends Ground {
  readonly self: Self;
  readonly edits: KnownEdits;
  /** Everyone in the space, by id. */
  roster: ReadonlyMap<number, Introduction>;
  elsewhere: NewsOf<'elsewhere'>['players'];
  /** By cell: 1 once the player has been near. */
  readonly explored: Uint8Array;
  exploredRevision: number;
  markers: readonly Marker[];
  company: Omit<NewsOf<'company'>, 'kind'>;
  dayOffset: number;
  weather: Weather;
  readonly tames: KnownTames;
  quest: NewsOf<'quest'>;
  raid: NewsOf<'raid'>['raid'];
  settings: Readonly<WorldSettings>;
  /** The fishing lines that are out, by player. */
  readonly lines: Map<number, NewsOf<'angling'>>;
}

export function createKnownWorld(ground: Ground, body: Readonly<Body>, selectedSlot: number): KnownWorld {
  return {
    ...ground,
    edits: { things: new Map(), layout: ground.content.space, blocks: new Map() },
    self: {
      body,
      slots: EMPTY_SLOTS,
      selectedSlot,
      health: FULL,
      food: FULL,
      condition: UNTOLD_CONDITION,
      journal: BLANK_JOURNAL,
      killer: null,
      mishap: null,
      goal: { index: 0, done: 0 },
    },
    roster: new Map(),
    elsewhere: [],
    explored: new Uint8Array(ground.terrain.land.grid.cellCount),
    exploredRevision: 0,
    markers: [],
    company: { isLocked: false, banned: [], away: [], downed: [] },
    dayOffset: 0,
    weather: 'clear',
    tames: createKnownTames(),
    quest: { kind: 'quest', alphas: [], openedTick: null, isOpen: false, hasGift: false },
    raid: null,
    settings: DEFAULT_SETTINGS,
    lines: new Map(),
  };
}

/** Drops what a host only tells the changes of, since the next host starts from nothing. */
export function forgetHost(known: KnownWorld): void {
  known.lines.clear();
  known.pieces.clear();
  known.tames.all.clear();
  known.props.forgetChanges();
  if (known.edits.things.size > 0) setThings(known, new Map());
}

/** A host is trusted no more than a guest: each wire number must name something. */
export function entryAt<Entry>(entries: readonly Entry[], index: number): Entry {
  if (index >= entries.length) throw new MalformedError('It names something that the space does not have');
  return entries[index];
}

function toSlots({ items }: Content, slots: NewsOf<'pack'>['slots']): Slots {
  return slots.map((stack) => stack && { ...stack, item: entryAt(items.all, stack.item) });
}

function changePieces({ content, pieces }: KnownWorld, { cell, changed, removed }: NewsOf<'pieces'>): void {
  const outdated = new Set([...removed, ...changed.map(({ id }) => id)]);
  const fresh = changed.map((piece) => ({
    ...piece,
    kind: entryAt(content.pieces.all, piece.kind),
    cooking: piece.cooking.map(({ item, readyTick }) => ({
      item: entryAt(content.items.all, item),
      readyTick,
    })),
    stored: toSlots(content, piece.stored),
  }));
  pieces.set(cell, [...(pieces.get(cell) ?? []).filter(({ id }) => !outdated.has(id)), ...fresh]);
}

function introduce(
  { items }: Content,
  { name, look, dye, worn }: NewsOf<'roster'>['players'][number],
): Introduction {
  return { name, look, dye, worn: worn.map((item) => entryAt(items.all, item).name) };
}

/** News of things that happen once changes nothing here. */
export function applyNews(known: KnownWorld, news: News): void {
  const { content, self } = known;
  switch (news.kind) {
    case 'roster':
      known.roster = new Map(news.players.map((player) => [player.id, introduce(content, player)]));
      break;
    case 'elsewhere':
      known.elsewhere = news.players;
      break;
    case 'company':
      known.company = news;
      break;
    case 'sky':
      known.dayOffset = news.dayOffset;
      known.weather = news.weather;
      break;
    case 'pack':
      self.slots = toSlots(content, news.slots).concat(EMPTY_SLOTS).slice(0, SLOT_COUNT);
      break;
    case 'vitals':
      self.health = news.health;
      self.food = news.food;
      self.mishap = news.mishap;
      self.killer = news.killer === null ? null : entryAt(content.species.all, news.killer);
      break;
    case 'condition':
      self.condition = {
        ...news,
        meals: news.meals.map((meal) => ({ ...meal, item: entryAt(content.items.all, meal.item) })),
      };
      break;
    case 'settings':
      known.settings = news;
      break;
    case 'angling':
      if (news.phase === 'over') known.lines.delete(news.player);
      else if (known.roster.has(news.player)) known.lines.set(news.player, news);
      break;
    case 'journal':
      self.journal = news;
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
      changePieces(known, news);
      break;
    case 'reshaped':
      learnOfBlock(known, news.block);
      break;
    case 'things':
      learnOfThings(known, news);
      break;
    case 'explored':
      for (const cell of news.cells) known.explored[cell] = 1;
      known.exploredRevision++;
      break;
    case 'tame':
      learnOfTame(known.tames, content, news, toSlots(content, news.load));
      break;
    case 'tame-gone':
      forgetTame(known.tames, news.id);
      break;
    case 'captive':
      learnOfCaptive(known.tames, news);
      break;
    case 'quest':
      known.quest = news;
      known.terrain.fixtures = questSolids(content.space, news.isOpen);
      break;
    case 'raid':
      known.raid = news.raid;
      break;
    case 'markers':
      known.markers = news.markers;
      break;
    default:
  }
}
