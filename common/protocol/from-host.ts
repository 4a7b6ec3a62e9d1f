import type { Vantage } from '../creatures/leg-codec.ts';
import { type Body, MODES } from '../movement/body.ts';
import { MAX_PROPS_PER_CELL } from '../props/scatter.ts';
import { IMPACTS } from '../rules/arms.ts';
import { GESTURES } from '../rules/gesture.ts';
import { HOTBAR_SIZE, SLOT_COUNT } from '../rules/inventory.ts';
import { MAX_PIECES_PER_CELL } from '../building/piece.ts';
import { MISHAPS } from '../rules/condition.ts';
import { REFUSALS } from '../rules/refusal.ts';
import { FULL_SUPPORT, MAX_COOKING_SPOTS, MAX_STORAGE_SLOTS } from '../space/piece.ts';
import { MAX_SPACE_BYTES } from '../space/limits.ts';
import { WEATHERS } from '../weather.ts';
import { campNews } from './camp.ts';
import {
  angle,
  bytes,
  type Codec,
  fixed,
  flag,
  float32,
  float32Within,
  indexBelow,
  list,
  oneOf,
  optional,
  small,
  struct,
  text,
  union,
  unsigned,
  type ValueOf,
  within,
} from './codec.ts';
import { type CreatureChange, changesCodec } from './creature-changes.ts';
import { EDIT_NEWS } from './edits.ts';
import { characterCodec, MAX_ROSTER, nameCodec } from './greeting.ts';
import { QUEST_NEWS } from './quest.ts';
import { TAME_NEWS } from './tames.ts';
import { TOGETHER_NEWS } from './together.ts';
import { inscriptionCodec, MAX_ADDRESS_BYTES, stayCodec, TRAVEL_NEWS } from './travel.ts';

/** In a world that a browser hosts. */
export const MAX_PLAYERS = 16;
export const MAX_FRIENDS_PER_UPDATE = 8;
export const MAX_MARKERS = 256;
/** A cell's list also has a gap for each prop that lies dormant. */
const MAX_LISTED_PROPS = 2 * MAX_PROPS_PER_CELL;
const MAX_CELLS = 65_536;
/** Graves may crowd a cell past what can be built in it. */
const MAX_CELL_CHANGES = 2 * MAX_PIECES_PER_CELL;

const metres = fixed(1 / 64);
const point = { x: metres, y: metres, z: metres };
const coordinate = float32Within(100_000);
const velocity = float32Within(500);
const exactPoint = { x: coordinate, y: coordinate, z: coordinate };
const stack = { item: unsigned, count: unsigned };
const slotCodec = optional(struct({ ...stack, used: unsigned }));

const bodyCodec: Codec<Body> = struct({
  ...exactPoint,
  velocityX: velocity,
  velocityY: velocity,
  velocityZ: velocity,
  mode: oneOf(MODES),
  stamina: float32,
  winded: flag,
  endurance: float32,
  dodgeSteps: unsigned,
  mount: optional(unsigned),
  heading: float32,
});

const friendCodec = struct({
  id: unsigned,
  /** From the viewer's body, since small numbers are short. */
  x: small(1 / 64, 16),
  y: small(1 / 64, 1),
  z: small(1 / 64, 16),
  yaw: angle(8),
  pitch: within(Math.PI / 2, 6),
  mode: oneOf(MODES),
  crouching: flag,
  dead: flag,
  heldItem: optional(unsigned),
  gesture: optional(struct({ name: oneOf(GESTURES), ticksAgo: unsigned })),
});

const headCodec = struct({
  stay: stayCodec,
  /** Counts up from 1 in each stay, also while the world is paused. */
  number: unsigned,
  tick: unsigned,
  /** `body` is the player's own, after this many of their steps. */
  appliedSteps: unsigned,
  body: bodyCodec,
  friends: list(friendCodec, MAX_FRIENDS_PER_UPDATE),
  creaturesAlive: unsigned,
});

export type FriendState = ValueOf<typeof friendCodec>;
export type Update = ValueOf<typeof headCodec> & { creatures: readonly CreatureChange[] };

/** Moves friends by a body's place in whole metres, which keeps them on the same grid whoever looks. */
function shifted(friends: readonly FriendState[], body: Body, sign: 1 | -1): FriendState[] {
  const [x, y, z] = [body.x, body.y, body.z].map((place) => sign * Math.round(place));
  return friends.map((friend) => ({ ...friend, x: friend.x + x, y: friend.y + y, z: friend.z + z }));
}

function vantageOf({ tick, body }: ValueOf<typeof headCodec>): Vantage {
  return { tick, x: Math.round(body.x), z: Math.round(body.z) };
}

/** The fast lane, once a tick. Any update may be lost, so none depends on another. */
export const updateCodec: Codec<Update> = {
  write(writer, update) {
    headCodec.write(writer, { ...update, friends: shifted(update.friends, update.body, -1) });
    changesCodec(vantageOf(update)).write(writer, update.creatures);
  },
  read(reader) {
    const head = headCodec.read(reader);
    const friends = shifted(head.friends, head.body, 1);
    return { ...head, friends, creatures: changesCodec(vantageOf(head)).read(reader) };
  },
};

const propCodec = struct({ kind: unsigned, ...exactPoint, yaw: float32, scale: float32 });

export const PLACEMENT = { ...exactPoint, yaw: angle(10) };

const pieceCodec = struct({
  id: unsigned,
  kind: unsigned,
  ...PLACEMENT,
  inscription: inscriptionCodec,
  support: indexBelow(FULL_SUPPORT + 1),
  damage: unsigned,
  isOpen: flag,
  isFixed: flag,
  stored: list(slotCodec, MAX_STORAGE_SLOTS),
  cooking: list(struct({ item: unsigned, readyTick: unsigned }), MAX_COOKING_SPOTS),
});

const markerCodec = struct({
  kind: oneOf(['pin', 'bed', 'grave', 'goal']),
  x: float32,
  z: float32,
  label: nameCodec,
});

/** The first reliable message after the greeting. The order of the space's lists gives the wire numbers. */
export const welcomeCodec = struct({
  stay: stayCodec,
  playerId: unsigned,
  character: characterCodec,
  address: text(MAX_ADDRESS_BYTES),
  deflatedSpace: bytes(MAX_SPACE_BYTES),
  yaw: float32,
  selectedSlot: indexBelow(HOTBAR_SIZE),
});

/** The reliable lane: state that seldom changes, then things that happen once. */
export const newsCodec = union({
  ...TOGETHER_NEWS,
  ...TRAVEL_NEWS,
  /** The player is in another space now, and all that follows is of that one. */
  crossed: { welcome: welcomeCodec },
  roster: {
    players: list(
      struct({
        id: unsigned,
        name: nameCodec,
        look: unsigned,
        dye: unsigned,
        worn: list(unsigned, SLOT_COUNT),
      }),
      MAX_ROSTER,
    ),
  },
  sky: { dayOffset: unsigned, weather: oneOf(WEATHERS) },
  pack: { slots: list(slotCodec, SLOT_COUNT) },
  vitals: { health: unsigned, food: unsigned, killer: optional(unsigned), mishap: optional(oneOf(MISHAPS)) },
  goal: { index: unsigned, done: unsigned },
  props: { cell: unsigned, props: list(optional(propCodec), MAX_LISTED_PROPS) },
  'props-taken': { cell: unsigned, indices: list(unsigned, MAX_LISTED_PROPS) },
  pieces: {
    cell: unsigned,
    changed: list(pieceCodec, MAX_CELL_CHANGES),
    removed: list(unsigned, MAX_CELL_CHANGES),
  },
  explored: { cells: list(unsigned, MAX_CELLS) },
  markers: { markers: list(markerCodec, MAX_MARKERS) },

  gained: { player: unsigned, ...stack, ...point },
  refused: { refusal: oneOf(REFUSALS) },
  /** `yaw` is the way that the blow was going. */
  struck: {
    player: unsigned,
    creature: unsigned,
    impact: oneOf(IMPACTS),
    died: flag,
    yaw: angle(6),
    ...point,
  },
  blocked: { player: unsigned, isParry: flag, ...point },
  hurt: { player: unsigned, died: flag, ...point },
  handled: {
    deed: oneOf(['place', 'build', 'dismantle', 'door', 'cook', 'eat', 'drink', 'repair', 'batter']),
    ...point,
  },
  /** A blow on a tree or a rock. The prop comes along, since one that has fallen is gone from its cell. */
  hewn: {
    player: unsigned,
    cell: unsigned,
    index: unsigned,
    fallen: optional(propCodec),
    yaw: angle(8),
    ...point,
  },
  shot: { arrow: unsigned, item: unsigned, tick: unsigned, ...exactPoint, velocity: struct(exactPoint) },
  landed: { arrow: unsigned, tick: unsigned, isStuck: flag, ...point },
  rested: { outcome: oneOf(['bed-claimed', 'in-bed', 'morning']) },
  ...campNews,
  ...TAME_NEWS,
  ...QUEST_NEWS,
  ...EDIT_NEWS,
});

export type Marker = ValueOf<typeof markerCodec>;
export type Welcome = ValueOf<typeof welcomeCodec>;
export type News = ValueOf<typeof newsCodec>;
export type NewsOf<Kind extends News['kind']> = Extract<News, { kind: Kind }>;
