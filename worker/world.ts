import type { Terrain } from '#common/collision/terrain.ts';
import type { TiledLand } from '#common/land/tiled-land.ts';
import type { GroundPoint, Point } from '#common/math/point.ts';
import type { Body, Input } from '#common/movement/body.ts';
import type { PropField } from '#common/props/prop-field.ts';
import type { News } from '#common/protocol/from-host.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import type { Link } from '#common/protocol/link.ts';
import type { Gesture } from '#common/rules/gesture.ts';
import type { Slots } from '#common/rules/inventory.ts';
import type { Piece } from '#common/rules/piece.ts';
import type { Content } from '#common/space/content.ts';
import type { Weapon } from '#common/space/item.ts';
import type { Weather } from '#common/weather.ts';
import type { Creatures } from './creatures/creatures.ts';
import type { SavedCell, SavedCharacter, SavedStack } from './records/format.ts';
import type { Records } from './records/records.ts';
import type { Feed } from './replication/feed.ts';

// The shape of all that the authority knows. Systems are free functions over these.

export interface Clock {
  tick: number;
  dayOffset: number;
}

export interface World extends Clock {
  readonly seed: number;
  readonly invite: string;
  weather: Weather;
  /** The spaces that are being played in. */
  readonly spaces: SpaceState[];
  readonly records: Records;
  nextPlayerId: number;
  /** Set by whatever a player would hate to lose, so that it is saved within the tick. */
  isSaveUrgent: boolean;
}

export interface SpaceState {
  readonly content: Content;
  readonly land: TiledLand;
  readonly props: PropField;
  readonly terrain: Terrain;
  readonly pieces: Map<number, readonly Piece[]>;
  readonly creatures: Creatures;
  readonly players: Player[];
  /** What happened in this tick, for everyone near it. */
  readonly happenings: (News & Point)[];
  readonly unsaved: { readonly cells: Set<number>; creatures: boolean };
  /** What the save holds of content that this space no longer has. It is written back untouched. */
  readonly dormant: { readonly species: readonly string[]; readonly cells: ReadonlyMap<number, SavedCell> };
}

/** The part of a player that is saved. */
export interface Character {
  /** The public key, and which of that key's characters this is. */
  readonly identity: string;
  name: string;
  readonly body: Body;
  /** The last input applied, which also says where they look. */
  input: Input;
  slots: Slots;
  selectedSlot: number;
  health: number;
  food: number;
  readonly deeds: Record<string, number>;
  readonly places: SavedCharacter['places'];
  /** Items that this space does not know, or has no room for. */
  readonly dormantStacks: readonly SavedStack[];
}

export interface Player extends Character {
  readonly id: number;
  readonly link: Link;
  /** The one whose device holds the world. */
  readonly isOwner: boolean;
  /** Where to set them down, once the land there has arrived. */
  destination: GroundPoint | null;
  /** Received and not yet applied. The first input is step number `appliedSteps`. */
  readonly inputs: Input[];
  readonly intents: { step: number; intent: Intent }[];
  appliedSteps: number;
  /** How many steps they may take now. It grows with real time, so no client can run faster. */
  stepAllowance: number;
  lastStepTick: number;
  busyUntilStep: number;
  gesture: { name: Gesture; startTick: number } | null;
  blow: { landsAtStep: number; seenTick: number; weapon: Weapon } | null;
  /** The species that dealt the last wound. */
  killer: number | null;
  isGod: boolean;
  /** Counts every message, to tell a live link from a dead one. */
  messagesHeard: number;
  hasLeft: boolean;
  readonly feed: Feed;
}
