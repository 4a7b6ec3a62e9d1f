import type { Terrain } from '#common/collision/terrain.ts';
import type { TiledLand } from '#common/land/tiled-land.ts';
import type { Point } from '#common/math/point.ts';
import type { Body, Input } from '#common/movement/body.ts';
import type { Spot } from '#common/movement/step-body.ts';
import type { Prop } from '#common/props/prop.ts';
import type { PropField } from '#common/props/prop-field.ts';
import type { News } from '#common/protocol/from-host.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import type { Link } from '#common/protocol/link.ts';
import type { Condition, Mishap } from '#common/rules/condition.ts';
import type { Gesture } from '#common/rules/gesture.ts';
import type { Slots } from '#common/rules/inventory.ts';
import type { Piece } from '#common/building/piece.ts';
import type { Journey } from '#common/protocol/travel.ts';
import type { WorldSettings } from '#common/rules/world-settings.ts';
import type { Content, Item, Stack } from '#common/space/content.ts';
import type { Weapon } from '#common/space/arms.ts';
import type { Space } from '#common/space/space.ts';
import type { Weather } from '#common/weather.ts';
import type { Creatures, Ledger } from './creatures/creatures.ts';
import type { Edits } from './editor/edits.ts';
import type { QuestState } from './quest/quest.ts';
import type { Raids } from './raids/raids.ts';
import type { SavedCell, SavedCharacter, SavedStack, SavedVisit } from './records/format.ts';
import type { Records } from './records/records.ts';
import type { Feed } from './replication/feed.ts';
import type { Exposure } from './rules/exposure.ts';
import type { Line } from './rules/fishing.ts';
import type { Tames } from './tames/tames.ts';
import type { Missile } from './rules/missiles.ts';
import type { Fixtures } from './spaces/fixtures.ts';
import type { Triggering } from './spaces/triggers.ts';

// The shape of all that the authority knows. Systems are free functions over these.

export interface Clock {
  tick: number;
  dayOffset: number;
}

export interface World extends Clock {
  readonly seed: number;
  readonly invite: string;
  weather: Weather;
  /** Changed in place, since each space shares it. */
  readonly settings: WorldSettings;
  /** The space that the world was opened in, and then any others that are being played in. */
  readonly spaces: SpaceState[];
  readonly records: Records;
  nextPlayerId: number;
  /** Set by whatever a player would hate to lose, so that it is saved within the tick. */
  isSaveUrgent: boolean;
}

export interface Keepsake {
  /** The identity of the character whose grave it is. */
  readonly owner: string | null;
  /** What it holds of items that this space does not know. */
  readonly dormantStacks: readonly SavedStack[];
}

export interface SpaceState {
  readonly content: Content;
  readonly edits: Edits;
  /** The content's space, with the editor's things in it. */
  layout: Space;
  readonly settings: Readonly<WorldSettings>;
  readonly land: TiledLand;
  readonly props: PropField;
  readonly terrain: Terrain;
  /** By cell, the tick at which something was last taken from it. */
  readonly takenAt: Map<number, number>;
  /** The harm done to trees and rocks that still stand. It is not saved. */
  readonly hewn: WeakMap<Prop, number>;
  readonly pieces: Map<number, readonly Piece[]>;
  /** By piece id, what only the host knows of a piece. */
  readonly keepsakes: Map<number, Keepsake>;
  /** The next id for a piece or a missile. */
  readonly ids: { next: number };
  readonly missiles: Set<Missile>;
  /** By piece id, the tick at which a sprung trap is set again. It is not saved. */
  readonly trapsRestUntil: Map<number, number>;
  readonly creatures: Creatures;
  readonly tames: Tames;
  readonly quest: QuestState;
  readonly raids: Raids;
  readonly fixtures: Fixtures;
  readonly triggering: Triggering;
  /** The space as a welcome carries it, once one has. */
  deflated: Uint8Array | null;
  readonly players: Player[];
  /** What happened in this tick, for everyone near it. */
  readonly happenings: (News & Point)[];
  /** With no ledger, the whole space is recorded next. */
  readonly unsaved: { readonly cells: Set<number>; ledger: Ledger | null };
  /** What the save holds of content that this space no longer has. It is written back untouched. */
  readonly dormant: { readonly species: readonly string[]; readonly cells: Map<number, SavedCell> };
}

/** What a character has in one space. */
export interface Visit extends Omit<SavedVisit, 'explored'> {
  /** By cell: 1 once they have been near. */
  readonly explored: Uint8Array;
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
  condition: Condition;
  /** Played since they last woke from death. */
  ticksAlive: number;
  readonly deeds: Record<string, number>;
  readonly visit: Visit;
  /** As they were saved, by address. */
  readonly visits: SavedCharacter['visits'];
  /** Items that this space does not know, or has no room for. */
  readonly dormantStacks: SavedStack[];
}

export interface Player extends Character {
  readonly id: number;
  readonly link: Link;
  /** The one whose device holds the world. */
  readonly isOwner: boolean;
  /** Which of their link's stays in a space this is. */
  readonly stay: number;
  /** Asked for, and not yet begun. */
  journey: Journey | null;
  /** Where to set them down, once the land there has arrived. */
  destination: Spot | null;
  /** Received and not yet applied. The first input is step number `appliedSteps`. */
  readonly inputs: Input[];
  readonly intents: { step: number; intent: Intent }[];
  appliedSteps: number;
  /** How many steps they may take now. It grows with real time, so no client can run faster. */
  stepAllowance: number;
  intentAllowance: number;
  lastStepTick: number;
  /** Where they last stood or swam, and so somewhere that they can get back to. */
  readonly footing: Point;
  busyUntilStep: number;
  gesture: { name: Gesture; startTick: number } | null;
  blow: { landsAtStep: number; seenTick: number; weapon: Weapon } | null;
  /** The step at which they began to draw a bow, or to aim a throw. */
  drawnAtStep: number | null;
  readonly arms: {
    nocked: Item | null;
    isBlocking: boolean;
    changedAtStep: number;
    parriesUntilStep: number;
  };
  /** What they have thrown that has not landed. It is saved as part of their pack. */
  readonly inFlight: Stack[];
  /** Steps of strain that their strikes have called for, less those that their inputs have shown. */
  strainOwed: number;
  exposure: Exposure;
  line: Line | null;
  isInBed: boolean;
  /** Set while they have no health: until when friends can raise them, and who is doing so. */
  fall: { untilTick: number; rescue: { helper: number; doneTick: number } | null } | null;
  /** Which of the hunter's looks they chose. */
  look: number;
  dye: number;
  /** What dealt the last wound: a species, by its index, or a mishap. */
  killer: number | Mishap | null;
  isGod: boolean;
  /** Counts every message, to tell a live link from a dead one. */
  messagesHeard: number;
  hasLeft: boolean;
  readonly feed: Feed;
}
